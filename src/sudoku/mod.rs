//! Sudoku itself: grids, puzzles, their rules, and the solver. Start reading at `check/`.

mod bits;
mod candidates;
mod change;
pub(crate) mod check;
mod draft;
mod explain;
mod figure;
pub(crate) mod generate;
mod grid;
mod phrase;
mod place;
mod puzzle;
pub(crate) mod rules;
mod shape;
mod solve;
mod verdict;
mod wording;

pub use change::Change;
pub use check::{blocks, check, check_against, columns, rows};
pub use grid::Grid;
pub use place::Place;
pub use puzzle::Puzzle;
pub use shape::{Cell, Shape, ShapeError};
pub use solve::Solver;
pub use verdict::{Status, Units, Verdict};
pub use wording::Wording;

pub(crate) use bits::ones;
pub(crate) use candidates::Candidates;
pub(crate) use draft::{Draft, DraftCage, Impossible};
pub(crate) use explain::Explanation;
pub(crate) use figure::{Corner, Figure};
pub(crate) use grid::{BLANK, OUT_OF_RANGE};
pub(crate) use phrase::{Phrase, Put, Spelled, written};
pub(crate) use shape::{MAX_SIDE, MIN_SIDE};
pub(crate) use solve::Solutions;
pub(crate) use verdict::BrokenUnits;
pub(crate) use wording::plain_cell;
