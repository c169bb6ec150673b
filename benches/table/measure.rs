//! Timing commands against each other.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const FEWEST_ROUNDS: usize = 21;
/// A row that has taken this long may stop with fewer.
const LONG_TIME: Duration = Duration::from_secs(150);
const FEWEST_LONG_ROUNDS: usize = 3;
const LEAST_TIME: Duration = Duration::from_secs(2);

pub enum Work {
    /// A program and its arguments.
    Command(Vec<OsString>),
    /// Open, read and close each of these files, on every core.
    Floor(Vec<PathBuf>),
}

pub fn is_installed(program: &str) -> bool {
    Command::new(program).arg("--version").stdin(Stdio::null()).output().is_ok()
}

/// Where commands run, and write whatever they write.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// Each run gets an empty folder, and none is removed until the row is done: a file system
    /// that is still freeing the last run's files is slow to create the next's.
    fn command(&self, words: &[OsString]) -> Command {
        let folder = tempfile::tempdir_in(self.0.path()).unwrap().keep();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
        // Cargo sets this, and searching it would pad every start-up alike.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }

    fn time(&self, work: &Work) -> Duration {
        match work {
            Work::Command(words) => {
                let mut command = self.command(words);
                let start = Instant::now();
                let status = command.status().unwrap();
                // `xargs` says 123 where a command of its own said 1.
                assert!(matches!(status.code(), Some(0 | 1 | 123)), "{words:?}: {status}");
                start.elapsed()
            }
            Work::Floor(files) => floor(files),
        }
    }

    /// The median time of each. They take turns, so that all meet the same machine.
    pub fn medians(&self, works: &[&Work]) -> Vec<Duration> {
        works.iter().for_each(|work| _ = self.time(work));
        let (mut times, start) = (vec![Vec::new(); works.len()], Instant::now());
        let fewest =
            || if start.elapsed() < LONG_TIME { FEWEST_ROUNDS } else { FEWEST_LONG_ROUNDS };
        while times[0].len() < fewest() || start.elapsed() < LEAST_TIME {
            times.iter_mut().zip(works).for_each(|(times, work)| times.push(self.time(work)));
        }
        times.iter_mut().for_each(|times| times.sort());
        times.iter().map(|times| times[times.len() / 2]).collect()
    }

    /// How many `VALID` and `INVALID` answers the command reports, in its rows or its summary.
    pub fn verdicts(&self, words: &[OsString]) -> (usize, usize) {
        let mut child = self.command(words).stdout(Stdio::piped()).spawn().unwrap();
        let (mut valid, mut invalid) = (0, 0);
        for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
            let count_of = |word: &str| line.split_once(word)?.0.rsplit(' ').next()?.parse().ok();
            valid += count_of(" valid, ")
                .unwrap_or(usize::from(line == "VALID" || line.contains(",VALID,")));
            invalid += count_of(" invalid, ").unwrap_or(usize::from(line.contains(",INVALID,")));
        }
        child.wait().unwrap();
        (valid, invalid)
    }

    pub fn lines_written(&self, words: &[OsString], file: &str) -> usize {
        let mut command = self.command(words);
        assert!(command.status().unwrap().success());
        fs::read_to_string(command.get_current_dir().unwrap().join(file)).unwrap().lines().count()
    }

    /// Peak resident memory, where GNU time is installed.
    pub fn peak_megabytes(&self, words: &[OsString]) -> Option<f64> {
        let report = self.0.path().join("peak");
        let time = ["time".into(), "-f%M".into(), "-o".into(), report.clone().into()];
        self.command(&[&time, words].concat()).status().ok()?;
        let kibibytes: f64 = fs::read_to_string(report).ok()?.lines().last()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }
}

fn floor(files: &[PathBuf]) -> Duration {
    let threads = std::thread::available_parallelism().unwrap().get();
    let start = Instant::now();
    std::thread::scope(|scope| {
        for share in files.chunks(files.len().div_ceil(threads)) {
            scope.spawn(move || {
                let mut buffer = [0; 4096];
                for path in share {
                    assert!(File::open(path).unwrap().read(&mut buffer).unwrap() > 0);
                }
            });
        }
    });
    start.elapsed()
}
