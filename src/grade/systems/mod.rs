//! What each LMS does its own way. A new one is a file here, and a line in `list.rs`.

mod blackboard;
mod brightspace;
mod brightspace_time;
mod canvas;
mod classroom;
mod github;
pub(crate) mod gradescope;
mod list;
mod moodle;
mod moodle_status;
mod response_columns;
mod response_times;
mod response_who;
mod responses;
mod system;
mod teams;
mod teams_tree;

pub use list::Layout;

pub(crate) use list::{any_may_read, any_names_a_student, detect, import, roster_formats};

#[cfg(test)]
mod tests;
