//! A reading and a puzzle become an outcome. Checking, grading and the library all come here.

mod doubts;
mod in_bulk;
mod judging;
mod outcome;
mod outcomes;
mod tally;
mod wanted;

pub use outcome::Outcome;
pub use tally::Tally;

pub(crate) use judging::Judge;
pub(crate) use outcome::{AsRead, Fix, NoteCheck};
pub(crate) use outcomes::{Lines, Outcomes};
pub(crate) use tally::Occurrences;
pub(crate) use wanted::{Detail, Wanted};

#[cfg(test)]
mod tests;
