//! Opening a file and reading its start, without waiting on a pipe that has taken its place.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use walkdir::cursor::Dir;

use crate::unpack::{HEAD_BYTES, read_some};

/// A file system may give less than was asked for: 9p, as under WSL, gives one message of 4 KiB or
/// more, less its header, and others give whole blocks. The least that any can be set to give is
/// NFS's 1 KiB, so this leaves room for a header below that. A 9x9 grid's file is shorter.
const LEAST_PARTIAL_READ: usize = 960;
/// Every file system's blocks, and every page, are a multiple of this.
pub(super) const SECTOR_BYTES: usize = 512;

/// Opens what was a regular file a moment ago. `path` starts at `dir`, if there is one.
pub(super) fn open(dir: Option<&Dir>, path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    match open_without_waiting(dir, path) {
        // A file server holds a lease on it, which is worth waiting for.
        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
        result => return result,
    }
    dir.map_or_else(|| File::open(path), |dir| dir.open_file(path))
}

#[cfg(unix)]
fn open_without_waiting(dir: Option<&Dir>, path: &Path) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt as _;

    use walkdir::os::unix::OpenOptionsExt as _;

    match dir {
        Some(dir) => {
            let mut options = walkdir::OpenOptions::new();
            dir.open_file_with(path, options.read(true).custom_flags(libc::O_NONBLOCK))
        }
        None => File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path),
    }
}

/// The first [`HEAD_BYTES`] of a file, or all of a shorter one.
pub(super) fn read<'a>(file: &mut File, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let count = fill(file, &mut buffer[..HEAD_BYTES]);
    let may_be_a_pipe = match &count {
        Ok(count) => *count == 0,
        Err(error) => error.kind() == ErrorKind::WouldBlock,
    };
    if may_be_a_pipe && !file.metadata()?.is_file() {
        return Err(io::Error::other("it was replaced by something that is not a file"));
    }
    Ok(&buffer[..count?])
}

/// Reads until the buffer is full or the file ends, and returns how much it read.
fn fill(file: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = read_some(file, buffer)?;
    // Asking a small file again would cost a tenth more.
    let mut has_ended = filled == 0 || filled < LEAST_PARTIAL_READ && filled != SECTOR_BYTES;
    while !has_ended && filled < buffer.len() {
        let count = read_some(file, &mut buffer[filled..])?;
        (filled, has_ended) = (filled + count, count == 0);
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives at most so many bytes at a time, and counts how often it is asked.
    struct InParts<'a> {
        rest: &'a [u8],
        most: usize,
        reads: usize,
    }

    impl Read for InParts<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.reads += 1;
            self.rest.by_ref().take(self.most as u64).read(buffer)
        }
    }

    #[test]
    fn a_short_read_is_not_taken_for_the_end() {
        let bytes = Vec::from_iter((0..=250).cycle().take(2 * HEAD_BYTES));
        for most in [512, 1000, 1024, 4072, 4096, 8168, 61_440, 65_512] {
            for length in [0, most - 1, most, most + 1, HEAD_BYTES - 1, bytes.len()] {
                let mut file = InParts { rest: &bytes[..length], most, reads: 0 };
                let mut head = vec![0; HEAD_BYTES];
                let count = fill(&mut file, &mut head).unwrap();
                assert!(head[..count] == bytes[..length.min(HEAD_BYTES)], "{length} by {most}");
            }
        }
    }

    #[test]
    fn a_grids_file_is_asked_only_once() {
        let mut file = InParts { rest: &[b'1'; 162], most: 4072, reads: 0 };
        assert_eq!(fill(&mut file, &mut [0; HEAD_BYTES]).unwrap(), 162);
        assert_eq!(file.reads, 1);
    }
}
