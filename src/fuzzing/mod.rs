//! What `tests/fuzz` runs on arbitrary bytes.

mod archives;
mod grade;
mod readers;
mod records;

pub use readers::run;
#[cfg(test)]
pub(crate) use readers::{read_in_blocks, read_plainly};
