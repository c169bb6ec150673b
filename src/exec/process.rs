//! One command and all that it starts, from spawning to the last of them being ended.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans;
use super::output::{Output, Pipe};
use super::sandbox::{Confinement, Watch};
use crate::grade::model::{Mishap, Run};

/// A process closes its output at most this long before it can be seen to have ended.
const MOMENT: Duration = Duration::from_millis(1);
/// How often to see whether a command has ended, while something that it left holds its output open.
const GLANCE: Duration = Duration::from_millis(5);
/// For the last of the output, once all that could write any has been ended.
const LAST_WAIT: Duration = Duration::from_secs(1);
/// What a shell prints when a command of its own dies of these signals, before it exits with 128 more.
const SHELL_WORDS: [(i32, &str); 8] = [
    (4, "Illegal instruction"),
    (5, "Trace/"),
    (6, "Abort"),
    (7, "Bus error"),
    (8, "Floating point exception"),
    (9, "Killed"),
    (11, "Segmentation fault"),
    (25, "File size limit exceeded"),
];

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub time: Duration,
    /// Otherwise a flood is let run, and its end is kept.
    pub stops_a_flood: bool,
    /// Whether the sandbox notices what it keeps the command from reading, at a cost for each file.
    pub watches_reading: bool,
}

struct Job {
    leader: u32,
    marker: PathBuf,
    group: Mutex<Box<dyn ChildWrapper>>,
}

static RUNNING: Mutex<Vec<Arc<Job>>> = Mutex::new(Vec::new());
/// Read while spawning.
static GATE: RwLock<()> = RwLock::new(());

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process that is spawned while a file is open for writing would keep that file from being run.
pub(super) fn pause_spawning() -> RwLockWriteGuard<'static, ()> {
    GATE.write().unwrap_or_else(PoisonError::into_inner)
}

/// For a run that is about to exit. No command starts or returns after this.
pub(crate) fn stop_everything() {
    let (gate, running) = (pause_spawning(), locked(&RUNNING));
    running.iter().for_each(|job| _ = job.end());
    orphans::end_all_but(&[]);
    std::mem::forget((gate, running));
}

impl Job {
    fn spawn(
        mut command: Command,
        marker: &Path,
        confinement: Option<&Confinement>,
        limits: Limits,
    ) -> io::Result<(Arc<Job>, Option<Watch>)> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).env(orphans::MARKER, marker);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        match confinement {
            Some(_) => command.wrap(process_wrap::std::ProcessSession),
            // A group can be made without a fork, which is a third quicker.
            None => command.wrap(process_wrap::std::ProcessGroup::leader()),
        };
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let _gate = GATE.read().unwrap_or_else(PoisonError::into_inner);
        let mut watch = None;
        let group = match confinement {
            None => command.spawn()?,
            Some(confinement) => command.spawn_with(|command| {
                let (child, its_watch) = confinement.spawn(command, limits.watches_reading)?;
                watch = Some(its_watch);
                Ok(child)
            })?,
        };
        let job =
            Arc::new(Job { leader: group.id(), marker: marker.into(), group: Mutex::new(group) });
        locked(&RUNNING).push(job.clone());
        Ok((job, watch))
    }

    fn pipes(&self) -> [Option<Pipe>; 2] {
        let mut group = locked(&self.group);
        [
            group.stdout().take().map(|it| Box::new(it) as Pipe),
            group.stderr().take().map(|it| Box::new(it) as Pipe),
        ]
    }

    fn has_ended(&self) -> bool {
        !matches!(locked(&self.group).inner_mut().try_wait(), Ok(None))
    }

    /// Kills what is left of the group. The status is the leader's own, if it had one.
    fn end(&self) -> io::Result<ExitStatus> {
        let mut group = locked(&self.group);
        let _ = group.start_kill();
        // The leader may have moved to another group.
        let _ = group.inner_mut().start_kill();
        group.inner_mut().wait()
    }

    fn finish(self: Arc<Job>) -> io::Result<ExitStatus> {
        let status = self.end();
        let mut running = locked(&RUNNING);
        running.retain(|job| !Arc::ptr_eq(job, &self));
        orphans::end_all_but(&Vec::from_iter(running.iter().map(|job| (job.leader, &*job.marker))));
        status
    }
}

/// `marker` is the same for all commands of one student.
pub(super) fn run(
    command: Command,
    marker: &Path,
    confinement: Option<&Confinement>,
    limits: Limits,
) -> io::Result<Run> {
    let (job, mut watch) = Job::spawn(command, marker, confinement, limits)?;
    let (started, mut output) = (Instant::now(), Output::of(job.pipes()));
    let is_flooded = |output: &Output| limits.stops_a_flood && output.is_a_flood();
    let (mut stopped_for, mut closed) = (None, None);
    while let Ok(output) = &mut output
        && !is_flooded(output)
        && !job.has_ended()
    {
        let is_late = started.elapsed() >= limits.time;
        stopped_for =
            watch.as_mut().and_then(Watch::exceeded_cap).or(is_late.then_some(Mishap::TimedOut));
        if stopped_for.is_some() {
            break;
        } else if !output.is_closed() {
            output.listen(GLANCE);
        } else if closed.get_or_insert_with(Instant::now).elapsed() < MOMENT {
            thread::yield_now();
        } else {
            thread::sleep(GLANCE);
        }
    }
    let status = job.finish()?;
    let ended = Instant::now();
    let mut output = output?;
    while !is_flooded(&output)
        && !output.is_closed()
        && let Some(left) = LAST_WAIT.checked_sub(ended.elapsed())
    {
        output.listen(left);
    }
    let [stdout, stderr] = output.texts();
    let ending = match (stopped_for, status.code()) {
        _ if is_flooded(&output) => Err(Mishap::Flooded),
        (Some(mishap), _) => Err(mishap),
        (None, Some(code)) => {
            crash_behind(code, &stderr).map_or(Ok(code), |it| Err(Mishap::Crashed(it)))
        }
        (None, None) => Err(Mishap::Crashed(signal(status))),
    };
    Ok(Run { denial: watch.and_then(|it| it.denial()), ..Run::new(ending, stdout, stderr) })
}

/// A program may exit with any code, so that alone is no crash.
fn crash_behind(code: i32, stderr: &str) -> Option<u32> {
    let last_line = stderr.lines().next_back().unwrap_or_default();
    let signal = SHELL_WORDS
        .iter()
        .find(|(signal, words)| code == 128 + signal && last_line.contains(words));
    let exception = Some(code.cast_unsigned()).filter(|code| cfg!(windows) && code >> 28 == 0xC);
    signal.map(|(signal, _)| signal.cast_unsigned()).or(exception)
}

#[cfg(unix)]
fn signal(status: ExitStatus) -> u32 {
    std::os::unix::process::ExitStatusExt::signal(&status).unwrap_or(0).cast_unsigned()
}

#[cfg(not(unix))]
fn signal(_: ExitStatus) -> u32 {
    0
}
