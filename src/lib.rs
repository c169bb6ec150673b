//! Checks Sudoku answers, and names every broken row, column and block.
//!
//! | To | Start at |
//! |---|---|
//! | Check a file, a zip, a tree or a stream, and write a report | [`Checker`], [`Input`] |
//! | Grade a class, and write its gradebook and feedback | [`Grader`] |
//! | Check one grid | [`read`], [`check`], [`check_against`] |
//! | Find the cells to change | [`Solver`] |
//! | Tell why there is no grid | [`Fault`] |
//!
//! Rows, columns and blocks count from 0, and lines of a file from 1.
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
//!
//! # Features
//!
//! All but `app` are on by default. With none, the library needs no file system or threads, and builds for
//! WebAssembly.
//!
//! | Feature | Adds |
//! |---|---|
//! | `fs` | `Input::path`: files and folders, on every core |
//! | `excel` | `.xlsx` and `.xls`. Without it, each is `UNREADABLE`. |
//! | `paper` | PDFs, scans and photos. Without it, each is `MALFORMED`. |
//! | `print` | The writers of PDFs and spreadsheets, for the command and the app |
//! | `cli` | The `sudoku-check` command |
//! | `app` | What the browser app calls. It is no part of the public interface. |

// What only the command or the app uses is not marked item by item. The full build finds what nothing uses.
#![cfg_attr(not(all(feature = "app", feature = "cli")), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "fs")]
mod batch;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod exec;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod grade;
mod judge;
mod messages;
mod read;
mod report;
mod run;
mod sudoku;
mod text;
mod unpack;

pub use grade::{GradeError, GradeErrorKind, Layout, Review, Scoring, Student};
pub use judge::{Outcome, Tally};
pub use messages::{Language, LanguageError, Wording};
pub use read::{Fault, FaultKind, PuzzleError};
pub use report::Format;
pub use run::{Answer, Checker, Grader, Grades, Input, read};
pub use sudoku::{
    Cell, Change, ClueKind, Grid, Place, Puzzle, Shape, ShapeError, Solver, Status, Units, Verdict,
    blocks, check, check_against, columns, rows,
};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use {batch::Allocator, cli::main as run_command};

#[cfg(feature = "paper")]
#[doc(hidden)]
pub use read::paper::flatten_for_training;

#[cfg(all(doctest, feature = "fs"))]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
