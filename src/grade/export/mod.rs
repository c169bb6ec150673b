//! Marks become the files that an LMS takes back. The words in them come from `report`.

mod feedback;
mod gradebook;

pub(crate) use feedback::{Target, feedback_files, write_zip};
pub(crate) use gradebook::{filled_gradebook, review_differing_marks};
