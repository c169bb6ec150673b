//! What the browser app asks of the library. The page keeps the [`Work`] and shows what it is told:
//! every rule, guess and sentence about marks is here. Start at `marker.rs`.

#![allow(missing_docs, reason = "only `web` calls it")]

mod case;
mod checking;
mod decide;
mod decisions;
mod doubts;
mod guessing;
mod hand_back;
mod homework;
mod host;
mod lists;
mod marker;
mod marking;
mod merging;
mod original;
mod overview;
mod question;
mod read_cache;
mod slate;
mod sorting;
mod trouble;
mod unclear;
mod upgrade;
mod work;

pub use crate::report::print::{Extent, Painter};
pub use case::Case;
pub use checking::{Checked, check};
pub use decide::Action;
pub use hand_back::ClassFile;
pub use homework::{HomeworkFile, Preview, class_list, homework_file, make_homework, preview};
pub use host::Host;
pub use lists::ListView;
pub use marker::ClassMarker;
pub use original::Original;
pub use overview::Marks;
pub use question::{Reply, replied};
pub use slate::{SlateSource, puzzle_text, read_slate};
pub use sorting::{Added, Arrivals, add};
pub use trouble::Trouble;
pub use unclear::{SettledCells, UnclearCells};
pub use work::{ClassWork, Order, SetHomework, Slate, Work};

#[cfg(test)]
mod tests;
