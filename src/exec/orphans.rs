//! Linux hands this process each descendant whose parent has died, so that one that has left its
//! process group, as `timeout` and daemons do, can still be ended.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid, getsid};

/// A variable that says whose a process is.
pub(super) const MARKER: &str = "SUDOKU_CHECK_SCRATCH";
/// Each round ends one generation. A program that never stops forking must not hold up the class.
const MOST_ROUNDS: usize = 1_000;

/// Children that a shell left to us, as with `> >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

pub(super) fn adopt() {
    INHERITED.get_or_init(children);
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Orphans go to the main thread.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    list.unwrap_or_default().split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}

/// Each command that is still running has its group or session, and its marker.
pub(super) fn end_all_but(running: &[(u32, &Path)]) {
    let Some(inherited) = INHERITED.get() else { return };
    let is_spared = |&pid: &Pid| {
        let is_led_by = |leader: u32| {
            [getpgid(Some(pid)), getsid(Some(pid))]
                .contains(&Ok(Pid::from_raw(leader.cast_signed())))
        };
        let is_marked = |marker: &Path| {
            let wanted = [MARKER.as_bytes(), b"=", marker.as_os_str().as_encoded_bytes()].concat();
            let variables = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
            variables.split(|&byte| byte == 0).any(|it| it == wanted)
        };
        inherited.contains(&pid)
            || running.iter().any(|&(leader, it)| is_led_by(leader) || is_marked(it))
    };
    for _ in 0..MOST_ROUNDS {
        let mut orphans = children();
        orphans.retain(|pid| !is_spared(pid) && kill_with_its_group(*pid));
        if orphans.is_empty() {
            return;
        }
        orphans.into_iter().for_each(|pid| _ = waitpid(pid, None));
    }
}

/// A group dies all at once, however fast it forks. One in our own session may hold the teacher's
/// processes too.
fn kill_with_its_group(orphan: Pid) -> bool {
    if let Ok(group) = getpgid(Some(orphan))
        && getsid(Some(orphan)) != getsid(None)
    {
        let _ = killpg(group, Signal::SIGKILL);
    }
    kill(orphan, Signal::SIGKILL).is_ok()
}
