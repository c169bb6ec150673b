//! A stretch of a long text, and the repeats in it. These are found before the block's turn comes
//! and checked after it has passed, so little has to be done in order.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::matcher::{Run, Stencil};
use super::repeats::{Repeats, may_be_suspect};
use crate::read::long::ahead::Ahead;
use crate::read::long::{Stepwise, Window};
use crate::unpack::Store;

pub(crate) const BLOCK_BYTES: usize = 256 << 10;
const MOST_READINGS: usize = 1_500;
const PAGE_BYTES: usize = 4096;
/// A search for repeats ends once it has missed so much, and half of all that it has seen.
const MOST_BYTES_MISSED: usize = 2 << 10;
const BYTES_BETWEEN_TRIALS: u64 = 32 << 20;

/// What the blocks so far have shown of those to come.
#[derive(Clone, Default)]
pub(crate) struct Hint {
    pub(super) stencil: Option<Arc<Stencil>>,
    /// Where some repeat started.
    pub(super) seam: u64,
    /// How many bytes past its end a block must see.
    pub reach: usize,
    /// How many bytes the last block took for each reading that it had to hold.
    pub(in crate::read::long) bytes_a_reading: Option<usize>,
    /// A reader at a seam and its lessons, where blocks are best read ahead.
    pub(in crate::read::long) model: Option<(Arc<dyn Stepwise>, u64)>,
}

impl Hint {
    /// A block, and its readings, are small enough to stay in a core's own cache until they are checked.
    pub(crate) fn block_bytes(&self) -> usize {
        let room = self.bytes_a_reading.map_or(BLOCK_BYTES, |it| it.saturating_mul(MOST_READINGS));
        room.clamp(BLOCK_BYTES / 16, BLOCK_BYTES).next_multiple_of(PAGE_BYTES).max(self.reach)
    }
}

/// A thread reuses one from block to block.
#[derive(Default)]
pub(crate) struct Block {
    buffer: Vec<u8>,
    /// In the buffer. They go on past `end`.
    bytes: Range<usize>,
    pub(in crate::read) start: u64,
    pub(in crate::read) end: u64,
    /// The one that `runs` fit.
    stencil: Option<Arc<Stencil>>,
    runs: VecDeque<Arc<Run>>,
    pub ahead: Option<Ahead>,
}

impl Block {
    /// Reads this part of a file, and looks for repeats in it.
    pub(crate) fn fetch(&mut self, store: &Store, part: Range<u64>, hint: &Hint) {
        let length = store.size.min(part.end + hint.reach as u64) - part.start;
        let end = if part.end < store.size { part.end } else { u64::MAX };
        let room = self.make_room(part.start..end, length as usize);
        // The text's reader will meet the same error, and report it in its place.
        if store.reader.read_exact_at(room, part.start).is_err() {
            self.bytes.end = self.bytes.start;
        }
        self.scout(hint);
        let length = |run: &Arc<Run>| run.end - run.anchors[0] as usize;
        let is_irregular = 4 * self.runs.iter().map(length).sum::<usize>() < 3 * self.bytes.len();
        // Now and then the text's own reader sees a whole block, in case that has a stencil.
        let is_a_trial = part.start % BYTES_BETWEEN_TRIALS < part.end - part.start;
        if let Some((model, lessons)) = hint.model.as_ref().filter(|_| is_irregular && !is_a_trial)
        {
            let own = self.bytes.start..self.bytes.start + self.offset(part.end);
            let mut window = Window::over_a_part(std::mem::take(&mut self.buffer), own, part.start);
            self.ahead = Ahead::read(&**model, *lessons, &mut window);
            self.buffer = window.into_bytes();
        }
    }

    /// It starts on a page, where the kernel copies fastest.
    pub(in crate::read) fn make_room(&mut self, part: Range<u64>, length: usize) -> &mut [u8] {
        if self.buffer.len() < length + PAGE_BYTES {
            self.buffer = vec![0; length + length / 8 + PAGE_BYTES];
        }
        let start = self.buffer.as_ptr().addr().wrapping_neg() % PAGE_BYTES;
        (self.bytes, self.start, self.end) = (start..start + length, part.start, part.end);
        self.runs.clear();
        self.ahead = None;
        &mut self.buffer[self.bytes.clone()]
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.bytes.clone()]
    }

    /// Where this position of the text is in [`Block::bytes`], or else their end.
    pub(in crate::read::long) fn offset(&self, position: u64) -> usize {
        (position - self.start).min(self.bytes.len() as u64) as usize
    }

    fn scout(&mut self, hint: &Hint) {
        self.stencil.clone_from(&hint.stencil);
        let Some(stencil) = &hint.stencil else { return };
        let (text, end) = (&self.buffer[self.bytes.clone()], self.offset(self.end));
        let sample = &stencil.pattern.sample;
        // Where nothing parts the grids, any row looks like a first one.
        let mut at = 0;
        if stencil.pattern.slots.is_empty() {
            let to_seam = i128::from(hint.seam) - i128::from(self.start);
            at = to_seam.rem_euclid(sample.len() as i128) as usize;
        }
        let mut missed = 0;
        while at < end && missed < MOST_BYTES_MISSED + at / 2 {
            let run = stencil.run(text, at, usize::MAX);
            at = run.end;
            self.runs.extend((!run.anchors.is_empty()).then(|| checked(run, stencil, text)));
            let next = memchr::memchr(sample[sample.len() - 1], &text[at..]);
            let length = next.map_or(text.len() - at, |length| length + 1);
            (at, missed) = (at + length.max(1), missed + length);
        }
    }

    /// The run that has a repeat at this position, if any, and the index of that repeat's anchor.
    pub(super) fn run_at(&mut self, stencil: &Arc<Stencil>, position: u64) -> (Arc<Run>, usize) {
        let offset = self.offset(position);
        while self.runs.front().is_some_and(|run| run.end <= offset) {
            self.runs.pop_front();
        }
        if !self.stencil.as_ref().is_some_and(|own| Arc::ptr_eq(own, stencil)) {
            (self.stencil, self.runs) = (Some(stencil.clone()), VecDeque::new());
        }
        if let Some(run) = self.runs.front() {
            let index = run.anchors.partition_point(|&anchor| (anchor as usize) < offset);
            if index % stencil.stride() == 0 && run.anchors.get(index) == Some(&(offset as u32)) {
                return (run.clone(), index);
            }
        }
        let run = checked(stencil.run(self.bytes(), offset, usize::MAX), stencil, self.bytes());
        self.runs.push_front(run.clone());
        (run, 0)
    }
}

/// Whether rows may be skipped depends on what they hold, so those are checked before their turn.
fn checked(run: Run, stencil: &Stencil, text: &[u8]) -> Arc<Run> {
    let repeats = Repeats { stencil, text, anchors: &run.anchors, first_line: 1, checked: &[] };
    let checked = if stencil.has_rows { repeats.check() } else { Vec::new() };
    let may_have_suspects = dispatch!(Level::new(), _ => {
        checked.iter().fold(false, |any, &found| any | may_be_suspect(found))
    });
    Arc::new(Run { checked, may_have_suspects, ..run })
}
