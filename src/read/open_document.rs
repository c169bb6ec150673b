//! A document, read a piece at a time so that its readings need not all be held.

use super::records::Fields;
use super::{Cause, Event, FaultKind, Notation, Piecewise, Reader, Sink};
use crate::unpack::document::{Document, Passage};

const PIECE_BYTES: usize = 64 << 10;

pub(crate) struct OpenDocument {
    name: String,
    reader: Reader,
    /// The last is the one being read.
    passages: Vec<Passage>,
    bytes_read: usize,
    has_picture: bool,
}

impl OpenDocument {
    pub(super) fn new(
        name: &str,
        document: Document,
        notation: Notation,
        _fields: &Fields,
        sink: &mut dyn Sink,
    ) -> Box<OpenDocument> {
        let Document { mut passages, has_picture, author } = document;
        if let Some(author) = author {
            sink.event(name, Event::Signed(Box::new(author)));
        }
        if has_picture {
            sink.event(name, Event::HasPicture);
        }
        passages.reverse();
        let (name, reader) = (name.to_owned(), Reader::new(notation));
        Box::new(OpenDocument { name, reader, passages, bytes_read: 0, has_picture })
    }

    fn finish(self, sink: &mut dyn Sink) {
        let (mut last, passed_over) = self.reader.finish();
        if let Err(fault) = &mut last[0].grid
            && fault.kind() == FaultKind::NoGrid
            && self.has_picture
        {
            *fault = Cause::OnlyPicture.fault();
        }
        sink.finish(&self.name, (last, passed_over));
    }
}

impl Piecewise for OpenDocument {
    fn advance(mut self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>> {
        let Some(passage) = self.passages.last() else {
            self.finish(sink);
            return None;
        };
        if self.bytes_read == 0 {
            self.reader.go_to_line(passage.first_line);
        }
        let rest = &passage.text.as_bytes()[self.bytes_read..];
        let piece = &rest[..rest.len().min(PIECE_BYTES)];
        self.reader.feed(piece, piece.len() == rest.len());
        self.bytes_read += piece.len();
        if piece.len() == rest.len() {
            self.passages.pop();
            self.bytes_read = 0;
        }
        sink.readings(&self.name, self.reader.take_finished().into());
        Some(self)
    }
}
