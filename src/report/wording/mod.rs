//! Which message says what. The rooms below know faults, reasons and reviews only as data.
//!
//! A type's `Worded` message is for teachers and pupils. Its `Display` is for report columns and the
//! command's errors: the English message, unless it must name an option or count from 0.

mod class;
mod fault;
mod hint;
mod homework;
mod list;
mod mistake;
mod obstacle;
mod paper;
mod program;
mod puzzle;
mod reason;
mod record;
mod refusal;
mod review;
mod spot;
mod unpacking;

pub(super) use class::{
    about, as_written, cells_as_written, corrected, left_out, part_problem, problems,
    problems_with, status_label, status_word,
};
pub(crate) use hint::{Step, steps};
pub(super) use hint::{hint_lines, nudge, technical_hint, technique_meaning, technique_name};
pub(super) use paper::from_one;
pub(super) use program::{build_report, failure, part_name, trial_report};
pub(super) use reason::{place_name, reason_lines, write_reasons};
pub(crate) use review::review_in;
