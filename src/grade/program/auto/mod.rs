//! `--run auto`: from a student's files to the commands that build and run them, and to the way in
//! which the program takes its grid. Start at `plan.rs`.
//!
//! The source is read only to make offers: which file may be the start, and under which names the
//! grid may be looked for. Whether an offer was taken is seen by running the program, in `ways.rs`.
//! So a source that is misread ends in no score, and never in a wrong one.

mod languages;
mod lexer;
mod paths;
mod plan;
mod second_looks;
mod source;
mod ways;

pub(crate) use languages::tools_to_install;
pub(super) use plan::Plan;
pub(super) use second_looks::{asks_for_more, mixes_up_files};
pub(super) use ways::find_way;
