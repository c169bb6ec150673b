//! Marks become the files that an LMS takes back. The words in them come from `report`.

#[cfg(feature = "cli")]
pub(crate) mod autograder;
#[cfg(feature = "cli")]
mod earlier;
mod feedback;
mod gradebook;
mod letter_file;
mod zip;

#[cfg(feature = "cli")]
pub(crate) use earlier::Earlier;
pub(crate) use feedback::{Target, feedback_files};
pub(crate) use gradebook::{Filled, compare_marks, vet};
pub(crate) use letter_file::letter_file;
pub(crate) use zip::{write_sealed_zip, write_zip, write_zip_with_programs};
