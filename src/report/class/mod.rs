//! Reports on a graded class.

mod boards;
mod cases;
pub(super) mod feedback;
mod figures;
mod formats;
mod gradescope;
mod junit;
mod lessons;
mod page;
#[cfg(feature = "app")]
mod plain_table;
mod table;
mod template;
mod text;

pub(crate) use feedback::{comment, letter, letter_warnings, result};
pub(crate) use figures::by_name;
pub(crate) use formats::write;
#[cfg(feature = "app")]
pub(crate) use plain_table::{plain_table, teachers_result};
pub(crate) use template::{corrections_file, corrections_template};
