//! What students' programs are tried on, and how they are run.

use crate::read::{Fault, Kept};
use crate::sudoku::Grid;
use crate::sudoku::checkers::Claim;

#[derive(Debug)]
pub(crate) struct Exam {
    pub build: Option<String>,
    pub run: String,
    pub tests: Vec<Test>,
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

/// What became of one command.
#[derive(Debug)]
pub(crate) struct Run {
    /// Its exit code, if it came to its own end.
    pub ending: Result<i32, Mishap>,
    pub stdout: String,
    pub stderr: String,
    /// The first thing that the sandbox denied it, and that it might have counted on.
    pub denial: Option<Denial>,
}

impl Run {
    pub(crate) fn never_started(why: String) -> Run {
        Run { ending: Err(Mishap::NotRun), stdout: String::new(), stderr: why, denial: None }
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
    fn build(&mut self, command: &str) -> Run;
    fn run(&mut self, command: &str, input: &str) -> Run;

    /// Runs a test again, and watches what it reads too. That is too slow to do for every run.
    fn look_for_denial(&mut self, _command: &str, _input: &str) -> Option<Denial> {
        None
    }
}

/// A file that could not be put on the bench.
#[derive(Debug)]
pub(crate) struct NotCopied {
    pub file: String,
    pub fault: Fault,
}
