//! What `tests/fuzz` runs on arbitrary bytes.

mod archives;
mod documents;
mod grade;
mod programs;
mod readers;
mod records;
mod repeats;

pub use readers::run;
#[cfg(test)]
pub(crate) use readers::{read_in_pieces, read_plainly};
#[cfg(test)]
pub(crate) use repeats::same_as_plain;
