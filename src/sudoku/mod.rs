//! Sudoku itself: grids, puzzles, their rules, and the solver. Start reading at `check/`.

mod bits;
pub(crate) mod check;
mod draft;
mod explain;
pub(crate) mod generate;
mod grid;
mod place;
mod puzzle;
mod shape;
mod solve;
mod verdict;

pub use check::{blocks, check, check_against, columns, rows};
pub use draft::PuzzleError;
pub use grid::Grid;
pub use place::Place;
pub use puzzle::Puzzle;
pub use shape::{Cell, Shape, ShapeError};
pub use solve::{Change, Solver};
pub use verdict::{Status, Units, Verdict};

pub(crate) use bits::ones;
pub(crate) use check::{cages, check_answer};
pub(crate) use draft::{Diagonal, Draft, DraftCage};
pub(crate) use explain::{Explanation, drawn, spelled};
pub(crate) use grid::{BLANK, OUT_OF_RANGE};
pub(crate) use puzzle::Group;
pub(crate) use shape::{MAX_SIDE, MIN_SIDE};
pub(crate) use solve::Solutions;
