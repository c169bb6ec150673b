//! A reading, judged: all that a report can say about it.

use std::sync::Arc;

use crate::read::{Expectation, Fault};
use crate::sudoku::logic::Hint;
use crate::sudoku::{Cell, Change, Explanation, Grid, Status, Verdict};

/// The result for one grid, or for one thing that should have been a grid.
///
/// ```
/// use sudoku_check::{Checker, Input, Puzzle, Status};
///
/// let checker = Checker::new(Puzzle::blank("4".parse()?)).explain(true);
/// let input = Input::bytes("a.txt", "Mine:\n1234\n3412\n2143\n4322");
/// let mut outcomes = Vec::new();
/// checker.check(input, |_file, outcome| outcomes.push(outcome));
///
/// let outcome = &outcomes[0];
/// assert_eq!((outcome.status(), outcome.line()), (Status::Invalid, Some(2)));
/// assert_eq!(outcome.verdict().unwrap().to_string(), "INVALID ROW 3 COL 3 BLK 3");
/// assert_eq!(outcome.grid().unwrap().values()[15], 2);
/// assert_eq!(outcome.fix().unwrap()[0].to_string(), "[3][3]=1");
/// # Ok::<(), sudoku_check::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(super) line: Option<u64>,
    pub(super) verdict: Result<Verdict, Fault>,
    pub(crate) note: Option<NoteCheck>,
    pub(crate) fix: Fix,
    /// Sought only for a page to count the wrong cells.
    pub(crate) unshown_fix: Fix,
    pub(crate) hint: Option<Box<Hint>>,
    pub(crate) as_read: Option<Box<AsRead>>,
    pub(crate) sheet: Option<Arc<str>>,
    pub(crate) id: Option<Box<str>>,
    /// It is valid, but is not what its record calls the solution.
    pub(super) differs_from_solution: bool,
    /// Present where there is a grid, and explanations were wanted.
    pub(crate) explanation: Option<Box<Explanation>>,
}

/// The best reading, whether or not it could be judged.
#[derive(Clone, Debug)]
pub(crate) struct AsRead {
    pub grid: Grid,
    pub unsure: Vec<Cell>,
}

/// What the search for cells to change came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fix {
    NotSought,
    NotFound,
    /// Empty where every number that is filled in is right.
    Changes(Vec<Change>),
}

impl Fix {
    pub(crate) fn changes(&self) -> Option<&[Change]> {
        match self {
            Fix::Changes(changes) => Some(changes),
            Fix::NotSought | Fix::NotFound => None,
        }
    }
}

/// How a verdict compares with the note under its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoteCheck {
    Agrees,
    Differs(Expectation),
}

impl Outcome {
    #[inline]
    pub(crate) fn new(line: Option<u64>, verdict: Result<Verdict, Fault>) -> Outcome {
        Outcome {
            line,
            verdict,
            note: None,
            fix: Fix::NotSought,
            unshown_fix: Fix::NotSought,
            hint: None,
            as_read: None,
            sheet: None,
            id: None,
            differs_from_solution: false,
            explanation: None,
        }
    }

    /// The one-word result.
    #[inline]
    pub fn status(&self) -> Status {
        self.verdict.as_ref().map_or_else(Fault::status, Verdict::status)
    }

    /// The line where the grid starts, from 1. There is none for a fault of the whole file.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// Every broken place, or why there is no grid.
    pub fn verdict(&self) -> Result<&Verdict, &Fault> {
        self.verdict.as_ref()
    }

    /// The grid as it was read, if there is one. Beside a fault, it is the best reading of a picture.
    pub fn grid(&self) -> Option<&Grid> {
        let unsure = || Some(&self.verdict().err()?.unsure()?.grid);
        self.explanation.as_ref().map(|explanation| &explanation.grid).or_else(unsure)
    }

    /// The cells to change, as [`Solver::fix`](crate::Solver::fix) gives them, if they were sought
    /// and found. None are sought for a valid grid.
    pub fn fix(&self) -> Option<&[Change]> {
        self.fix.changes()
    }

    /// Whether the verdict is what its note says. No note means `VALID`.
    pub(crate) fn is_as_expected(&self) -> bool {
        match self.note {
            Some(NoteCheck::Agrees) => true,
            Some(NoteCheck::Differs(_)) => false,
            None => self.status() == Status::Valid,
        }
    }
}
