//! A scratch copy of one student's files, in which their commands run.
//!
//! A run may leave anything there, such as a link to the teacher's files in place of a folder. So no
//! link is followed when we read or write in it. Nothing of the student's is running then.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant, SystemTime};

use super::process::{self, Limits};
use super::sandbox::Confinement;
use super::shell;
use crate::batch::entries_under;
use crate::grade::model::{Bench, Command, Denial, Run, Setup, Stdin, TEST_PLACEHOLDER, TextFile};
use crate::text::{plain_words, safe_name};
use crate::unpack::decode;

/// The same for every test, so that it gives nothing away.
const TEST_FILE: &str = "sudoku.txt";
const TYPED_FILE: &str = "typed";
const TESTS_TO_A_BUILD: u32 = 30;
const LEAST_TIME_TO_BUILD: Duration = Duration::from_secs(60);
/// For a checker that may be waiting for a key.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
pub(super) const A_DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Where a file with an answer is looked for, and how large it may be.
const DEEPEST_ANSWER: usize = 4;
const MOST_ENTRIES_SEARCHED: usize = 2_000;
const MOST_FILES_WRITTEN: usize = 20;
const MOST_BYTES_WRITTEN: u64 = 1 << 20;

pub(super) struct Scratch {
    pub root: PathBuf,
    pub start: PathBuf,
    pub timeout: Duration,
    pub deadline: Option<Instant>,
    pub confinement: Option<Confinement>,
}

pub(super) fn inside(folder: &Path, name: &str) -> io::Result<PathBuf> {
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

impl Scratch {
    fn execute(&self, command: io::Result<std::process::Command>, mut limits: Limits) -> Run {
        if let Some(deadline) = self.deadline {
            limits.time = limits.time.min(deadline.saturating_duration_since(Instant::now()));
            if limits.time.is_zero() {
                return Run::never_started(String::new());
            }
        }
        let run = command.and_then(|command| {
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

    fn run_test(&self, setup: &Setup, test: &str, in_files: &[&str], watches_reading: bool) -> Run {
        for (name, text) in setup.files.iter().zip(in_files.iter().cycle()) {
            // Any of these names may be one that no file can have, and the program then finds none.
            let _ = inside(&self.start, name).and_then(|path| self.put(&path, text));
        }
        if setup.is_auto() {
            self.take_new_files();
        }
        let mut limits = Limits { time: self.timeout, stops_a_flood: true, watches_reading };
        let (mut command, mut _kept_open) = (self.command_for_test(setup, test), None);
        if let (Stdin::TypedSoFar(text), Ok(command)) = (&setup.stdin, &mut command)
            && let Ok((reader, mut writer)) = io::pipe()
            && writer.write_all(text.as_bytes()).is_ok()
        {
            command.stdin(reader);
            (_kept_open, limits.time) = (Some(writer), limits.time.min(LONGEST_WAIT));
        }
        let mut run = self.execute(command, limits);
        if setup.is_auto() {
            let texts = self.take_new_files().into_iter().filter_map(|path| fs::read(path).ok());
            run.written = texts.take(MOST_FILES_WRITTEN).map(|it| decode(&it).into()).collect();
        }
        run
    }

    fn command_for_test(&self, setup: &Setup, input: &str) -> io::Result<std::process::Command> {
        let (test, typed) = (self.root.join(TEST_FILE), self.root.join(TYPED_FILE));
        self.put(&test, input)?;
        let type_in = |text: &str| self.put(&typed, text).and_then(|()| File::open(&typed));
        let stdin = match &setup.stdin {
            Stdin::Nothing => Stdio::null(),
            Stdin::Test => File::open(&test)?.into(),
            Stdin::Typed(text) | Stdin::TypedSoFar(text) => type_in(text)?.into(),
            Stdin::PathOfTest => type_in(&format!("{0}\n{0}\n\n\n", test.display()))?.into(),
        };
        let mut command = match &setup.command {
            Command::Shell(line) => shell::with_test(line, &test),
            Command::Words(words) => self.without_a_shell(words),
        };
        command.stdin(stdin).current_dir(self.start.join(setup.folder));
        Ok(command)
    }

    fn without_a_shell(&self, words: &[String]) -> std::process::Command {
        // Systems differ in which folder a program's relative path starts from.
        let own = words[0].strip_prefix("./").map(|path| self.start.join(path));
        let mut command = std::process::Command::new(own.unwrap_or_else(|| (&words[0]).into()));
        let test = self.root.join(TEST_FILE);
        let argument =
            |word: &String| if word == TEST_PLACEHOLDER { test.clone() } else { word.into() };
        command.args(words[1..].iter().map(argument));
        command
    }

    /// Writes a file below the root, as the program's own: a C++ `fstream` opens one for writing too.
    fn put(&self, path: &Path, text: &str) -> io::Result<()> {
        let hand_over = |path: &Path| self.confinement.iter().try_for_each(|it| it.hand_over(path));
        let folders = path.ancestors().skip(1).take_while(|folder| *folder != self.root);
        for folder in Vec::from_iter(folders).into_iter().rev() {
            // This fails where a link is in the way.
            if !folder.symlink_metadata().is_ok_and(|about| about.is_dir()) {
                fs::create_dir(folder).and_then(|()| hand_over(folder))?;
            }
        }
        let _ = fs::remove_file(path);
        File::create_new(path)?.write_all(text.as_bytes())?;
        hand_over(path)
    }

    /// The files that have been written since the last call. Each is made to look old, since two
    /// runs may follow each other within one tick of the clock.
    fn take_new_files(&self) -> Vec<PathBuf> {
        let old = SystemTime::now() - A_DAY;
        let mut folders = self.start.ancestors().take_while(|folder| *folder != self.root);
        if folders.any(Path::is_symlink) {
            return Vec::new();
        }
        let entries = entries_under(&self.start, DEEPEST_ANSWER, false).take(MOST_ENTRIES_SEARCHED);
        let is_new = |(_, about): &(PathBuf, fs::Metadata)| {
            about.is_file()
                && about.len() <= MOST_BYTES_WRITTEN
                && about.modified().is_ok_and(|time| time > old)
        };
        let mut paths = Vec::from_iter(entries.flatten().filter(is_new).map(|(path, _)| path));
        paths.retain(|path| {
            let file = File::options().read(true).write(cfg!(windows)).open(path);
            file.and_then(|file| file.set_modified(old - A_DAY)).is_ok()
        });
        paths.sort();
        paths
    }
}

impl Bench for Scratch {
    fn has_tool(&self, name: &str) -> bool {
        which::which(name).is_ok()
    }

    fn write(&mut self, file: &TextFile) -> io::Result<()> {
        self.put(&inside(&self.start, &file.path)?, &file.text)
    }

    fn build(&mut self, command: &Command) -> Run {
        let mut command = match command {
            Command::Shell(line) => shell::new(line),
            Command::Words(words) => self.without_a_shell(words),
        };
        command.stdin(Stdio::null()).current_dir(&self.start);
        let time = self.timeout.saturating_mul(TESTS_TO_A_BUILD).max(LEAST_TIME_TO_BUILD);
        self.execute(Ok(command), Limits { time, stops_a_flood: false, watches_reading: true })
    }

    fn run(&mut self, setup: &Setup, test: &str, in_files: &[&str]) -> Run {
        self.run_test(setup, test, in_files, false)
    }

    fn look_for_denial(&mut self, setup: &Setup, test: &str) -> Option<Denial> {
        self.confinement.as_ref().and_then(|_| self.run_test(setup, test, &[test], true).denial)
    }
}
