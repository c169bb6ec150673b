//! Where faults, errors and reviews become sentences. The rooms below know them only as data.

mod fault;
mod grade;
mod hint;
mod homework;
mod list;
mod mistake;
mod paper;
#[cfg(feature = "app")]
pub(crate) mod plain;
mod program;
mod puzzle;
mod record;
mod refusal;
mod spot;
mod unpacking;

pub(super) use grade::{
    about, as_written, cells_as_written, corrected, left_out, part_problem, problems,
    problems_with, status_word,
};
pub(super) use hint::{hint_line, nudge, technical_hint};
pub(crate) use homework::sharing_remarks;
pub(super) use paper::from_one;
pub(super) use program::{build_report, failure, part_name, trial_report};
