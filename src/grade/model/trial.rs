//! How one program fared.

use super::{Denial, Mishap, TextFile};
use crate::sudoku::Grid;
use crate::sudoku::checkers::{Claim, WrongChecker};

#[derive(Clone, Debug, Default)]
pub(crate) struct Trial {
    /// One for each test, unless the program was never started.
    pub tests: Vec<Tried>,
    /// The smallest test that it failed.
    pub shown: Option<Shown>,
    /// The known mistake whose outputs equal its own.
    pub diagnosis: Option<WrongChecker>,
    pub doubts: Vec<ProgramDoubt>,
    pub how: Option<HowRun>,
    /// As they were handed in, for the teacher to read.
    pub sources: Vec<TextFile>,
}

/// What `--run auto` found.
#[derive(Clone, Debug)]
pub(crate) struct HowRun {
    pub language: &'static str,
    pub tool: &'static str,
    /// The file in which it starts.
    pub main: String,
    pub way: Option<Way>,
}

/// How a program takes its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Argument,
    StandardInput,
    AsksForAName,
    /// It opens one or more files whose names it has itself.
    OwnFiles,
    /// It took the first choice of a menu, and then a file's name.
    Menu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MissingTool {
    pub(crate) language: &'static str,
    pub(crate) tool: &'static str,
    /// In Debian or Ubuntu.
    pub(crate) package: &'static str,
    /// Where to get one otherwise.
    pub(crate) home: &'static str,
}

#[derive(Clone, Debug)]
pub(crate) struct Tried {
    pub answer: Result<Printed, Mishap>,
    pub has_passed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Printed {
    Claim(Claim),
    Grid(Box<Grid>),
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub test: usize,
    /// Both are cut short.
    pub stdout: String,
    pub stderr: String,
}

/// Why the teacher should look at a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramDoubt {
    NoFiles,
    /// Files of different attempts, or two of one name.
    SeveralVersions,
    /// No source is in a language that `--run auto` knows.
    NoKnownLanguage,
    NoTool(MissingTool),
    /// With the lines of the first error.
    BuildFailed {
        mishap: Option<Mishap>,
        lines: String,
    },
    /// With what happened on the first test, and on standard input if that was tried too.
    NoAnswer {
        mishap: Mishap,
        lines: String,
        if_piped: Option<String>,
    },
    /// It gave one answer to tests whose right answers differ.
    DidNotRead {
        is_auto: bool,
    },
    /// It failed tests, and nothing shows that they were given in the way that it takes them.
    WayUnknown,
    /// It failed a test, and its answer depends on what else is typed.
    AsksForMore,
    /// It goes through several files, and what it says of one depends on the others.
    MixesUpFiles,
    TestsNotRun(usize),
    /// It failed a test, and may pass it outside the sandbox.
    Hindered(Denial),
    /// This file was not run, and may be another version. The score stands.
    OtherVersion {
        file: String,
    },
    /// Less than full marks, beside this archive of a kind that is not opened.
    StillPacked {
        file: String,
    },
    /// A person might read this test's output otherwise. The score stands.
    UnclearOutput {
        test: String,
    },
    /// On this test, and perhaps others, the verdict is right and the places are not. No known
    /// mistake explains that, so they may have been misread. The score stands.
    Unexplained {
        test: String,
    },
    /// It gave no answer to this test, and these lines may say why. The score stands.
    Error {
        test: String,
        lines: String,
    },
    /// It printed without end once nothing more was typed. The score for its start stands.
    NeverEnds {
        test: String,
    },
    /// The test passed, though the program then ended with an exception. The score stands.
    ExceptionAfterAnswer {
        test: String,
    },
}

impl ProgramDoubt {
    pub(crate) fn withholds_the_score(&self) -> bool {
        !matches!(
            self,
            ProgramDoubt::OtherVersion { .. }
                | ProgramDoubt::UnclearOutput { .. }
                | ProgramDoubt::Unexplained { .. }
                | ProgramDoubt::NeverEnds { .. }
                | ProgramDoubt::Error { .. }
                | ProgramDoubt::ExceptionAfterAnswer { .. }
        )
    }
}

impl Tried {
    pub(crate) fn claim(&self) -> Option<Claim> {
        match self.answer {
            Ok(Printed::Claim(claim)) => Some(claim),
            _ => None,
        }
    }
}

impl Trial {
    pub(crate) fn never_started(doubt: ProgramDoubt) -> Trial {
        Trial { doubts: vec![doubt], ..Trial::default() }
    }

    pub(crate) fn passes(&self) -> usize {
        self.tests.iter().filter(|it| it.has_passed).count()
    }

    pub(crate) fn passes_all(&self) -> bool {
        !self.tests.is_empty() && self.passes() == self.tests.len()
    }

    pub(crate) fn did_not_read(&self) -> bool {
        self.doubts.iter().any(|it| matches!(it, ProgramDoubt::DidNotRead { .. }))
    }

    pub(crate) fn withholds_the_score(&self) -> bool {
        self.doubts.iter().any(ProgramDoubt::withholds_the_score)
    }
}
