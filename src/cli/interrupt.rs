//! Ending early, and tidily: nothing half written, and nothing left running.

use std::sync::Mutex;

use super::exit::Exit;
use super::{progress, staged};

/// Locked for good once a handler has begun.
static ENDING: Mutex<()> = Mutex::new(());

/// The handlers have their own threads, so a blocked read or write cannot hold them up. Without
/// them the system still ends the process, only less tidily.
pub(super) fn clean_up_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        clean_up();
        std::process::exit(Exit::Interrupted as i32);
    });
    #[cfg(unix)]
    let _ = clean_up_on_termination();
}

/// Cleaning up can make the run itself fail. It must not then exit first, with that error and with
/// the cleaning half done.
pub(super) fn wait_if_interrupted() {
    drop(ENDING.lock());
}

fn clean_up() {
    std::mem::forget(ENDING.lock());
    crate::exec::stop_everything();
    staged::abandon_all();
    progress::clear();
}

/// The process then dies of the signal, as it would have.
#[cfg(unix)]
fn clean_up_on_termination() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

    let wanted = [SIGHUP, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let wait = move || {
        if let Some(signal) = signals.forever().next() {
            clean_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// As a hang-up is under `nohup`. Linux lists such signals; elsewhere, `nohup` shows only by taking
/// the terminal away.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("SigIgn:")) {
        Some(mask) => {
            u64::from_str_radix(mask.trim(), 16).is_ok_and(|it| it >> (signal - 1) & 1 == 1)
        }
        None => {
            signal == signal_hook::consts::SIGHUP
                && !std::io::IsTerminal::is_terminal(&std::io::stderr())
        }
    }
}
