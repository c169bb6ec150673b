//! Who is who? The class list is an LMS's gradebook export, or any table with a name, id or
//! email column.

mod columns;
mod doubts;
mod format;
mod lines;
mod matching;
mod reading;

pub(crate) use columns::{Columns, GradeColumn, Standing, split_name};
pub(crate) use format::{Candidate, RosterFormat};
pub(crate) use lines::{Lines, Match};
pub(crate) use reading::{ColumnWanted, Formats, Roster};

#[cfg(test)]
mod tests;
