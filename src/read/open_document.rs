//! A document, read a piece at a time so that its readings need not all be held.

use std::mem::{replace, take};
use std::ops::Range;
use std::vec::IntoIter;

use super::records::Fields;
use super::tables::{self, Locator, Piece, RecordRows};
use super::{
    Cause, Event, FaultKind, Miss, Notation, PassedOver, Piecewise, Reader, Reading, Sink,
};
use crate::unpack::document::{Document, Part, Section};

const PIECE_BYTES: usize = 64 << 10;
const RECORDS_AT_ONCE: usize = 500;
const MOST_PICTURES_READ: usize = 40;

/// There is no [`Miss`] for a picture that cannot be decoded.
pub(super) type ReadPicture = Box<dyn Fn(&[u8]) -> Result<Vec<Reading>, Option<Miss>> + Send>;

pub(crate) struct OpenDocument {
    name: String,
    notation: Notation,
    fields: Fields,
    has_picture: bool,
    pictures: Vec<Vec<u8>>,
    read_picture: ReadPicture,
    names_sheets: bool,
    sections: IntoIter<Section>,
    /// What is left of the open section. The last is the one being read.
    pieces: Vec<Piece>,
    bytes_read: usize,
    locator: Locator,
    /// The open section's lines whose cells hold a value each, in order.
    lines_of_cells: Vec<Range<u64>>,
    reader: Reader,
    reader_has_given: bool,
    has_given: bool,
    has_full_grid: bool,
    /// The file's one reading, if nothing else in it gives any.
    why_no_grid: Option<Reading>,
    passed_over: PassedOver,
}

impl OpenDocument {
    pub(super) fn new(
        name: &str,
        document: Document,
        notation: Notation,
        fields: &Fields,
        read_picture: ReadPicture,
        sink: &mut dyn Sink,
    ) -> Box<OpenDocument> {
        let missing = tables::missing_field(&document, notation, fields);
        let Document { mut sections, has_picture, pictures, author } = document;
        if let Some(author) = author {
            sink.event(name, Event::Signed(Box::new(author)));
        }
        for part in sections.iter_mut().flat_map(|section| &mut section.parts) {
            if let Part::Table(table) = part {
                RecordRows::lift_filter(table, notation);
            }
        }
        let mut open = Box::new(OpenDocument {
            name: name.to_owned(),
            notation,
            fields: fields.clone(),
            has_picture,
            pictures,
            read_picture,
            has_full_grid: false,
            names_sheets: sections.iter().any(|section| section.sheet != sections[0].sheet),
            sections: sections.into_iter(),
            pieces: Vec::new(),
            bytes_read: 0,
            locator: Locator::default(),
            lines_of_cells: Vec::new(),
            reader: Reader::new(notation),
            reader_has_given: false,
            has_given: false,
            why_no_grid: None,
            passed_over: PassedOver::default(),
        });
        open.give(missing, sink);
        open
    }

    /// Returns the piece if some of it is left.
    fn read(&mut self, piece: Piece, sink: &mut dyn Sink) -> Option<Piece> {
        match piece {
            Piece::Lines(lines) => {
                if self.bytes_read == 0 {
                    self.reader.feed(&[], lines.stand_alone);
                    self.reader.go_to_line(lines.first_line);
                    self.lines_of_cells.extend(lines.has_a_value_a_cell.then(|| lines.range()));
                }
                let rest = &lines.text.as_bytes()[self.bytes_read..];
                let is_end = rest.len() <= PIECE_BYTES;
                self.reader.feed(&rest[..rest.len().min(PIECE_BYTES)], is_end && lines.stand_alone);
                self.bytes_read = if is_end { 0 } else { self.bytes_read + PIECE_BYTES };
                let readings = self.reader.take_finished();
                self.reader_has_given |= !readings.is_empty();
                self.give_placed(readings, None, sink);
                (!is_end).then_some(Piece::Lines(lines))
            }
            Piece::Broken { first_line, line, column, cause } => {
                self.finish_reader(sink);
                let reading = Reading::new(Some(first_line), Err(cause.at(line)));
                self.give_placed(vec![reading], column, sink);
                None
            }
            Piece::Records(mut records) => {
                self.finish_reader(sink);
                for _ in 0..RECORDS_AT_ONCE {
                    let (line, mut readings) = records.next(self.notation)?;
                    if readings.len() > 1 {
                        sink.event(&self.name, Event::SeveralAnswers(line));
                    }
                    readings.iter_mut().for_each(|reading| self.locator.place(reading, None));
                    self.give(readings, sink);
                }
                Some(Piece::Records(records))
            }
        }
    }

    /// Gives what the reader still holds, and starts a new one.
    fn finish_reader(&mut self, sink: &mut dyn Sink) {
        let (mut last, passed_over) =
            replace(&mut self.reader, Reader::new(self.notation)).finish();
        let first_line = self.locator.own_line(passed_over.first_line);
        self.passed_over.add(PassedOver { first_line, ..passed_over });

        let has_given = replace(&mut self.reader_has_given, false);
        if let [only @ Reading { line: None, .. }] = &mut last[..]
            && !has_given
            && telling(only) > 0
        {
            self.locator.renumber(only);
            self.locator.place(only, None);
            only.sheet = None;
            if self.why_no_grid.as_ref().map_or(0, telling) < telling(only) {
                self.why_no_grid = last.pop();
            }
        } else {
            self.give_placed(last, None, sink);
        }
    }

    fn give_placed(
        &mut self,
        mut readings: Vec<Reading>,
        column: Option<u32>,
        sink: &mut dyn Sink,
    ) {
        for reading in &mut readings {
            if reading.line.is_some_and(|line| self.is_of_cells(line)) {
                tables::refuse_labels(reading);
            }
            self.locator.renumber(reading);
            self.locator.place(reading, column);
        }
        self.give(readings, sink);
    }

    fn is_of_cells(&self, line: u64) -> bool {
        let before = self.lines_of_cells.partition_point(|lines| lines.start <= line);
        self.lines_of_cells[..before].last().is_some_and(|lines| lines.contains(&line))
    }

    fn give(&mut self, readings: Vec<Reading>, sink: &mut dyn Sink) {
        if !readings.is_empty() {
            self.has_given = true;
            self.has_full_grid |= readings.iter().any(is_full);
            sink.readings(&self.name, readings.into());
        }
    }

    /// Beside a typed answer, a picture is likely the puzzle, and is only said to be there.
    fn read_pictures(&mut self, sink: &mut dyn Sink) -> Option<Miss> {
        let pictures = if self.has_full_grid { Vec::new() } else { take(&mut self.pictures) };
        let mut are_all_full = (1..=MOST_PICTURES_READ).contains(&pictures.len());
        let mut why_none = None;
        for picture in pictures.into_iter().take(MOST_PICTURES_READ) {
            let readings = (self.read_picture)(&picture).unwrap_or_else(|miss| {
                if matches!(why_none, None | Some(Miss::NoGrid)) {
                    why_none = miss;
                }
                Vec::new()
            });
            are_all_full &= readings.iter().any(is_full);
            self.give(readings, sink);
        }
        if self.has_picture && !are_all_full {
            sink.event(&self.name, Event::HasPicture);
        }
        why_none
    }

    fn finish(mut self, sink: &mut dyn Sink) {
        let miss = self.read_pictures(sink);
        let mut last = self.why_no_grid.filter(|_| !self.has_given);
        if let Some(Reading { grid: Err(fault), .. }) = &mut last
            && fault.kind() == FaultKind::NoGrid
            && self.has_picture
        {
            *fault = miss.map_or(Cause::OnlyPicture, Cause::Picture).fault();
        }
        let passed_over = Some(self.passed_over).filter(|it| it.lines > 0).unwrap_or_default();
        sink.finish(&self.name, (Vec::from_iter(last), passed_over));
    }
}

/// Or would be, but for cells that are unsure.
fn is_full(reading: &Reading) -> bool {
    let unsure = reading.sight.iter().flat_map(|it| &it.glimpses).filter(|it| it.is_unsure).count();
    reading.grid.as_ref().is_ok_and(|grid| grid.blanks() <= unsure)
}

/// How much a reading tells of why there is no grid. With 0, it is about something else.
fn telling(reading: &Reading) -> u8 {
    match reading.grid.as_ref().map_err(|fault| (&fault.cause, fault.kind())) {
        Err((Cause::Empty, _)) => 1,
        Err((Cause::OnlyLink, _)) => 3,
        Err((_, FaultKind::NoGrid)) => 2,
        Err((_, FaultKind::BrokenGrid)) => 4,
        _ => 0,
    }
}

impl Piecewise for OpenDocument {
    fn advance(mut self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>> {
        if let Some(piece) = self.pieces.pop() {
            let rest = self.read(piece, sink);
            self.pieces.extend(rest);
            return Some(self);
        }
        self.finish_reader(sink);
        let Some(section) = self.sections.next() else {
            self.finish(sink);
            return None;
        };
        self.lines_of_cells.clear();
        self.locator = Locator::new(&section, self.names_sheets);
        self.pieces = tables::pieces(section.parts, self.notation, &self.fields);
        self.pieces.reverse();
        Some(self)
    }
}

/// All of a document's readings at once, without its pictures'.
pub(crate) fn read_all(document: Document, notation: Notation) -> Vec<Reading> {
    let (mut all, unread) = (Vec::new(), Box::new(|_: &[u8]| Err(None)));
    let open = OpenDocument::new("", document, notation, &Fields::default(), unread, &mut all);
    let mut rest: Option<Box<dyn Piecewise>> = Some(open);
    while let Some(open) = rest {
        rest = open.advance(&mut all);
    }
    all
}
