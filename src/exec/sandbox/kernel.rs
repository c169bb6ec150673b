//! The few calls to the kernel that no library offers safely.
#![allow(unsafe_code)]

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Arc;

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use rustix::process::{Gid, Resource, Rlimit, Uid, getrlimit, setrlimit};
use rustix::thread::{
    CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs, set_thread_gid,
    set_thread_groups, set_thread_uid,
};

/// What a new process takes on before it becomes the command.
pub(super) struct Restrictions {
    pub ruleset: Option<Arc<OwnedFd>>,
    pub filter: Vec<libc::sock_filter>,
    /// With one there is no supervisor, and the rest is taken on only where the kernel has it.
    pub user: Option<u32>,
    pub limits: [(Resource, u64); 3],
}

/// Where the calls arrive that the filter leaves to a supervisor.
pub(super) struct Listener(pub OwnedFd);

/// There is a listener if the restrictions are supervised.
pub(super) fn spawn(
    command: &mut Command,
    restrictions: Restrictions,
) -> io::Result<(Child, Option<Listener>)> {
    let (ours, theirs) = UnixStream::pair()?;
    let is_supervised = restrictions.user.is_none();
    // SAFETY: between fork and exec, `take_on` only makes system calls. It neither allocates nor locks.
    unsafe { command.pre_exec(move || restrictions.take_on(&theirs)) };
    let mut child = command.spawn()?;
    let listener =
        is_supervised.then(|| receive_listener(&ours)).transpose().inspect_err(|_| {
            let _ = child.kill().and_then(|()| child.wait());
        })?;
    Ok((child, listener))
}

impl Restrictions {
    fn take_on(&self, parent: &UnixStream) -> io::Result<()> {
        for (resource, most) in self.limits {
            let most = Some(getrlimit(resource).current.map_or(most, |now| now.min(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        self.user.map_or(Ok(()), become_user)?;
        set_no_new_privs(true)?;
        // A teacher who is root must not pass root's powers on.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        let (closed, landlocked) = (close_inherited_files(), self.enter_landlock());
        let listener = self.install_filter();
        if self.user.is_none() {
            closed.and(landlocked)?;
            // SAFETY: the kernel has just made this descriptor, and nothing else owns it.
            send_listener(&unsafe { OwnedFd::from_raw_fd(listener? as i32) }, parent)?;
        }
        Ok(())
    }

    fn enter_landlock(&self) -> io::Result<libc::c_long> {
        let ruleset = self.ruleset.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        // SAFETY: it takes two numbers, and touches no memory.
        checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) })
    }

    fn install_filter(&self) -> io::Result<libc::c_long> {
        let program = libc::sock_fprog {
            len: self.filter.len() as u16,
            filter: self.filter.as_ptr().cast_mut(),
        };
        let listener = if self.user.is_none() { libc::SECCOMP_FILTER_FLAG_NEW_LISTENER } else { 0 };
        // Before Linux 5.16, a filter would otherwise slow the program down to guard its own secrets.
        let flags = listener | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: the kernel only reads the program, which has the length given and outlives the call.
        checked(unsafe {
            libc::syscall(
                libc::SYS_seccomp,
                libc::SECCOMP_SET_MODE_FILTER,
                flags,
                &raw const program,
            )
        })
    }
}

/// Its pipes become that user's first, or it could not open them again as `/dev/stderr`.
fn become_user(id: u32) -> io::Result<()> {
    let (user, group) = (Uid::from_raw(id), Gid::from_raw(id));
    for pipe in [rustix::stdio::stdout(), rustix::stdio::stderr()] {
        // Not every container lets a pipe change hands.
        let _ = rustix::fs::fchown(pipe, Some(user), Some(group));
    }
    set_thread_groups(&[])?;
    set_thread_gid(group)?;
    Ok(set_thread_uid(user)?)
}

/// Those that the teacher's shell left open, as with `3> log`.
fn close_inherited_files() -> io::Result<libc::c_long> {
    // SAFETY: it takes three numbers, and closes nothing before the exec.
    checked(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) })
}

fn checked(result: libc::c_long) -> io::Result<libc::c_long> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

const ROOM_FOR_A_DESCRIPTOR: usize = rustix::cmsg_space!(ScmRights(1));

fn send_listener(listener: &OwnedFd, parent: &UnixStream) -> io::Result<()> {
    let (mut room, files) = ([MaybeUninit::uninit(); ROOM_FOR_A_DESCRIPTOR], [listener.as_fd()]);
    let mut message = SendAncillaryBuffer::new(&mut room);
    message.push(SendAncillaryMessage::ScmRights(&files));
    sendmsg(parent, &[IoSlice::new(&[0])], &mut message, SendFlags::empty())?;
    Ok(())
}

/// The child sent it before the exec, so there is no waiting.
fn receive_listener(child: &UnixStream) -> io::Result<Listener> {
    let mut room = [MaybeUninit::uninit(); ROOM_FOR_A_DESCRIPTOR];
    let mut message = RecvAncillaryBuffer::new(&mut room);
    let flags = RecvFlags::CMSG_CLOEXEC | RecvFlags::DONTWAIT;
    recvmsg(child, &mut [IoSliceMut::new(&mut [0])], &mut message, flags)?;
    let listener = message.drain().find_map(|part| match part {
        RecvAncillaryMessage::ScmRights(mut files) => files.next(),
        _ => None,
    });
    listener.map(Listener).ok_or_else(|| io::Error::other("too many files are open"))
}

/// What becomes of a call that waits for the supervisor.
pub(super) enum Answer {
    /// The kernel makes the call as it was asked.
    Proceed,
    /// The supervisor has made the call itself, or refuses it.
    Result(io::Result<()>),
}

impl Listener {
    /// It fails if the caller has stopped waiting.
    pub(super) fn next_call(&self) -> io::Result<libc::seccomp_notif> {
        // SAFETY: it holds only numbers, and the kernel wants them all to be zero.
        let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the request writes one such struct.
        let result = unsafe {
            libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut call)
        };
        checked(result.into()).map(|_| call)
    }

    pub(super) fn answer(&self, call: &libc::seccomp_notif, answer: Answer) {
        let (error, flags) = match answer {
            Answer::Proceed => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Answer::Result(Ok(())) => (0, 0),
            Answer::Result(Err(error)) => (-error.raw_os_error().unwrap_or(libc::EINVAL), 0),
        };
        let mut response = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags };
        // SAFETY: the request reads one such struct. If it fails, the caller is no longer waiting.
        unsafe {
            libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut response)
        };
    }
}
