//! Marks become the files that an LMS takes back. The words in them come from `report`.

#[cfg(feature = "cli")]
pub(crate) mod autograder;
mod feedback;
mod gradebook;
mod letter_file;
mod zip;

pub(crate) use feedback::{Target, feedback_files};
pub(crate) use gradebook::{compare_marks, filled_gradebook, vet};
pub(crate) use letter_file::letter_file;
pub(crate) use zip::{write_zip, write_zip_with_programs};
