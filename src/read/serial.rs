//! Reading all of one input on the calling thread, with no file system: the plain twin of `batch`.

use super::{Block, Doorway, Entry, Fault, Reader, Rest, Sink};
use crate::unpack::{Bytes, Error, Stream, Unpacker, read_some};

/// Small enough to stay in a core's own cache between reading and checking.
pub(crate) const BLOCK_BYTES: usize = 256 << 10;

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
            Some(Rest::Text { name, source }) => self.read_text(&name, source.into_stream())?,
        }
        Ok(())
    }

    fn read_text(&mut self, name: &str, mut text: Stream) -> Result<(), E> {
        let notation = self.doorway.notation;
        let (mut reader, mut buffer) = (Reader::new(notation), vec![0; BLOCK_BYTES]);
        while !reader.has_stopped() {
            match read_some(&mut text, &mut buffer) {
                Ok(0) => break,
                Ok(count) => self.stretch(|sink| {
                    for readings in Block::split(&buffer[..count], notation).read(&mut reader) {
                        sink.readings(name, readings);
                    }
                })?,
                Err(error) => reader.stop(Fault::from(error)),
            }
        }
        self.stretch(|sink| sink.finish(name, reader.finish()))
    }
}
