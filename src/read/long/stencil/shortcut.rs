//! When to learn a stencil, and which repeats the text's reader need not see.

use std::ops::Range;
use std::sync::Arc;

use super::block::{Block, Hint};
use super::matcher::{MARGIN_BYTES, Run, Stencil};
use super::probe::Prober;
use super::repeats::Repeats;
use super::{locate, widen};
use crate::read::long::{Habits, Stepwise, Window};
use crate::read::{Event, PassedOver, Sink};

/// After this many repeats, the reader is in the state that each further one leaves it in.
const LEADING_REPEATS: u8 = 2;
/// A repeat may be a puzzle and its solution, or a few grids more.
const MOST_SEAMS_IN_A_REPEAT: usize = 4;
/// A stencil is faster still, so it gets its chance first.
const SEAMS_BEFORE_READING_AHEAD: u64 = 24;
const MOST_SAMPLE_BYTES: usize = 8 << 10;
/// Probing may read this much, and then a share of the text, so that it never costs much.
const FREE_PROBING_BYTES: u64 = 512 << 10;
const SHARE_OF_READ: u64 = 4;
const SHARE_OF_SKIPPED: u64 = 64;
/// Where blocks are read ahead, no stencil has been found so far.
const SHARE_OF_READ_AHEAD: u64 = 512;

#[derive(Default)]
pub(crate) struct Shortcut {
    hint: Hint,
    /// Where the repeat ends that the reader is in.
    awaited: u64,
    /// How many repeats it has just read.
    streak: u8,
    /// Where the last skip ended. Another may start there.
    skipped_to: Option<u64>,
    /// As the reader said at its last seam.
    habits: Habits,
    /// Since the last repeat that fitted.
    seams: Vec<u64>,
    /// Since the reader last learned something.
    plain_seams: u64,
    bytes_skipped: u64,
    bytes_read_ahead: u64,
    spent_on_learning: u64,
    spent_on_widening: u64,
}

/// Repeats that the reader has not seen.
pub(crate) struct Skip {
    stencil: Arc<Stencil>,
    run: Arc<Run>,
    /// Which of its repeats.
    taken: Range<usize>,
    first_line: u64,
}

impl Shortcut {
    pub(crate) fn hint(&self) -> &Hint {
        &self.hint
    }

    pub(crate) fn note_readings(&mut self, count: usize, bytes: usize) {
        self.hint.bytes_a_reading = bytes.checked_div(count);
    }

    /// Goes on where the last block's skip ended, if the reader has not moved since.
    pub(crate) fn resume(&mut self, window: &mut Window, block: &mut Block) -> Option<Skip> {
        self.skipped_to.filter(|&position| position == window.position())?;
        self.skip(window, block)
    }

    /// Moves the window past whatever the reader, which is at a seam, can do without.
    pub(crate) fn at_seam(
        &mut self,
        reader: &dyn Stepwise,
        habits: Habits,
        window: &mut Window,
        block: &mut Block,
    ) -> Option<Skip> {
        let position = window.position();
        if std::mem::replace(&mut self.habits, habits).lessons != habits.lessons {
            (self.hint.stencil, self.hint.model, self.awaited, self.plain_seams) =
                (None, None, 0, 0);
        }
        self.plain_seams += 1;
        if self.plain_seams == SEAMS_BEFORE_READING_AHEAD && !habits.is_counting_rows {
            self.hint.model = Some((reader.afresh().into(), habits.lessons));
        } else if habits.is_counting_rows {
            (self.hint.model, self.plain_seams) = (None, 0);
        }
        if position < self.awaited {
            return None;
        }
        self.streak = if position == self.awaited { self.streak.saturating_add(1) } else { 0 };
        if self.streak >= LEADING_REPEATS
            && !habits.is_waiting
            && let Some(skip) = self.skip(window, block)
        {
            return Some(skip);
        }
        let mut prober = Prober::new(reader);
        let text = &block.bytes()[block.offset(position)..];
        match self.fit(text).or_else(|| self.widen(text, position, &mut prober)) {
            Some(length) => {
                self.awaited = position + length as u64;
                self.seams.clear();
            }
            None => self.learn(position, block, Prober::new(reader)),
        }
        None
    }

    /// So many bytes have been read ahead.
    pub(crate) fn jump(&mut self, bytes: u64) {
        (self.bytes_read_ahead, self.streak, self.awaited) = (self.bytes_read_ahead + bytes, 0, 0);
        self.seams.clear();
    }

    fn fit(&self, text: &[u8]) -> Option<usize> {
        Some(self.hint.stencil.as_ref()?.run(text, 0, 1).end).filter(|&length| length > 0)
    }

    fn can_afford(&self, spent: u64, position: u64) -> bool {
        let read = position - self.bytes_skipped - self.bytes_read_ahead;
        let shares = read / SHARE_OF_READ
            + self.bytes_skipped / SHARE_OF_SKIPPED
            + self.bytes_read_ahead / SHARE_OF_READ_AHEAD;
        spent < FREE_PROBING_BYTES + shares
    }

    fn widen(&mut self, text: &[u8], position: u64, prober: &mut Prober) -> Option<usize> {
        // A layout that has changed for good is learned anew.
        if self.seams.len() > 1 || !self.can_afford(self.spent_on_widening, position) {
            return None;
        }
        let pattern = widen::widened(&self.hint.stencil.as_ref()?.pattern, text, prober);
        self.spent_on_widening += prober.bytes_read as u64;
        self.hint.stencil = Some(Arc::new(Stencil::new(pattern?)));
        self.fit(text)
    }

    fn learn(&mut self, position: u64, block: &Block, mut prober: Prober) {
        self.seams.retain(|&seam| seam >= block.start);
        self.seams.push(position);
        if self.seams.len() <= 2 * MOST_SEAMS_IN_A_REPEAT {
            return;
        }
        let seams = Vec::from_iter(self.seams.drain(..).rev().map(|seam| block.offset(seam)));
        if !self.can_afford(self.spent_on_learning, position) {
            return;
        }
        let between = |to: usize, from: usize| &block.bytes()[seams[from]..seams[to]];
        let repeats = |&count: &usize| {
            let last = between(0, count);
            (1..=MOST_SAMPLE_BYTES).contains(&last.len())
                && (count..=seams.len() - 1 - count)
                    .step_by(count)
                    .all(|to| frame(between(to, to + count)).eq(frame(last)))
        };
        let count = (1..=MOST_SEAMS_IN_A_REPEAT).find(repeats);
        if let Some(pattern) = count.and_then(|it| locate::pattern_of(between(0, it), &mut prober))
        {
            self.hint.stencil = Some(Arc::new(Stencil::new(pattern)));
            self.hint.reach = self.reach();
        }
        let compared = MOST_SEAMS_IN_A_REPEAT * (seams[0] - seams[seams.len() - 1]);
        self.spent_on_learning += (prober.bytes_read + compared) as u64;
    }

    fn reach(&self) -> usize {
        let Some(pattern) = self.hint.stencil.as_ref().map(|it| &it.pattern) else { return 0 };
        // What fills a slot may be longer than in the sample.
        3 * (pattern.sample.len() + 16 * pattern.slots.len()) + MARGIN_BYTES
    }

    /// The last repeat of a run is left to the reader, since a note may follow it.
    fn skip(&mut self, window: &mut Window, block: &mut Block) -> Option<Skip> {
        let (stencil, position) = (self.hint.stencil.clone()?, window.position());
        (self.hint.seam, self.hint.reach) = (position, self.reach());
        let ((run, first), stride) = (block.run_at(&stencil, position), stencil.stride());
        let (anchors, end) = (&run.anchors[first..], block.offset(block.end));
        let in_block = anchors.partition_point(|&anchor| (anchor as usize) < end).div_ceil(stride);
        let taken = first / stride..first / stride + (in_block + 1).min(anchors.len() / stride);
        let mut skip = Skip { stencil, run, taken, first_line: window.line };
        let repeats = skip.repeats(block);
        let suspect = (0..if skip.run.may_have_suspects { repeats.checked.len() } else { 0 })
            .find(|&at| repeats.is_suspect(at, self.habits.is_counting_rows));
        let sound = suspect.map_or(skip.taken.len(), |at| at / skip.stencil.pattern.answers.len());
        skip.taken.end = skip.taken.start + sound.checked_sub(1).filter(|&count| count > 0)?;
        let target = block.start + u64::from(skip.run.anchors[skip.taken.end * stride]);
        window.jump(target, skip.first_line + skip.count() * skip.stencil.pattern.lines);
        self.bytes_skipped += target - position;
        (self.skipped_to, self.streak, self.awaited) = (Some(target), 0, 0);
        Some(skip)
    }
}

/// What is left of a text without its cells, words and numbers.
fn frame(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| b"\n\"[]{}|+".contains(byte))
}

impl Skip {
    fn count(&self) -> u64 {
        self.taken.len() as u64
    }

    fn repeats<'a>(&'a self, block: &'a Block) -> Repeats<'a> {
        let Skip { stencil, run, taken, first_line } = self;
        let of_each = |count: usize| taken.start * count..taken.end * count;
        let checked = run.checked.get(of_each(stencil.pattern.answers.len())).unwrap_or_default();
        let anchors = &run.anchors[of_each(stencil.stride())];
        Repeats { stencil, text: block.bytes(), anchors, first_line: *first_line, checked }
    }

    pub(crate) fn passed_over(&self) -> PassedOver {
        self.stencil.pattern.passed_over_in(self.count(), self.first_line)
    }

    pub(crate) fn give(&self, file: &str, block: &Block, sink: &mut impl Sink) {
        let (stencil, first_line) = (&*self.stencil, self.first_line);
        sink.readings(file, self.repeats(block).into());
        for offset in &stencil.pattern.several_answers {
            for repeat in 0..self.count() {
                let line = first_line + repeat * stencil.pattern.lines + offset;
                sink.event(file, Event::SeveralAnswers(line));
            }
        }
    }
}
