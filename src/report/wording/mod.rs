//! Where faults, errors and reviews become sentences. The rooms below know them only as data.

mod fault;
mod grade;
mod puzzle;
mod record;
mod spot;
mod unpacking;

pub(crate) use grade::problems;
pub(super) use grade::{about, status_word};
