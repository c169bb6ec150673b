//! Lines of text, and the rows of tables, become cells for the grid finder. Start at `reader`.
//!
//! `markup` and `words` take a line apart, and `line` says what it is from that line alone.
//! `tables` does the same for a table, which a run of delimited lines may be too. `frames`,
//! `plain_cells` and `prose` know the commonest lines sooner.

mod among_words;
mod drawn;
mod frames;
mod line;
mod markup;
mod numbers;
mod odd_blanks;
mod plain_cells;
mod prose;
mod reader;
mod row_line;
mod tables;
mod whole_grids;
mod words;

pub(super) use markup::normalized;
pub(super) use plain_cells::packed;
pub(crate) use reader::TextReader;
pub(super) use tables::{ShownRows, could_be_cells};
pub(super) use words::{Words, value_of};

#[cfg(test)]
pub(super) mod tests;
