//! Lines of text, and the rows of tables, become cells for the grid finder. Start at `reader.rs`.
//!
//! `markup` and `words` take a line apart, and `line` says what it is from that line alone.
//! `tables` does the same for a table, which a run of delimited lines may be too.

mod among_words;
mod drawn;
mod fast;
mod line;
mod markup;
mod numbers;
mod odd_blanks;
mod reader;
mod row_line;
mod tables;
mod whole_grids;
mod words;

pub(super) use fast::packed;
pub(super) use markup::normalized;
pub(crate) use reader::TextReader;
pub(super) use tables::{ShownRows, could_be_cells};
pub(super) use words::{Words, value_of};

#[cfg(test)]
pub(super) mod tests;
