//! A reader of text that can be stopped between grids.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io;

use super::{Results, Window};
use crate::read::Reading;

pub(crate) trait Stepwise: Send + Sync {
    /// Reads a line, a record or a bounded piece of one.
    fn step(&mut self, window: &mut Window) -> Step;

    /// What is read so far, but for whatever later text may still change.
    fn take_finished(&mut self) -> Results;

    /// The same with what waits only for a note, or for later records to compare it with.
    fn take_all(&mut self) -> Results;

    /// At a seam that more of the same follows: all that is read so far.
    fn settle(&mut self) -> Results {
        self.take_all()
    }

    /// Those that have not been taken.
    fn readings(&mut self) -> &mut Vec<Reading>;

    /// If nothing is half read, a checksum of all that bears on how later text is read.
    fn state_at_rest(&self) -> Option<u64>;

    /// Where a grid or a record may start, in a text that is cut anywhere.
    fn likely_start(&self, bytes: &[u8]) -> Option<usize> {
        memchr::memchr(b'\n', bytes).map(|end| end + 1)
    }

    /// At a seam: a reader that would read on as this one does, from line 1.
    fn afresh(&self) -> Box<dyn Stepwise>;

    #[cfg(any(test, fuzzing))]
    fn leave_fast_paths(&mut self) {}

    /// The last results. `error` is why the text ended early.
    fn finish(self: Box<Self>, error: Option<io::Error>) -> Results;
}

/// How a reader goes about what follows a seam. While these stay the same, so does what it makes of
/// any text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Habits {
    /// Earlier grids wait on what follows, so nothing may be left out yet.
    pub is_waiting: bool,
    /// Only the count of their rows parts the grids, so each must be seen to be whole.
    pub is_counting_rows: bool,
    /// It changes whenever the reader learns something of the file.
    pub lessons: u64,
}

pub(crate) fn checksum(state: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(state)
}

pub(crate) enum Step {
    Within,
    /// A grid or a record has just ended, and more like it may be left out here.
    Seam(Habits),
    End,
}
