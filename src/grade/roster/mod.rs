//! Who is who? The class list is an LMS's gradebook export, or any table with a name, id or
//! email column.

mod columns;
mod doubts;
mod format;
mod holders;
mod lines;
mod matching;
mod maximum;
mod reading;
mod roll;

pub(crate) use columns::{Columns, GradeColumn, Standing, split_name};
pub(crate) use format::{Candidate, Formats, RosterFormat};
pub(crate) use holders::holders;
pub(crate) use lines::{Lines, Match};
pub(crate) use maximum::names_the_maximum;
pub(crate) use reading::{ColumnWanted, Roster};
pub(crate) use roll::Roll;

#[cfg(test)]
mod tests;
