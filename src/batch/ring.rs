//! Opens and reads many files in one system call, with Linux's io_uring.
//!
//! It needs `unsafe`, since the kernel works on memory that is lent to it by address.

#![allow(unsafe_code)]

use std::mem::ManuallyDrop;
use std::os::fd::AsRawFd;
use std::sync::LazyLock;
use std::{fs, io};

use io_uring::types::{DestinationSlot, Fd, Fixed, OpenHow};
use io_uring::{IoUring, opcode, squeue};
use walkdir::cursor::Dir;

/// Under a lower limit, the descriptors that rings take might be missed.
const FEWEST_DESCRIPTORS: u64 = 256;
/// For each ring, how many of the kernel's threads may wait on the disk for names.
const KERNEL_THREADS: u32 = 4;

pub(super) struct Ring {
    ring: IoUring,
    /// `None` once a submission has failed. The ring is then never entered again.
    memory: Option<Box<Memory>>,
}

/// All that the kernel is given the address of.
struct Memory {
    how: OpenHow,
    /// Each ends in a NUL.
    paths: Vec<u8>,
    /// [`Ring::FILE_BYTES`] for each slot.
    buffers: Vec<u8>,
}

impl Ring {
    /// With more at once, the kernel's records of the first leave the processor's cache.
    pub(super) const FILES: usize = 32;
    /// Not a whole page, so that the buffers do not compete for the same cache lines.
    pub(super) const FILE_BYTES: usize = 4096 - 64;

    /// A ring for this thread alone, where the system allows one.
    pub(super) fn new() -> Option<Ring> {
        static IS_ALLOWED: LazyLock<bool> = LazyLock::new(is_allowed);
        let limit = descriptor_limit();
        if limit < FEWEST_DESCRIPTORS || !*IS_ALLOWED {
            return None;
        }
        // These flags need Linux 6.1.
        let mut builder = IoUring::builder();
        builder.setup_single_issuer().setup_defer_taskrun().setup_submit_all();
        let ring: IoUring = builder.build(2 * Ring::FILES as u32).ok()?;
        // Without this feature a read would get the file that was in its slot before the open.
        if !ring.params().is_feature_linked_file() || ring.as_raw_fd() as u64 > limit / 4 {
            return None;
        }
        ring.submitter().register_files_sparse(Ring::FILES as u32).ok()?;
        ring.submitter().register_iowq_max_workers(&mut [KERNEL_THREADS; 2]).ok()?;
        let how = OpenHow::new().flags((libc::O_RDONLY | libc::O_NONBLOCK) as u64);
        let buffers = vec![0; Ring::FILES * Ring::FILE_BYTES];
        Some(Ring { ring, memory: Some(Box::new(Memory { how, paths: Vec::new(), buffers })) })
    }

    /// What one read gives of each of up to [`Ring::FILES`] files. Paths start at `dir`, if any.
    ///
    /// A read never waits, so no pipe can hang it. It stops where the cached part of a file does,
    /// or fails with `WouldBlock`, and the kernel starts to fetch the rest.
    pub(super) fn read(
        &mut self,
        dir: Option<&Dir>,
        paths: &[&[u8]],
    ) -> io::Result<impl Iterator<Item = io::Result<&[u8]>> + use<'_>> {
        assert!(paths.len() <= Ring::FILES);
        // An error or a panic leaks the memory, because the kernel may still be using it.
        let mut memory = ManuallyDrop::new(self.memory.take().ok_or(io::ErrorKind::Other)?);
        let dir = Fd(dir.map_or(libc::AT_FDCWD, Dir::as_raw_fd));
        self.push(dir, paths, &mut memory)?;
        let results = self.complete(paths.len())?;
        let memory = self.memory.insert(ManuallyDrop::into_inner(memory));

        let slots = results.into_iter().zip(memory.buffers.chunks(Ring::FILE_BYTES));
        Ok(slots.take(paths.len()).map(|(result, buffer)| match usize::try_from(result) {
            Ok(count) => Ok(&buffer[..count]),
            Err(_) => Err(io::Error::from_raw_os_error(-result)),
        }))
    }

    /// Nothing is closed: a file stays in its slot until the next open replaces it.
    fn push(&mut self, dir: Fd, paths: &[&[u8]], memory: &mut Memory) -> io::Result<()> {
        memory.paths.clear();
        for path in paths {
            // The kernel would stop at a NUL and open another file. The empty path opens none.
            memory.paths.extend_from_slice(if path.contains(&0) { &[] } else { path });
            memory.paths.push(0);
        }
        let (how, buffers) = (&raw const memory.how, memory.buffers.as_mut_ptr());
        let paths = memory.paths.split_inclusive(|&byte| byte == 0);
        let mut queue = self.ring.submission();
        for (slot, path) in (0..Ring::FILES as u32).zip(paths) {
            let open = opcode::OpenAt2::new(dir, path.as_ptr().cast(), how)
                .file_index(DestinationSlot::try_from_slot_target(slot).ok())
                .build()
                .flags(squeue::Flags::IO_LINK)
                .user_data(u64::MAX);
            let buffer = buffers.wrapping_add(slot as usize * Ring::FILE_BYTES);
            let read = opcode::Read::new(Fixed(slot), buffer, Ring::FILE_BYTES as u32)
                .rw_flags(libc::RWF_NOWAIT)
                .build()
                .user_data(slot.into());
            // SAFETY: The entries point only into `memory`: to `how`, to a path that ends in a NUL,
            // and to this slot's own part of `buffers`. All are on the heap, and `read` neither
            // touches nor frees them until every entry has completed. It borrows the folder as
            // long; if it fails sooner, a late open can only fill a slot that is never used.
            unsafe { queue.push_multiple(&[open, read]) }.map_err(io::Error::other)?;
        }
        Ok(())
    }

    /// Waits for every open and read, and gives the reads' results. A failed open cancels its read.
    fn complete(&mut self, files: usize) -> io::Result<[i32; Ring::FILES]> {
        let mut results = [-libc::ECANCELED; Ring::FILES];
        let mut pending = 2 * files;
        while pending > 0 {
            match self.ring.submit_and_wait(pending) {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            for completion in self.ring.completion() {
                pending -= 1;
                if let Some(result) = results.get_mut(completion.user_data() as usize) {
                    *result = completion.result();
                }
            }
        }
        Ok(results)
    }
}

/// A seccomp filter may answer with death instead of an error, so under one nothing is asked.
fn is_allowed() -> bool {
    let is_filtered = |status: String| {
        status.lines().any(|line| line.strip_prefix("Seccomp:").is_some_and(|n| n.trim() != "0"))
    };
    std::env::var_os("SUDOKU_CHECK_NO_IO_URING").is_none_or(|value| value.is_empty())
        && !fs::read_to_string("/proc/thread-self/status").map_or(true, is_filtered)
}

fn descriptor_limit() -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: The call only writes one `rlimit`, which this is. If it fails, the limit stays 0.
    unsafe { libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) };
    limit.rlim_cur
}

#[cfg(test)]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn a_failed_open_never_gives_the_file_that_was_in_its_slot() {
        let Some(mut ring) = Ring::new() else { return };
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a"), "first").unwrap();
        let dir = Dir::open(folder.path()).unwrap();
        let whole_path = folder.path().join("a");
        for path in [&b"a"[..], whole_path.as_os_str().as_bytes()] {
            // Some file systems refuse a read that may not wait.
            let mut reads = ring.read(Some(&dir), &[path; Ring::FILES]).unwrap();
            assert!(reads.all(|read| read.ok().is_none_or(|bytes| bytes == b"first")));
            drop(reads);
            let reads = ring.read(Some(&dir), &[b"gone", b"a\0b", b"", b"."]).unwrap();
            assert_eq!(reads.filter(Result::is_err).count(), 4);
        }
    }
}
