//! Bytes become text, documents and the entries of archives. Nothing here knows Sudoku.

pub(crate) mod archive;
pub(crate) mod content;
pub(crate) mod document;
mod error;
mod filter;
mod guard;
pub(crate) mod inflate;
mod limits;

pub(crate) use error::{Binary, Container, Damage, Error};
pub(crate) use filter::Filter;
pub(crate) use guard::{panic_is_expected, surviving_panics};
pub(crate) use limits::{MAX_DEPTH, MAX_LINE_BYTES, MAX_RATIO, MAX_WHOLE_BYTES, read_whole};
