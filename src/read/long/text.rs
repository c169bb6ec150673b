//! A text of any length, read a block at a time and in flat memory.

use super::stencil::{Block, Hint, Shortcut, Skip};
use super::{Results, Step, Stepwise, Window};
use crate::read::{PassedOver, Sink};
use crate::unpack::Store;

pub(crate) struct LongText {
    window: Window,
    reader: Box<dyn Stepwise>,
    shortcut: Shortcut,
    passed_over: PassedOver,
}

/// What one block holds. Giving it to a sink needs no order.
#[derive(Default)]
pub(crate) struct BlockResults {
    parts: Vec<(Results, Option<Skip>)>,
    /// The text's last results.
    last: Option<Results>,
}

impl LongText {
    pub(in crate::read) fn new(window: Window, reader: Box<dyn Stepwise>) -> Box<LongText> {
        let (shortcut, passed_over) = (Shortcut::default(), PassedOver::default());
        Box::new(LongText { window, reader, shortcut, passed_over })
    }

    /// Where blocks can be fetched from, ahead of their turn.
    pub(crate) fn store(&self) -> Option<&Store> {
        self.window.store()
    }

    pub(crate) fn hint(&self) -> &Hint {
        self.shortcut.hint()
    }

    /// Reads a short text, with no shortcut.
    pub(crate) fn read_all(mut self: Box<Self>) -> Results {
        while !matches!(self.reader.step(&mut self.window), Step::End) {}
        self.reader.finish(self.window.error)
    }

    #[cfg(any(test, fuzzing))]
    pub(crate) fn read_plainly(mut self: Box<Self>) -> Results {
        self.reader.leave_fast_paths();
        self.read_all()
    }

    /// Makes the next block of what has arrived, and returns its length. It waits for no more of a
    /// slow writer's bytes than it must.
    pub(crate) fn next_block(&mut self, block: &mut Block) -> usize {
        let (reach, usual, start) =
            (self.hint().reach, self.hint().block_bytes(), self.window.position());
        self.window.peek(1);
        let has_more = self.window.peek_ready(2 * reach + 1).len() > 2 * reach;
        let is_last = !has_more && self.window.has_ended();
        let rest = self.window.rest();
        let bytes = &rest[..rest.len().min(usual + reach)];
        let length = if has_more { bytes.len() - reach } else { bytes.len() };
        let end = if is_last { u64::MAX } else { start + length as u64 };
        block.make_room(start..end, bytes.len()).copy_from_slice(bytes);
        length
    }

    /// Reads to the end of the block, and comes back unless that is the end of the text. Blocks
    /// must take their turns in order.
    pub(crate) fn read(
        mut self: Box<Self>,
        block: &mut Block,
    ) -> (BlockResults, Option<Box<LongText>>) {
        let mut found = BlockResults::default();
        while self.window.position() < block.end {
            let LongText { window, reader, shortcut, passed_over } = &mut *self;
            let position = window.position();
            if let Some(ahead) = block.ahead.take_if(|ahead| ahead.from == position) {
                for results in ahead.take_over(reader, window).into_iter().flatten() {
                    passed_over.add(results.passed_over);
                    found.parts.push((results, None));
                }
                shortcut.jump(window.position() - position);
                continue;
            }
            let skip = match shortcut.resume(window, block) {
                None => match reader.step(window) {
                    Step::Within => None,
                    Step::Seam(habits) => shortcut.at_seam(&**reader, habits, window, block),
                    Step::End => {
                        return (BlockResults { last: Some(self.finish()), ..found }, None);
                    }
                },
                skip => skip,
            };
            if let Some(skip) = skip {
                let before = reader.settle();
                passed_over.add(before.passed_over);
                passed_over.add(skip.passed_over());
                found.parts.push((before, Some(skip)));
            }
        }
        // A program that waits for its answer sends no note, and no further record.
        let finished = match self.window.rest().is_empty() && self.window.has_paused() {
            true => self.reader.take_all(),
            false => self.reader.take_finished(),
        };
        self.passed_over.add(finished.passed_over);
        found.parts.push((finished, None));
        let count = found.parts.iter().map(|(results, _)| results.readings.len()).sum();
        self.shortcut.note_readings(count, block.offset(block.end));
        (found, Some(self))
    }

    fn finish(mut self) -> Results {
        let last = self.reader.finish(self.window.error);
        self.passed_over.add(last.passed_over);
        Results { passed_over: self.passed_over, ..last }
    }
}

impl BlockResults {
    /// `block` is the one that it came from.
    pub(crate) fn give(self, file: &str, block: &Block, sink: &mut impl Sink) {
        for (results, skip) in self.parts {
            results.give(file, false, sink);
            if let Some(skip) = skip {
                skip.give(file, block, sink);
            }
        }
        if let Some(last) = self.last {
            last.give(file, true, sink);
        }
    }
}
