//! A class's programs, each copied to a scratch folder and tried there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::orphans;
use super::policy::Policy;
use super::process::pause_spawning;
use super::removal::remove_tree;
use super::sandbox::Sandbox;
use super::scratch::{A_DAY, Scratch, inside};
use super::spool::Spool;
use crate::batch::on_threads;
use crate::grade::model::{
    Assignment, Bench, Command, Exam, NotCopied, Program, TextFile, Trial, is_source,
};
use crate::grade::program::try_out;
use crate::read::{Fault, FileStore};
use crate::text::prefix_of;
use crate::unpack::decode_by_guess;

/// A larger source is not a student's own writing, and a larger file of another kind is no sample.
const MOST_BYTES_IN_A_SOURCE: usize = 1 << 20;
const MOST_BYTES_IN_A_SAMPLE: usize = 16 << 10;

/// Where a class's programs wait, and then run.
pub(crate) struct Workshop<'a> {
    /// It exists, and is the caller's to remove.
    folder: &'a Path,
    spool: Arc<Spool>,
    timeout: Duration,
    /// Nothing runs after it.
    deadline: Option<Instant>,
    sandbox: Option<Sandbox>,
}

impl<'a> Workshop<'a> {
    pub(crate) fn new(
        folder: &'a Path,
        timeout: Duration,
        time_in_all: Option<Duration>,
    ) -> io::Result<Workshop<'a>> {
        orphans::adopt();
        let deadline = time_in_all.and_then(|time| Instant::now().checked_add(time));
        Ok(Workshop { folder, spool: Arc::new(Spool::new()?), timeout, deadline, sandbox: None })
    }

    /// Puts every build and run in a sandbox. It tries one first, so that a system that has none
    /// stops the grading and does not fail each student.
    pub(crate) fn confined(self, policy: Policy) -> io::Result<Workshop<'a>> {
        let workshop = Workshop { sandbox: Some(Sandbox::new(policy, self.folder)?), ..self };
        let root = workshop.folder.join("trial");
        fs::create_dir(&root)?;
        let run = workshop.bench(&root, root.clone())?.build(&Command::Shell("exit 0".into()));
        remove_tree(&root);
        if run.ending == Ok(0) { Ok(workshop) } else { Err(io::Error::other(run.stderr)) }
    }

    pub(crate) fn file_store(&self) -> Arc<dyn FileStore> {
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
            let copy = self.copy(program, &root);
            let trial =
                copy.map(|(mut bench, texts)| try_out(&mut bench, &texts, exam, assignment));
            remove_tree(&root);
            after_each();
            trial
        })
    }

    fn copy(&self, program: &Program, root: &Path) -> Result<(Scratch, Vec<TextFile>), NotCopied> {
        let (work, start) = (root.join("work"), prefix_of(&program.start));
        let failed =
            |file: &str, error| NotCopied { file: file.to_owned(), fault: Fault::from(error) };
        let mut texts = Vec::new();
        for (name, kept) in &program.files {
            let bytes = self.spool.bytes(*kept).map_err(|error| failed(name, error))?;
            let copied = inside(&work, name).and_then(|path| write(&path, &bytes));
            copied.map_err(|error| failed(name, error))?;
            let most =
                if is_source(name) { MOST_BYTES_IN_A_SOURCE } else { MOST_BYTES_IN_A_SAMPLE };
            if bytes.len() <= most {
                let path = name.strip_prefix(&start).unwrap_or(name).to_owned();
                texts.push(TextFile { path, text: decode_by_guess(&bytes).into_owned() });
            }
        }
        let bench = inside(&work, &program.start).and_then(|start| self.bench(root, start));
        Ok((bench.map_err(|error| failed(&program.start, error))?, texts))
    }

    fn bench(&self, root: &Path, start: PathBuf) -> io::Result<Scratch> {
        // This makes folders, which must not happen once an interrupted run has removed them.
        let _not_interrupted = pause_spawning();
        let confinement = self.sandbox.as_ref().map(|it| it.confine_to(root)).transpose()?;
        let Workshop { timeout, deadline, .. } = *self;
        Ok(Scratch { root: root.to_owned(), start, timeout, deadline, confinement })
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    let _no_spawning = pause_spawning();
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Zips and downloads lose the mark of a file that may be run.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(bytes)?;
    // What was compiled on the student's computer must not look up to date to `make`.
    if bytes.contains(&0) { file.set_modified(SystemTime::now() - A_DAY) } else { Ok(()) }
}
