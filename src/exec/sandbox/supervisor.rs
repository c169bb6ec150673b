//! Decides the calls that are harmless only inside the sandbox. A linker needs `chmod`, and `abort`
//! needs a signal, but a filter cannot tell whose file or process is meant.
//!
//! It also sees calls that are only to be noticed, and passes those on to [`Denials`].

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::io::{self, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use nix::unistd::{Pid, getsid};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{AtFlags, CWD, Mode, OFlags, Timespec, Timestamps};
use rustix::io::Errno;

use super::denials::Denials;
use super::filter::WRITING;
use super::kernel::{Answer, Listener};

/// `PRIO_PROCESS`, whose type differs between C libraries.
const PRIORITY_OF_A_PROCESS: u32 = 0;

/// Its thread ends when this is dropped, and from then on such calls fail.
pub(super) struct Supervisor {
    _stop: PipeWriter,
}

impl Supervisor {
    pub(super) fn start(
        listener: Listener,
        session: Pid,
        denials: Arc<Denials>,
    ) -> io::Result<Supervisor> {
        let (stopped, _stop) = io::pipe()?;
        let supervise = move || {
            loop {
                let mut events =
                    [PollFd::new(&listener.0, PollFlags::IN), PollFd::new(&stopped, PollFlags::IN)];
                if poll(&mut events, None) == Err(Errno::INTR) {
                    continue;
                } else if events[0].revents() != PollFlags::IN || !events[1].revents().is_empty() {
                    return;
                }
                if let Ok(call) = listener.next_call() {
                    let caller = Caller { thread: call.pid, session, denials: &denials };
                    listener.answer(&call, caller.answer(call.data.nr.into(), call.data.args));
                }
            }
        };
        thread::Builder::new().spawn(supervise).map(|_| Supervisor { _stop })
    }
}

struct Caller<'a> {
    thread: u32,
    session: Pid,
    denials: &'a Denials,
}

/// A file as a call names it.
struct Named {
    /// A descriptor of the caller's: the folder in which the path starts, or else the file itself.
    start: u64,
    /// Where the path is in the caller's memory, or 0 for none.
    path: u64,
    flags: u64,
}

enum Use {
    Reading,
    Writing,
    NewFolder,
}

impl Caller<'_> {
    fn answer(&self, call: libc::c_long, [first, second, third, fourth, ..]: [u64; 6]) -> Answer {
        let named = |start, path| Named { start, path, flags: 0 };
        #[cfg(target_arch = "x86_64")]
        let in_current_folder = named(libc::AT_FDCWD as u64, first);
        let opening = |flags| if flags as i32 & WRITING == 0 { Use::Reading } else { Use::Writing };
        Answer::Result(match call {
            #[cfg(target_arch = "x86_64")]
            libc::SYS_chmod => self.change_mode(in_current_folder, second),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_open => {
                return self.notice(in_current_folder, opening(second));
            }
            #[cfg(target_arch = "x86_64")]
            libc::SYS_creat => {
                return self.notice(in_current_folder, Use::Writing);
            }
            #[cfg(target_arch = "x86_64")]
            libc::SYS_mkdir => {
                return self.notice(in_current_folder, Use::NewFolder);
            }
            libc::SYS_openat => return self.notice(named(first, second), opening(third)),
            libc::SYS_mkdirat => return self.notice(named(first, second), Use::NewFolder),
            libc::SYS_bind => {
                let path = second.wrapping_add(size_of::<libc::sa_family_t>() as u64);
                self.denials.note_listening(&self.path_at(path).unwrap_or_default());
                Err(Errno::ACCESS.into())
            }
            libc::SYS_fchmod => self.change_mode(named(first, 0), second),
            libc::SYS_fchmodat => self.change_mode(named(first, second), third),
            libc::SYS_utimensat => {
                self.change_times(Named { flags: fourth, ..named(first, second) }, third)
            }
            libc::SYS_setpriority if first as u32 == PRIORITY_OF_A_PROCESS => {
                return self.act_on(second as i32);
            }
            libc::SYS_setpriority => Err(Errno::PERM.into()),
            _ => return self.act_on(first as i32),
        })
    }

    /// 0 is the caller or its group, and a negative number is a group, which is known by its leader.
    fn act_on(&self, target: i32) -> Answer {
        match getsid(Some(Pid::from_raw(target.saturating_abs()))) {
            _ if target == 0 => Answer::Proceed,
            Ok(session) if session == self.session => Answer::Proceed,
            Ok(_) => Answer::Result(Err(Errno::PERM.into())),
            Err(error) => Answer::Result(Err(error.into())),
        }
    }

    fn change_mode(&self, file: Named, mode: u64) -> io::Result<()> {
        let file = self.own_file(file)?;
        fs::set_permissions(path_of(&file), PermissionsExt::from_mode(mode as u32 & 0o777))
    }

    /// `times` is where the caller has the two of them, or 0 for now.
    fn change_times(&self, file: Named, times: u64) -> io::Result<()> {
        let file = self.own_file(file)?;
        let mut numbers = [0, libc::UTIME_NOW, 0, libc::UTIME_NOW].map(libc::c_long::to_ne_bytes);
        if times != 0 {
            self.memory()?.read_exact_at(numbers.as_flattened_mut(), times)?;
        }
        let time = |at: usize| Timespec {
            tv_sec: libc::c_long::from_ne_bytes(numbers[at]) as _,
            tv_nsec: libc::c_long::from_ne_bytes(numbers[at + 1]) as _,
        };
        let times = Timestamps { last_access: time(0), last_modification: time(2) };
        Ok(rustix::fs::utimensat(CWD, path_of(&file), &times, AtFlags::empty())?)
    }

    /// The change is then made through this descriptor, and not by the caller, which could have
    /// made its path lead elsewhere in the meantime.
    fn own_file(&self, file: Named) -> io::Result<OwnedFd> {
        let mut opening = OFlags::PATH | OFlags::CLOEXEC;
        let is_of_a_link = file.path != 0 && file.flags as i32 & libc::AT_SYMLINK_NOFOLLOW != 0;
        opening.set(OFlags::NOFOLLOW, is_of_a_link);
        let file = rustix::fs::open(self.path_to(file)?, opening, Mode::empty())?;
        if fs::read_link(path_of(&file))?.starts_with(&self.denials.folder) {
            Ok(file)
        } else {
            Err(Errno::PERM.into())
        }
    }

    /// Landlock is left to allow or refuse it.
    fn notice(&self, file: Named, wanted: Use) -> Answer {
        // Some, such as `/dev/stdout`, would lead to this process's own files.
        let is_a_device =
            |path: &PathBuf| path.starts_with("/dev") && !path.starts_with("/dev/shm");
        if let Some(path) = self.path_to(file).ok().filter(|path| !is_a_device(path)) {
            let new = || Some(real_path(path.parent()?).ok()?.join(path.file_name()?));
            match (wanted, real_path(&path)) {
                (Use::Reading, Ok(real)) => self.denials.note_reading(&real),
                (Use::Writing, Ok(real)) => self.denials.note_writing(&real),
                (Use::Writing | Use::NewFolder, Err(_)) => {
                    new().iter().for_each(|real| self.denials.note_writing(real));
                }
                // These fail outside the sandbox too.
                (Use::Reading, Err(_)) | (Use::NewFolder, Ok(_)) => {}
            }
        }
        Answer::Proceed
    }

    /// One that leads this process to the same file.
    fn path_to(&self, Named { start, path, .. }: Named) -> io::Result<PathBuf> {
        let process = PathBuf::from(format!("/proc/{}", self.thread));
        let start = match start as i32 {
            libc::AT_FDCWD => process.join("cwd"),
            descriptor => process.join(format!("fd/{descriptor}")),
        };
        if path == 0 {
            return Ok(start);
        }
        let path = self.path_at(path)?;
        Ok(path.strip_prefix("/proc/self").map_or(start.join(&path), |it| process.join(it)))
    }

    fn path_at(&self, address: u64) -> io::Result<PathBuf> {
        let mut bytes = [0; libc::PATH_MAX as usize];
        // The read stops where the caller's memory does.
        let length = self.memory()?.read_at(&mut bytes, address)?;
        let path = CStr::from_bytes_until_nul(&bytes[..length]).map_err(|_| Errno::NAMETOOLONG)?;
        Ok(OsStr::from_bytes(path.to_bytes()).into())
    }

    fn memory(&self) -> io::Result<File> {
        File::open(format!("/proc/{}/mem", self.thread))
    }
}

/// The kernel does in one walk what `canonicalize` does with a walk for each folder on the way.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    fs::read_link(path_of(&file))
}

fn path_of(file: &OwnedFd) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}
