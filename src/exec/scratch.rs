//! A scratch copy of each student's files, in which their commands run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::policy::Policy;
use super::process::{self, Limits, pause_spawning};
use super::removal::remove_tree;
use super::sandbox::{Confinement, Sandbox};
use super::spool::Spool;
use super::{orphans, shell};
use crate::batch::on_threads;
use crate::grade::model::{Assignment, Bench, Denial, Exam, NotCopied, Program, Run, Trial};
use crate::grade::program::try_out;
use crate::read::{Fault, Keeper, Kept};
use crate::text::{plain_words, safe_name};

/// The same for every test, so that it gives nothing away.
const TEST_FILE: &str = "sudoku.txt";
const TESTS_TO_A_BUILD: u32 = 30;
const LEAST_TIME_TO_BUILD: Duration = Duration::from_secs(60);
const A_DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Where a class's programs wait, and then run.
pub(crate) struct Workshop<'a> {
    /// It exists, and is the caller's to remove.
    folder: &'a Path,
    spool: Arc<Spool>,
    timeout: Duration,
    sandbox: Option<Sandbox>,
}

impl<'a> Workshop<'a> {
    pub(crate) fn new(folder: &'a Path, timeout: Duration) -> io::Result<Workshop<'a>> {
        orphans::adopt();
        Ok(Workshop { folder, spool: Arc::new(Spool::new()?), timeout, sandbox: None })
    }

    /// Puts every build and run in a sandbox. It tries one first, so that a system that has none
    /// stops the grading and does not fail each student.
    pub(crate) fn confined(self, policy: Policy) -> io::Result<Workshop<'a>> {
        let workshop = Workshop { sandbox: Some(Sandbox::new(policy, self.folder)?), ..self };
        let root = workshop.folder.join("trial");
        fs::create_dir(&root)?;
        let run = workshop.bench(&root, root.clone())?.build("exit 0");
        remove_tree(&root);
        if run.ending == Ok(0) { Ok(workshop) } else { Err(io::Error::other(run.stderr)) }
    }

    pub(crate) fn keeper(&self) -> Arc<dyn Keeper> {
        self.spool.clone()
    }

    pub(crate) fn try_all(
        &self,
        programs: &[&Program],
        (exam, assignment): (&Exam, &Assignment),
        threads: Option<NonZeroUsize>,
        after_each: impl Fn() + Sync + Send,
    ) -> Vec<Result<Trial, NotCopied>> {
        on_threads(threads, programs, |number, program| {
            let root = self.folder.join(number.to_string());
            let trial = self.copy(program, &root).map(|mut it| try_out(&mut it, exam, assignment));
            remove_tree(&root);
            after_each();
            trial
        })
    }

    fn copy(&self, program: &Program, root: &Path) -> Result<Scratch, NotCopied> {
        let work = root.join("work");
        let failed =
            |file: &str, error| NotCopied { file: file.to_owned(), fault: Fault::from(error) };
        for (name, kept) in &program.files {
            let copied = inside(&work, name).and_then(|path| self.write(&path, *kept));
            copied.map_err(|error| failed(name, error))?;
        }
        let bench = inside(&work, &program.start).and_then(|start| self.bench(root, start));
        bench.map_err(|error| failed(&program.start, error))
    }

    fn bench(&self, root: &Path, start: PathBuf) -> io::Result<Scratch> {
        // This makes folders, which must not happen once an interrupted run has removed them.
        let _not_interrupted = pause_spawning();
        let confinement = self.sandbox.as_ref().map(|it| it.confine_to(root)).transpose()?;
        Ok(Scratch { root: root.to_owned(), start, timeout: self.timeout, confinement })
    }

    fn write(&self, path: &Path, kept: Kept) -> io::Result<()> {
        let (bytes, mut options) = (self.spool.bytes(kept)?, File::options());
        let _no_spawning = pause_spawning();
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // Zips and downloads lose the mark of a file that may be run.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
        let mut file = options.write(true).create_new(true).open(path)?;
        file.write_all(&bytes)?;
        // What was compiled on the student's computer must not look up to date to `make`.
        match bytes.contains(&0) {
            true => file.set_modified(SystemTime::now() - A_DAY),
            false => Ok(()),
        }
    }
}

fn inside(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let mut path = folder.to_owned();
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." => return Err(io::Error::other("its name leads out of the student's folder")),
            _ if cfg!(windows) && !part.starts_with('.') => path.push(safe_name(part, true)),
            _ if cfg!(windows) => path.push(part.replace(['\\', ':'], "_")),
            _ => path.push(part),
        }
    }
    Ok(path)
}

struct Scratch {
    root: PathBuf,
    start: PathBuf,
    timeout: Duration,
    confinement: Option<Confinement>,
}

impl Scratch {
    fn execute(&self, command: io::Result<Command>, limits: Limits) -> Run {
        let run = command.and_then(|mut command| {
            command.current_dir(&self.start);
            process::run(command, &self.root, self.confinement.as_ref(), limits)
        });
        // Messages name files by paths that differ in every run, and mean nothing afterwards.
        let tidy = |text: String| {
            let without =
                |text: String, folder: &Path| text.replace(&*folder.join("").to_string_lossy(), "");
            without(without(text, &self.start), &self.root)
        };
        match run {
            Ok(run) => Run { stdout: tidy(run.stdout), stderr: tidy(run.stderr), ..run },
            Err(error) => Run::never_started(plain_words(&error)),
        }
    }

    fn run_test(&self, line: &str, input: &str, watches_reading: bool) -> Run {
        let limits = Limits { time: self.timeout, stops_a_flood: true, watches_reading };
        self.execute(self.command_for_test(line, input), limits)
    }

    fn command_for_test(&self, line: &str, input: &str) -> io::Result<Command> {
        let test = self.root.join(TEST_FILE);
        // The last run may have changed the file, or left a link in its place.
        let _ = fs::remove_file(&test);
        File::create_new(&test)?.write_all(input.as_bytes())?;
        // A C++ `fstream` opens it for writing too.
        self.confinement.iter().try_for_each(|it| it.hand_over(&test))?;
        let mut command = shell::with_test(line, &test);
        command.stdin(if shell::takes_a_path(line) {
            Stdio::null()
        } else {
            File::open(&test)?.into()
        });
        Ok(command)
    }
}

impl Bench for Scratch {
    fn build(&mut self, line: &str) -> Run {
        let mut command = shell::new(line);
        command.stdin(Stdio::null());
        let time = self.timeout.saturating_mul(TESTS_TO_A_BUILD).max(LEAST_TIME_TO_BUILD);
        self.execute(Ok(command), Limits { time, stops_a_flood: false, watches_reading: true })
    }

    fn run(&mut self, line: &str, input: &str) -> Run {
        self.run_test(line, input, false)
    }

    fn look_for_denial(&mut self, line: &str, input: &str) -> Option<Denial> {
        self.confinement.as_ref().and_then(|_| self.run_test(line, input, true).denial)
    }
}
