//! The caps on a command's memory, processes and files.
//!
//! The kernel's own limits count memory by the process, reserved or used, and processes by the user.
//! So those two are measured here, over just the processes of one command.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};

use nix::unistd::{Pid, getsid};
use rustix::process::Resource;

use crate::grade::model::Mishap;

/// With their threads.
const MOST_PROCESSES: u64 = 256;
const MOST_FILE_BYTES: u64 = 256 << 20;
const LEAST_MEMORY_CAP: u64 = 2 << 30;
/// Java sizes its heap by the machine, so on a large one the cap is this part of its memory.
const PARTS_OF_MEMORY: u64 = 16;
/// For the kernel's limit, which stops a program that forks faster than it is measured.
const SPARE_PROCESSES: u64 = 16 * MOST_PROCESSES;
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(super) struct Caps {
    memory: u64,
    processes_of_the_user: u64,
}

impl Caps {
    pub(super) fn new() -> Caps {
        let machine = rustix::system::sysinfo();
        let memory = machine.totalram as u64 * u64::from(machine.mem_unit);
        Caps {
            memory: LEAST_MEMORY_CAP.max(memory / PARTS_OF_MEMORY),
            processes_of_the_user: u64::from(machine.procs) + SPARE_PROCESSES,
        }
    }

    /// What the kernel enforces.
    pub(super) fn limits(self) -> [(Resource, u64); 3] {
        [
            (Resource::Fsize, MOST_FILE_BYTES),
            (Resource::Nproc, self.processes_of_the_user),
            (Resource::Core, 0),
        ]
    }
}

pub(super) struct Meter {
    session: Pid,
    caps: Caps,
    last_measured: Instant,
}

impl Meter {
    pub(super) fn new(session: Pid, caps: Caps) -> Meter {
        Meter { session, caps, last_measured: Instant::now() }
    }

    pub(super) fn exceeded_cap(&mut self) -> Option<Mishap> {
        if self.last_measured.elapsed() < BETWEEN_MEASUREMENTS {
            return None;
        }
        let (mut threads, mut memory) = (0, 0);
        for process in self.processes() {
            let usage = Usage::of(process);
            (threads, memory) = (threads + usage.threads, memory + usage.memory);
            if threads > MOST_PROCESSES {
                return Some(Mishap::TooManyProcesses);
            } else if memory > self.caps.memory {
                return Some(Mishap::TooMuchMemory);
            }
        }
        self.last_measured = Instant::now();
        None
    }

    fn processes(&self) -> impl Iterator<Item = Pid> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw);
        // No process can leave its session, since the filter makes `setsid` do nothing.
        all.filter(|&process| getsid(Some(process)) == Ok(self.session))
    }
}

#[derive(Default)]
struct Usage {
    threads: u64,
    memory: u64,
}

impl Usage {
    fn of(process: Pid) -> Usage {
        let status = fs::read(format!("/proc/{process}/status")).unwrap_or_default();
        let mut usage = Usage::default();
        for line in String::from_utf8_lossy(&status).lines() {
            let Some((name, value)) = line.split_once(':') else { continue };
            let number = || value.trim_end_matches("kB").trim().parse::<u64>().unwrap_or(0);
            match name {
                "Threads" => usage.threads = number(),
                // Its code and libraries are shared, and are left out.
                "RssAnon" | "RssShmem" | "VmSwap" => usage.memory += number() << 10,
                _ => {}
            }
        }
        // A file without a name, as from `memfd_create`, holds memory that is in no process.
        let open_files =
            fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
        let nameless =
            open_files.filter_map(|it| fs::metadata(it.path()).ok()).filter(|it| it.nlink() == 0);
        usage.memory += nameless.map(|it| it.blocks() * 512).sum::<u64>();
        usage
    }
}
