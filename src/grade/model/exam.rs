//! What students' programs are tried on, and how they are run.

use std::io;

use super::Rubric;
use crate::read::{Fault, Kept};
use crate::sudoku::Grid;
use crate::sudoku::checkers::Claim;

/// In a command, it stands for the path of a file that holds the test.
pub(crate) const TEST_PLACEHOLDER: &str = "{}";

#[derive(Debug, Default)]
pub(crate) struct Exam {
    /// `None` is `--run auto`, which finds each student's own.
    pub commands: Option<Commands>,
    pub tests: Vec<Test>,
    pub rubric: Rubric,
    /// Gradescope's word for when students see the tests, unless they always do.
    pub visibility: Option<&'static str>,
}

/// The teacher's, for the system's shell.
#[derive(Debug)]
pub(crate) struct Commands {
    pub build: Option<String>,
    pub run: String,
}

#[derive(Debug)]
pub(crate) struct Test {
    pub name: String,
    /// All that the program is given.
    pub input: String,
    pub question: Question,
}

#[derive(Debug)]
pub(crate) enum Question {
    Check {
        grid: Grid,
        right: Claim,
    },
    /// The assignment's puzzle of the same number.
    Solve,
}

impl Exam {
    pub(crate) fn is_for_checkers(&self) -> bool {
        matches!(self.tests[0].question, Question::Check { .. })
    }

    /// The build's and then the run's, if the teacher gave them.
    pub(crate) fn command_lines(&self) -> impl Iterator<Item = &String> {
        self.commands.iter().flat_map(|it| it.build.iter().chain([&it.run]))
    }
}

impl Test {
    pub(crate) fn right_claim(&self) -> Option<Claim> {
        match self.question {
            Question::Check { right, .. } => Some(right),
            Question::Solve => None,
        }
    }
}

/// One student's files, under the names that they gave them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Program {
    pub files: Vec<(String, Kept)>,
    /// The folder among them in which commands start.
    pub start: String,
    /// A file that may be another version of one in that folder.
    pub rival: Option<String>,
}

/// A student's source, or a small file beside it.
#[derive(Clone, Debug)]
pub(crate) struct TextFile {
    /// From the folder in which commands start, if it is in there.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Shell(String),
    /// A program and its arguments. No shell sees them, so they may hold a student's file names.
    Words(Vec<String>),
}

/// How a program is given a test.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub command: Command,
    pub stdin: Stdin,
    /// These are written before each run, from the folder in which it starts.
    pub files: Vec<String>,
    /// Below that folder, if it runs in another.
    pub folder: &'static str,
}

impl Setup {
    /// Only then do we type what the program asks for, and read what it writes to files.
    pub(crate) fn is_auto(&self) -> bool {
        matches!(self.command, Command::Words(_))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Stdin {
    Nothing,
    Test,
    Typed(String),
    /// No end follows, so a program that reads more waits. It is not given long.
    TypedSoFar(String),
    PathOfTest,
}

/// What became of one command.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// Its exit code, if it came to its own end.
    pub ending: Result<i32, Mishap>,
    pub stdout: String,
    pub stderr: String,
    /// The text of each file that this run wrote, where those are gathered.
    pub written: Vec<String>,
    /// The first thing that the sandbox denied it, and that it might have counted on.
    pub denial: Option<Denial>,
}

impl Run {
    pub(crate) fn new(ending: Result<i32, Mishap>, stdout: String, stderr: String) -> Run {
        Run { ending, stdout, stderr, written: Vec::new(), denial: None }
    }

    pub(crate) fn never_started(why: String) -> Run {
        Run::new(Err(Mishap::NotRun), String::new(), why)
    }
}

/// With a path, or the name of a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    Reading(String),
    Writing(String),
    Socket,
    Variable(String),
}

/// Why a test has no answer to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// With the signal, or on Windows the exception.
    Crashed(u32),
    TimedOut,
    Flooded,
    TooMuchMemory,
    TooManyProcesses,
    NotRun,
    NoVerdict,
    BothVerdicts,
    NoGrid,
}

/// A scratch copy of one program.
pub(crate) trait Bench {
    fn has_tool(&self, name: &str) -> bool;

    /// Adds or replaces a file, from the folder in which commands start.
    fn write(&mut self, file: &TextFile) -> io::Result<()>;

    fn build(&mut self, command: &Command) -> Run;

    /// The setup's files hold `in_files` in turn. That is only the test, except to see which is read.
    fn run(&mut self, setup: &Setup, test: &str, in_files: &[&str]) -> Run;

    /// Runs a test again, and watches what it reads too. That is too slow to do for every run.
    fn look_for_denial(&mut self, _setup: &Setup, _test: &str) -> Option<Denial> {
        None
    }
}

/// A file that could not be put on the bench.
#[derive(Debug)]
pub(crate) struct NotCopied {
    pub file: String,
    pub fault: Fault,
}
