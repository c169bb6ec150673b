//! Reports on a graded class.

mod feedback;
mod figures;
mod formats;
mod page;
mod table;
mod text;

pub(crate) use feedback::{letter, naming_warning};
pub(crate) use formats::write;
