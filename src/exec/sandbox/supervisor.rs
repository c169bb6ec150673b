//! Decides the calls that are harmless only inside the sandbox. A linker needs `chmod`, and `abort`
//! needs a signal, but a filter cannot tell whose file or process is meant.
//!
//! It also notices when an honest program may have been hindered, so that no mark falls in silence.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::io::{self, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;

use nix::unistd::{Pid, getsid};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{AtFlags, CWD, Mode, OFlags, Timespec, Timestamps};
use rustix::io::Errno;

use super::kernel::{Answer, Listener};
use super::readable::Readable;

/// How the names start that Java, Mono and .NET try in shared folders by themselves, and do without.
const NEEDLESS_FILES: [&str; 4] = ["hsperfdata_", "mono.", ".dotnet", "sem.clr"];
/// `PRIO_PROCESS`, whose type differs between C libraries.
const PRIORITY_OF_A_PROCESS: u32 = 0;

/// Its thread ends when this is dropped, and from then on such calls fail.
pub(super) struct Supervisor {
    pub refused_file: Arc<OnceLock<PathBuf>>,
    _stop: PipeWriter,
}

impl Supervisor {
    /// `folder` has no link in its path.
    pub(super) fn start(
        listener: Listener,
        session: Pid,
        folder: PathBuf,
        readable: Arc<Readable>,
    ) -> io::Result<Supervisor> {
        let (stopped, _stop) = io::pipe()?;
        let refused_file = Arc::new(OnceLock::new());
        let refused = refused_file.clone();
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
                    let caller = Caller {
                        thread: call.pid,
                        session,
                        folder: &folder,
                        readable: &readable,
                        refused_file: &refused,
                    };
                    listener.answer(&call, caller.answer(call.data.nr.into(), call.data.args));
                }
            }
        };
        thread::Builder::new().spawn(supervise).map(|_| Supervisor { refused_file, _stop })
    }
}

struct Caller<'a> {
    thread: u32,
    session: Pid,
    folder: &'a Path,
    readable: &'a Readable,
    refused_file: &'a OnceLock<PathBuf>,
}

/// A file as a call names it.
struct Named {
    /// A descriptor of the caller's: the folder in which the path starts, or else the file itself.
    start: u64,
    /// Where the path is in the caller's memory, or 0 for none.
    path: u64,
    flags: u64,
}

impl Caller<'_> {
    fn answer(&self, call: libc::c_long, [first, second, third, fourth, ..]: [u64; 6]) -> Answer {
        let named = |start, path| Named { start, path, flags: 0 };
        Answer::Result(match call {
            #[cfg(target_arch = "x86_64")]
            libc::SYS_chmod => self.change_mode(named(libc::AT_FDCWD as u64, first), second),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_open | libc::SYS_creat | libc::SYS_mkdir => {
                return self
                    .notice_writing(named(libc::AT_FDCWD as u64, first), call == libc::SYS_mkdir);
            }
            libc::SYS_openat | libc::SYS_mkdirat => {
                return self.notice_writing(named(first, second), call == libc::SYS_mkdirat);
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
        if fs::read_link(path_of(&file))?.starts_with(self.folder) {
            Ok(file)
        } else {
            Err(Errno::PERM.into())
        }
    }

    /// Landlock is left to allow or refuse it.
    fn notice_writing(&self, file: Named, is_a_new_folder: bool) -> Answer {
        let is_a_device = |path: &Path| path.starts_with("/dev") && !path.starts_with("/dev/shm");
        // `mkdir -p` goes through every folder on its way, and loses nothing by those that exist.
        let is_harmless = |path: &Path| is_a_device(path) || is_a_new_folder && path.exists();
        let real = self.path_to(file).ok().filter(|path| !is_harmless(path)).and_then(|path| {
            let new = || Some(real_path(path.parent()?).ok()?.join(path.file_name()?));
            real_path(&path).ok().or_else(new)
        });
        if let Some(path) = real.filter(|path| self.would_be_missed(path)) {
            let _ = self.refused_file.set(path);
        }
        Answer::Proceed
    }

    /// Whether a program is refused this file, and might have counted on it.
    fn would_be_missed(&self, path: &Path) -> bool {
        let is_needless = |name: &OsStr| {
            NEEDLESS_FILES.iter().any(|start| name.as_bytes().starts_with(start.as_bytes()))
        };
        // A pipe's name is no path.
        path.is_absolute()
            && !path.starts_with(self.folder)
            && !self.readable.is_installed(path)
            && !path.iter().any(is_needless)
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
