//! Reading all of one input on the calling thread, with no file system: the plain twin of `batch`.

use std::ops::Range;

use super::{Block, Entry, LongText, Opener, Pending, Sink};
use crate::unpack::{Bytes, Container, Damage, Error, Unpacker};

/// A file, or a page of one, that is about to be read.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub name: &'a str,
    pub page: Option<usize>,
    /// How much of the input has been read, from 0 to 1.
    pub done: f64,
}

/// Fills one sink after another, each with a bounded stretch of the input, and hands them to
/// `deliver`. It stops early only if that fails.
///
/// Where a panic cannot be caught, the caller must start again, and `may_take` must then refuse the
/// step that panicked. That step gets the fault that a caught panic would have given it.
pub(crate) fn read_serially<S: Sink, E>(
    opener: &Opener,
    entry: Entry,
    bytes: Result<Bytes, Error>,
    may_take: &dyn Fn(Step) -> bool,
    new_sink: impl Fn() -> S,
    mut deliver: impl FnMut(S) -> Result<(), E>,
) -> Result<(), E> {
    let (new_sink, deliver) = (&new_sink, &mut deliver);
    let mut serial = Serial { opener, may_take, new_sink, deliver, unpacker: Unpacker::default() };
    serial.read(entry.name, 0.0..1.0, |sink, _| opener.open(entry, bytes, sink))
}

struct Serial<'a, S, E> {
    opener: &'a Opener,
    may_take: &'a dyn Fn(Step) -> bool,
    new_sink: &'a dyn Fn() -> S,
    deliver: &'a mut dyn FnMut(S) -> Result<(), E>,
    unpacker: Unpacker,
}

impl<S: Sink, E> Serial<'_, S, E> {
    fn stretch<T>(&mut self, fill: impl FnOnce(&mut S, &mut Unpacker) -> T) -> Result<T, E> {
        let mut sink = (self.new_sink)();
        let result = fill(&mut sink, &mut self.unpacker);
        (self.deliver)(sink).map(|()| result)
    }

    /// `share` is this file's of the whole input.
    fn read(
        &mut self,
        name: &str,
        share: Range<f64>,
        open: impl FnOnce(&mut S, &mut Unpacker) -> Option<Pending>,
    ) -> Result<(), E> {
        if !(self.may_take)(Step { name, page: None, done: share.start }) {
            let error = Container::File.damaged(Damage::ReaderPanicked);
            return self.stretch(|sink, _| sink.fail(name, error));
        }
        match self.stretch(open)? {
            Some(rest) => self.work_through(name, share, rest),
            None => Ok(()),
        }
    }

    fn work_through(&mut self, name: &str, share: Range<f64>, rest: Pending) -> Result<(), E> {
        let opener = self.opener;
        let after = |done: usize, count: usize| {
            share.start + (share.end - share.start) * done as f64 / count as f64
        };
        match rest {
            Pending::Members(members) => {
                let count = members.archive.entries.len();
                for index in 0..count {
                    self.read(
                        &members.full_name(index),
                        after(index, count)..after(index + 1, count),
                        |sink, unpacker| opener.open_member(&members, index, unpacker, sink),
                    )?;
                }
            }
            Pending::Pieces(mut pieces) => {
                while let Some(rest) = self.stretch(|sink, _| pieces.advance(sink))? {
                    pieces = rest;
                }
            }
            Pending::Pages(pages) => {
                for index in 0..pages.count() {
                    let step = Step { name, page: Some(index), done: after(index, pages.count()) };
                    match (self.may_take)(step) {
                        true => self.stretch(|sink, _| pages.read(index, sink))?,
                        false => self.stretch(|sink, _| pages.give_up(index, sink))?,
                    }
                }
            }
            Pending::Text { name, text } => self.read_text(&name, text)?,
        }
        Ok(())
    }

    fn read_text(&mut self, name: &str, text: Box<LongText>) -> Result<(), E> {
        let (mut rest, mut block) = (Some(text), Block::default());
        while let Some(mut text) = rest {
            text.next_block(&mut block);
            let results;
            (results, rest) = text.read(&mut block);
            self.stretch(|sink, _| results.give(name, &block, sink))?;
        }
        Ok(())
    }
}
