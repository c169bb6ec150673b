//! Joins the rooms into whole jobs. This is the library's front door, and the command's too.

mod answer;
mod checker;
mod grader;
mod grades;
mod input;
mod reporting;
mod setting;

pub use answer::{Answer, read};
pub use checker::Checker;
pub use grader::Grader;
pub use grades::Grades;
pub use input::Input;

pub(crate) use grader::grading_opener;
pub(crate) use reporting::Reporting;
pub(crate) use setting::{Masters, NewHomework, set_homework};
