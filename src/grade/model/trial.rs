//! How one program fared.

use super::{Denial, Exam, Mishap};
use crate::sudoku::Grid;
use crate::sudoku::checkers::{Claim, Kind, WrongChecker};

#[derive(Clone, Debug, Default)]
pub(crate) struct Trial {
    /// One for each test, unless the program was never started.
    pub tests: Vec<Tried>,
    /// The smallest test that it failed.
    pub shown: Option<Shown>,
    /// The known mistake whose outputs equal its own.
    pub diagnosis: Option<WrongChecker>,
    pub doubts: Vec<ProgramDoubt>,
}

#[derive(Clone, Debug)]
pub(crate) struct Tried {
    pub answer: Result<Printed, Mishap>,
    pub has_passed: bool,
}

#[derive(Clone, Debug)]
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
    BuildFailed {
        mishap: Option<Mishap>,
        last_lines: String,
    },
    /// With what happened on the first test.
    NoAnswer {
        mishap: Mishap,
        last_lines: String,
    },
    TestsNotRun(usize),
    /// It failed a test, and may pass it outside the sandbox.
    Hindered(Denial),
    /// Less than full marks stand beside this file, which may be another version.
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

    /// The share of tests on which a checker named just the broken units of this kind.
    pub(crate) fn share_right(&self, kind: Kind, exam: &Exam) -> f64 {
        let both = self
            .tests
            .iter()
            .zip(&exam.tests)
            .filter_map(|(it, test)| it.claim().zip(test.right_claim()));
        let right = both.filter(|(claim, right)| claim.of_kind(kind) == right.of_kind(kind));
        right.count() as f64 / exam.tests.len() as f64
    }
}
