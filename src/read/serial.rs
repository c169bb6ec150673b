//! Reading all of one input on the calling thread, with no file system: the plain twin of `batch`.

use super::{Block, Doorway, Entry, LongText, Rest, Sink};
use crate::unpack::{Bytes, Error, Unpacker};

/// Fills one sink after another, each with a bounded stretch of the input, and hands them to
/// `deliver`. It stops early only if that fails.
pub(crate) fn read_serially<S: Sink, E>(
    doorway: &Doorway,
    name: &str,
    bytes: Result<Bytes, Error>,
    new_sink: impl Fn() -> S,
    deliver: impl FnMut(S) -> Result<(), E>,
) -> Result<(), E> {
    let mut serial = Serial { doorway, new_sink, deliver };
    let rest = serial.stretch(|sink| doorway.open(Entry::named(name), bytes, sink))?;
    serial.work_through(rest, &mut Unpacker::default())
}

struct Serial<'a, N, D> {
    doorway: &'a Doorway,
    new_sink: N,
    deliver: D,
}

impl<S: Sink, E, N: Fn() -> S, D: FnMut(S) -> Result<(), E>> Serial<'_, N, D> {
    fn stretch<T>(&mut self, fill: impl FnOnce(&mut S) -> T) -> Result<T, E> {
        let mut sink = (self.new_sink)();
        let result = fill(&mut sink);
        (self.deliver)(sink).map(|()| result)
    }

    fn work_through(&mut self, rest: Option<Rest>, unpacker: &mut Unpacker) -> Result<(), E> {
        let doorway = self.doorway;
        match rest {
            None => {}
            Some(Rest::Members(members)) => {
                for index in 0..members.archive.entries.len() {
                    let rest =
                        self.stretch(|sink| doorway.open_member(&members, index, unpacker, sink))?;
                    self.work_through(rest, unpacker)?;
                }
            }
            Some(Rest::Pieces(mut pieces)) => {
                while let Some(rest) = self.stretch(|sink| pieces.advance(sink))? {
                    pieces = rest;
                }
            }
            Some(Rest::Pages(pages)) => {
                (0..pages.count())
                    .try_for_each(|index| self.stretch(|sink| pages.read(index, sink)))?;
            }
            Some(Rest::Text { name, text }) => self.read_text(&name, text)?,
        }
        Ok(())
    }

    fn read_text(&mut self, name: &str, text: Box<LongText>) -> Result<(), E> {
        let (mut rest, mut block) = (Some(text), Block::default());
        while let Some(mut text) = rest {
            text.next_block(&mut block);
            let haul;
            (haul, rest) = text.read(&mut block);
            self.stretch(|sink| haul.give(name, &block, sink))?;
        }
        Ok(())
    }
}
