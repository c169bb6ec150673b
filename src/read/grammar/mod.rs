//! Text becomes grids in two stages, which `reader` drives.
//!
//! 1. Each line is classified from its own bytes alone: `markup` and `words` take it apart, and
//!    `line` says what it is.
//! 2. `assembler` takes the lines in order. Rows gather in a `Stack`, which `divide` cuts into
//!    grids' worths for `settle`. Whatever is left over, and is grid-like, becomes a fault.

mod among_words;
mod assembler;
mod column;
mod divide;
mod drawn;
mod fast;
mod in_steps;
mod leftover;
mod line;
mod line_puzzles;
pub(super) mod markup;
mod net;
mod odd_blanks;
mod passed_over;
mod reader;
mod row;
mod row_line;
mod settle;
mod stack;
mod whole_grids;
pub(super) mod words;

pub(crate) use passed_over::PassedOver;
pub(crate) use reader::Reader;
pub(crate) use words::is_cell;

#[cfg(test)]
pub(super) mod tests;
