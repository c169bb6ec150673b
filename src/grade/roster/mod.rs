//! Who is who? The class list is an LMS's gradebook export, or any CSV with a name or id column.

mod columns;
mod format;
mod lines;
mod matching;
mod reading;
mod sheet;

pub(crate) use columns::{Columns, GradeColumn};
pub(crate) use format::{Candidate, RosterFormat};
pub(crate) use lines::{Lines, Match, name_key};
pub(crate) use reading::{ColumnWanted, Roster};
pub(crate) use sheet::{Sheet, first_number};

#[cfg(test)]
mod tests;
