//! The class list: an LMS's gradebook export, or the teacher's own. `reading` takes the file,
//! `roll` asks `people` who each sender is, and `joining` joins their work to the list.

mod columns;
mod format;
mod joining;
mod maximum;
mod reading;
mod roll;
mod rows;

pub(crate) use columns::{Columns, GradeColumn};
pub(crate) use format::{Candidate, Formats, RosterFormat};
pub(crate) use reading::{ColumnWanted, Roster};
pub(crate) use roll::Roll;

#[cfg(test)]
mod tests;
