//! Reports on a graded class.

mod boards;
pub(super) mod feedback;
mod figures;
mod formats;
mod page;
mod table;
mod template;
mod text;

pub(crate) use feedback::{comment, letter, letter_warnings, result};
pub(crate) use formats::write;
pub(crate) use template::{corrections_file, corrections_template};
