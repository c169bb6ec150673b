//! Dealing a puzzle to each student, and the file that remembers who got which.

mod dealing;
mod limits;
mod reading;
mod remarks;
mod stored;
mod writing;

pub(crate) use dealing::{Takers, Tier, deal};
pub(crate) use limits::{MOST_FILE_BYTES, is_too_large, most_puzzles};
#[cfg(feature = "cli")]
pub(crate) use reading::is_an_assignment;
pub(crate) use reading::read;
#[cfg(any(test, fuzzing))]
pub(crate) use reading::read_unchecked;
pub(crate) use remarks::{Remark, remarks};
pub(crate) use writing::write;

#[cfg(test)]
pub(crate) mod tests;
#[cfg(feature = "app")]
pub(crate) use dealing::tell_namesakes_apart;
