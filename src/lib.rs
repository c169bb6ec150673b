//! Checks Sudoku answers, and names every broken row, column and block.
//!
//! [`read`] finds the grids in a text, in whatever layout they were saved. [`check`] gives each a
//! [`Verdict`], and [`check_against`] also holds it to a [`Puzzle`]. A [`Solver`] says which cells
//! to change. Everything counts from 0.
//!
//! ```
//! use sudoku_check::{Puzzle, Shape, Solver, check, read};
//!
//! let text = "\
//!     2,1,5,6,4,7,3,9,8
//!     3,6,8,9,5,2,1,7,4
//!     7,9,4,3,8,1,6,5,2
//!     5,8,6,2,7,4,9,3,1
//!     1,4,2,5,8,3,8,6,7
//!     9,7,3,8,1,6,4,2,5
//!     8,2,1,7,3,9,5,4,6
//!     6,5,9,4,2,8,7,1,3
//!     4,3,7,1,6,5,2,8,9";
//!
//! let answers = read(text.as_bytes(), Shape::default());
//! let grid = answers[0].grid().unwrap();
//! assert_eq!(check(grid).to_string(), "INVALID ROW 4 COL 4 BLK 4");
//!
//! let fix = Solver::new(Puzzle::blank(grid.shape())).fix(grid).unwrap();
//! assert_eq!(fix[0].to_string(), "[4][4]=9");
//! ```

mod batch;
mod cli;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod grade;
mod judge;
mod read;
mod report;
mod run;
mod sudoku;
mod text;
mod unpack;

pub use grade::{GradeError, GradeErrorKind, Layout, Review, Scoring, Student};
pub use judge::{Outcome, Tally};
pub use read::{Fault, FaultKind, PuzzleError};
pub use report::Format;
pub use run::{Answer, Checker, Grader, Grades, Input, read};
pub use sudoku::{
    Cell, Change, Grid, Place, Puzzle, Shape, ShapeError, Solver, Status, Units, Verdict, blocks,
    check, check_against, columns, rows,
};

#[doc(hidden)]
pub use cli::main as run_command;
