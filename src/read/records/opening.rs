//! Where a text turns off to be read as records.

use std::io::{self, Cursor, Read};

use super::Fields;
use super::detect::{Kind, detect, is_plainly_a_grid};
use super::json::JsonFile;
use super::table::TableFile;
use crate::read::{Event, Notation, PassedOver, Piecewise, Reading, Readings, Sink};
use crate::unpack::{HEAD_BYTES, Source, Stream, decode, read_some};

pub(crate) enum Opened {
    Records(Box<dyn Piecewise>),
    /// For the grammar, from its first byte.
    Plain(Source),
}

/// `None` leaves the text to the grammar.
#[inline]
pub(crate) fn open_short(
    name: &str,
    text: &[u8],
    notation: Notation,
    fields: &Fields,
) -> Option<Box<dyn Piecewise>> {
    if is_plainly_a_grid(text, fields) {
        return None;
    }
    let is_utf16 = matches!(text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let decoded = is_utf16.then(|| decode(text));
    let text = decoded.as_ref().map_or(text, |decoded| decoded.as_bytes());
    let kind = detect(text, true, notation, fields).filter(|kind| !matches!(kind, Kind::Plain))?;
    Some(start(kind, name, Box::new(Cursor::new(text.to_vec())), notation, fields))
}

/// All the readings of a text that is in hand, or `None` if it is for the grammar.
pub(crate) fn read_records(
    text: &[u8],
    notation: Notation,
    fields: &Fields,
) -> Option<Vec<Reading>> {
    let (mut pieces, mut all) = (open_short("", text, notation, fields)?, Collected(Vec::new()));
    while let Some(rest) = pieces.advance(&mut all) {
        pieces = rest;
    }
    Some(all.0)
}

pub(crate) fn open_long(name: &str, source: Source, notation: Notation, fields: &Fields) -> Opened {
    let (store, mut stream) = match source {
        Source::Stored(store) => (Some(store.clone()), Source::Stored(store).into_stream()),
        Source::Streamed(stream) => (None, stream),
    };
    let (mut head, mut count, mut end) = (vec![0; HEAD_BYTES], 0, None);
    let kind = loop {
        match read_some(&mut stream, &mut head[count..]) {
            Ok(more @ 1..) => count += more,
            ended => end = Some(Ended(ended.err())),
        }
        let text = &head[..count];
        let is_whole = end.is_some() || count == HEAD_BYTES;
        if is_plainly_a_grid(text, fields) {
            break Kind::Plain;
        } else if let Some(kind) = detect(text, is_whole, notation, fields) {
            break kind;
        }
    };
    head.truncate(count);
    let rest = end.map_or(stream, |end| Box::new(end));
    let all = Box::new(Cursor::new(head).chain(rest));
    match kind {
        Kind::Plain => Opened::Plain(store.map_or(Source::Streamed(all), Source::Stored)),
        kind => Opened::Records(start(kind, name, all, notation, fields)),
    }
}

fn start(
    kind: Kind,
    name: &str,
    text: Stream,
    notation: Notation,
    fields: &Fields,
) -> Box<dyn Piecewise> {
    match kind {
        Kind::Table(header) => Box::new(TableFile::new(name, text, header, notation)),
        Kind::Lacking(reading) => Box::new(Refusal { name: name.to_owned(), reading }),
        Kind::Json | Kind::Plain => Box::new(JsonFile::new(name, text, notation, fields)),
    }
}

/// Stands for a stream that has ended, perhaps with an error that is still to be told.
struct Ended(Option<io::Error>);

impl Read for Ended {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

struct Collected(Vec<Reading>);

impl Sink for Collected {
    fn readings(&mut self, _: &str, readings: Readings) {
        readings.for_each(|reading| self.0.push(reading));
    }

    fn event(&mut self, _: &str, _: Event) {}
}

struct Refusal {
    name: String,
    reading: Reading,
}

impl Piecewise for Refusal {
    fn advance(self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>> {
        sink.finish(&self.name, (vec![self.reading], PassedOver::default()));
        None
    }
}
