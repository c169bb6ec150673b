//! A reader of text that can be stopped between grids.

use std::io;

use super::{Results, Window};

pub(crate) trait Stepwise: Send {
    /// Reads a line, a record or a bounded piece of one.
    fn step(&mut self, window: &mut Window) -> Step;

    /// What is read so far, but for whatever later text may still change.
    fn take_finished(&mut self) -> Results;

    /// At a seam that more of the same follows: all that is read so far.
    fn settle(&mut self) -> Results;

    /// At a seam: a reader that would read on as this one does, from line 1.
    fn afresh(&self, line: u64) -> Box<dyn Stepwise>;

    /// The last results. `error` is why the text ended early.
    fn finish(self: Box<Self>, error: Option<io::Error>) -> Results;
}

pub(crate) enum Step {
    Within,
    /// A grid or a record has just ended. With a leeway, text may be left out here.
    Seam(Option<Leeway>),
    End,
}

/// How many repeats of one layout a reader can do without, and be none the wiser.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leeway {
    /// Any multiple of this many,
    pub group: usize,
    /// so long as it reads this many more after them.
    pub kept: usize,
}

impl Leeway {
    /// The last one may be followed by a note.
    pub(crate) const ALL_BUT_THE_LAST: Leeway = Leeway { group: 1, kept: 1 };
}
