//! What the browser app asks of the library. The page keeps the [`Work`] and shows what it is told:
//! every rule, guess and sentence about marks is here.
//!
//! Start at `work.rs`: a class has pupils and homeworks, and each homework has one [`Marking`].
//! `marker.rs` marks one of those, and leaves a [`Summary`], of which `register.rs` makes the term's.

#![allow(missing_docs, reason = "only `web` calls it")]

mod assignment;
mod case;
mod checking;
mod decide;
mod decisions;
mod doubts;
mod grid_input;
mod guessing;
mod hand_back;
mod homework;
mod host;
mod kept_pages;
mod lists;
mod marker;
mod marking;
mod merging;
mod opening;
mod original;
mod overview;
mod pupils;
mod question;
mod read_cache;
mod register;
mod routing;
mod sorting;
mod summary;
mod trouble;
mod unclear;
mod upgrade;
mod work;

pub use crate::report::print::{Extent, Painter};
pub use case::Case;
pub use checking::{Checked, check};
pub use decide::Action;
pub use grid_input::{GridSource, puzzle_text, read_grid};
pub use hand_back::ClassFile;
pub use homework::{HomeworkFile, Made, Preview, homework_file, make_homework, preview};
pub use host::Host;
pub use lists::{ListView, class_list};
pub use marker::ClassMarker;
pub use marking::{SetPuzzles, check_full_marks, set_puzzles};
pub use opening::{Opened, open_work};
pub use original::Original;
pub use overview::Marks;
pub use pupils::{Joiner, with_list, with_pupil};
pub use question::{Reply, replied};
pub use register::{Register, Term, register, register_file};
pub use routing::{Added, CodedHomeworks};
pub use sorting::Arrivals;
pub use summary::Summarised;
pub use trouble::Trouble;
pub use unclear::{SettledCells, UnclearCells};
pub use work::{GridInput, ListInput, Marking, Order, Pupils, Source, Summary, Work};

#[cfg(test)]
mod tests;
