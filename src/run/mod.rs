//! Joins the rooms into whole jobs. This is the library's front door, and the command's too.

mod answer;
mod checker;
mod input;
mod reporting;

pub use answer::{Answer, read};
pub use checker::Checker;
pub use input::Input;

pub(crate) use reporting::Reporting;
