//! Reports on a graded class.

mod boards;
mod cases;
pub(super) mod feedback;
mod figures;
mod formats;
mod gradescope;
mod junit;
mod page;
mod table;
mod template;
mod text;

pub(crate) use feedback::{comment, letter, letter_warnings, result};
pub(crate) use formats::write;
pub(crate) use template::{corrections_file, corrections_template};
