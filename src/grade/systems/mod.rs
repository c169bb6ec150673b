//! What each LMS does its own way. A new one is a file here, and a line in `list.rs`.

mod blackboard;
mod brightspace;
mod canvas;
mod list;
mod moodle;
mod system;

pub use list::Layout;

pub(crate) use list::{any_names_a_student, import, roster_formats};

#[cfg(test)]
mod tests;
