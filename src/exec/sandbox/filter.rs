//! The system calls by which a program could reach past Landlock, as a seccomp filter.
//!
//! The crates that assemble filters either cannot hand a call to a supervisor, or need a C library.

use libc::*;

/// `AUDIT_ARCH_X86_64` or `AUDIT_ARCH_AARCH64`. Another kind of program numbers its calls otherwise.
const ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xC000_003E } else { 0xC000_00B7 };
/// The last call of Linux 5.13. Programs do without later ones, and nobody has judged those here.
const LAST_KNOWN_CALL: u32 = 446;
/// The requests to terminals and pipes have this as their second byte.
const TERMINAL_REQUEST: u32 = 0x5400;
const F_SETOWN_EX: c_int = 15;
/// The flags of `open` that need the right to write.
pub(super) const WRITING: c_int = O_WRONLY | O_RDWR | O_CREAT;

const ALLOW: u32 = SECCOMP_RET_ALLOW;
const ASK: u32 = SECCOMP_RET_USER_NOTIF;
const REFUSE: u32 = fail_with(EACCES);
/// As on a kernel without it, for which libraries have another way.
const ABSENT: u32 = fail_with(ENOSYS);
const DO_NOTHING: u32 = fail_with(0);

const fn fail_with(error: c_int) -> u32 {
    SECCOMP_RET_ERRNO | error.cast_unsigned()
}

/// Their first argument is the process that they act on, or 0 for the caller.
const ON_A_PROCESS: [c_long; 5] = [
    SYS_prlimit64,
    SYS_sched_setaffinity,
    SYS_sched_setattr,
    SYS_sched_setparam,
    SYS_sched_setscheduler,
];
const SIGNALS: [c_long; 5] =
    [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];

/// Which calls go to a supervisor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Supervision {
    /// None, for a program that runs as a user who owns nothing else.
    None,
    Usual,
    WithReading,
}

pub(super) fn program(supervision: Supervision) -> Vec<sock_filter> {
    let mut filter = Filter::new();

    // The network, and the teacher's other programs. A local stream leads nowhere until it is bound or
    // connected, but a datagram can be sent to any address, and a raw socket is such a one too.
    for kind in [SOCK_DGRAM, SOCK_RAW] {
        for call in [SYS_socket, SYS_socketpair] {
            filter.when(REFUSE, call, Argument { index: 1, mask: 0xF, value: kind });
        }
    }
    for call in [SYS_socket, SYS_socketpair] {
        filter.when(ALLOW, call, Argument { index: 0, mask: !0, value: AF_UNIX });
        filter.always(REFUSE, [call]);
    }
    filter.always(REFUSE, [SYS_shmget, SYS_shmat, SYS_shmctl, SYS_mq_open, SYS_mq_unlink]);
    filter.always(REFUSE, [SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl]);
    filter.always(REFUSE, [SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl]);
    filter.always(REFUSE, [SYS_add_key, SYS_request_key, SYS_keyctl]);
    filter.always(REFUSE, [SYS_inotify_add_watch, SYS_fanotify_init, SYS_ioprio_set]);
    // These have the kernel signal another process, or hold up its opening of a file.
    for command in [F_SETOWN, F_SETOWN_EX, F_SETLEASE] {
        filter.when(REFUSE, SYS_fcntl, Argument { index: 1, mask: !0, value: command });
    }

    // Ways of doing things that a filter cannot see into.
    filter.always(ABSENT, [SYS_io_uring_setup, SYS_openat2, SYS_pidfd_open, SYS_pidfd_send_signal]);
    filter.always(REFUSE, [SYS_bpf, SYS_perf_event_open, SYS_unshare, SYS_setns]);
    filter.always(DO_NOTHING, [SYS_setsid]);

    // Changes to a file that need no right to write to it.
    filter.always(REFUSE, [SYS_truncate]);
    filter.always(DO_NOTHING, [SYS_fchown, SYS_fchownat]);
    filter.always(fail_with(ENOTSUP), [SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr]);
    filter.always(fail_with(ENOTSUP), [SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr]);
    filter.refuse_odd_opening(SYS_openat, 2);
    let request = Argument { index: 1, mask: 0xFF00, value: TERMINAL_REQUEST.cast_signed() };
    filter.when(ALLOW, SYS_ioctl, request);
    filter.always(fail_with(ENOTTY), [SYS_ioctl]);
    #[cfg(target_arch = "x86_64")]
    {
        filter.always(DO_NOTHING, [SYS_chown, SYS_lchown]);
        filter.always(REFUSE, [SYS_utime, SYS_utimes, SYS_futimesat]);
        filter.refuse_odd_opening(SYS_open, 1);
    }

    if supervision != Supervision::None {
        for call in ON_A_PROCESS {
            filter.when(ALLOW, call, Argument { index: 0, mask: !0, value: 0 });
        }
        filter.always(REFUSE, [SYS_connect]);
        filter.always(ASK, ON_A_PROCESS);
        filter.always(ASK, SIGNALS);
        filter.always(ASK, [SYS_setpriority, SYS_fchmod, SYS_fchmodat, SYS_utimensat]);
        filter.always(ASK, [SYS_bind, SYS_mkdirat]);
        filter.ask_about_opening(SYS_openat, 2, supervision);
        #[cfg(target_arch = "x86_64")]
        {
            filter.always(ASK, [SYS_chmod, SYS_mkdir, SYS_creat]);
            filter.ask_about_opening(SYS_open, 1, supervision);
        }
    }
    filter.0.push(give(ALLOW));
    filter.0
}

/// Holds if the masked bits of a call's argument have this value.
struct Argument {
    index: u32,
    mask: c_int,
    value: c_int,
}

/// Rules, of which the first that fits decides. Between them, the call's number is loaded.
struct Filter(Vec<sock_filter>);

// Where `seccomp_data` has these.
const CALL_AT: u32 = 0;
const ARCHITECTURE_AT: u32 = 4;
const ARGUMENTS_AT: u32 = 16;

impl Filter {
    fn new() -> Filter {
        Filter(vec![
            load(ARCHITECTURE_AT),
            jump(BPF_JEQ, ARCHITECTURE, [1, 0]),
            give(ABSENT),
            load(CALL_AT),
            jump(BPF_JGT, LAST_KNOWN_CALL, [0, 1]),
            give(ABSENT),
        ])
    }

    fn always(&mut self, action: u32, calls: impl IntoIterator<Item = c_long>) {
        for call in calls {
            self.0.extend([jump(BPF_JEQ, call as u32, [0, 1]), give(action)]);
        }
    }

    fn when(&mut self, action: u32, call: c_long, Argument { index, mask, value }: Argument) {
        self.0.extend([
            jump(BPF_JEQ, call as u32, [0, 5]),
            load(ARGUMENTS_AT + 8 * index),
            statement(BPF_ALU | BPF_AND | BPF_K, mask.cast_unsigned()),
            jump(BPF_JEQ, value.cast_unsigned(), [0, 1]),
            give(action),
            load(CALL_AT),
        ]);
    }

    fn ask_about_opening(&mut self, call: c_long, index: u32, supervision: Supervision) {
        // Such an opening gives no right to the file, so Landlock allows it.
        self.when(ALLOW, call, Argument { index, mask: O_PATH, value: O_PATH });
        if supervision != Supervision::WithReading {
            self.when(ALLOW, call, Argument { index, mask: WRITING, value: 0 });
        }
        self.always(ASK, [call]);
    }

    /// Landlock takes neither for writing: to empty a file that is opened to be read, and to open
    /// one for neither reading nor writing.
    fn refuse_odd_opening(&mut self, call: c_long, index: u32) {
        let mode = O_WRONLY | O_RDWR;
        self.when(REFUSE, call, Argument { index, mask: mode | O_TRUNC, value: O_TRUNC });
        self.when(REFUSE, call, Argument { index, mask: mode, value: mode });
    }
}

fn load(offset: u32) -> sock_filter {
    statement(BPF_LD | BPF_W | BPF_ABS, offset)
}

fn give(action: u32) -> sock_filter {
    statement(BPF_RET | BPF_K, action)
}

/// Skips the first number of instructions if the test holds, and otherwise the second.
fn jump(test: u32, value: u32, [jt, jf]: [u8; 2]) -> sock_filter {
    sock_filter { jt, jf, ..statement(BPF_JMP | test | BPF_K, value) }
}

fn statement(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}
