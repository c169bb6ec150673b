//! Text becomes grids: `words` splits a line, `line` says what it is, `assembler` joins rows,
//! and `reader` drives the three.

mod assembler;
mod block;
mod fast;
mod line;
mod passed_over;
mod reader;
mod row;
mod stray;
mod whole_grids;
pub(super) mod words;

pub(crate) use block::Block;
pub(crate) use fast::Table;
pub(crate) use passed_over::PassedOver;
pub(crate) use reader::Reader;
pub(crate) use words::is_cell;

#[cfg(test)]
mod tests;
