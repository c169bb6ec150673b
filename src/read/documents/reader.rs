//! A document, read a piece at a time so that its readings need not all be held.

use std::mem::{replace, take};
use std::vec::IntoIter;

use super::locator::Locator;
use crate::read::grids::is_a_grids_worth;
use crate::read::records::{Fields, Header, MOST_ROWS_SEARCHED, Records, likeliest_titles};
use crate::read::text::{ShownRows, could_be_cells};
use crate::read::{
    Cause, Defect, Event, FaultKind, Miss, Notation, PassedOver, Piecewise, Reading, RecordFault,
    Sink, TextReader,
};
use crate::unpack::document::{Document, Hidden, Part, Section, Table};

const FAINT_TEXT: Cause = Cause::Broken(Defect::FaintText);

const PIECE_BYTES: usize = 64 << 10;
const ROWS_AT_ONCE: usize = 500;
const MOST_PICTURES_READ: usize = 40;

/// There is no [`Miss`] for a picture that cannot be decoded.
pub(crate) type ReadPicture = Box<dyn Fn(&[u8]) -> Result<Vec<Reading>, Option<Miss>> + Send>;

pub(crate) struct DocumentReader {
    name: String,
    notation: Notation,
    fields: Fields,
    has_picture: bool,
    pictures: Vec<Vec<u8>>,
    read_picture: ReadPicture,
    names_sheets: bool,
    sections: IntoIter<Section>,
    /// What is left of the open section, and the line at which that starts.
    parts: IntoIter<Part>,
    next_line: u64,
    open_part: Option<OpenPart>,
    locator: Locator,
    reader: TextReader,
    reader_has_given: bool,
    has_given: bool,
    /// How many characters may not be seen, and whether a result has said so.
    faint_count: usize,
    has_told_of_faint: bool,
    /// The file's one reading, if nothing else in it gives any.
    why_no_grid: Option<Reading>,
    passed_over: PassedOver,
}

/// A part that is being read.
enum OpenPart {
    Text {
        text: String,
        bytes_read: usize,
    },
    Rows {
        table: Box<Table>,
        first_line: u64,
        rows: ShownRows,
    },
    /// Its hidden rows are read too: a filter takes nobody off a list.
    Records {
        table: Box<Table>,
        first_line: u64,
        next_cell: usize,
        header: Header,
        records: Box<Records>,
    },
}

impl DocumentReader {
    pub(in crate::read) fn new(
        name: &str,
        document: Document,
        notation: Notation,
        fields: &Fields,
        read_picture: ReadPicture,
        sink: &mut dyn Sink,
    ) -> Box<DocumentReader> {
        let missing = missing_field(&document, notation, fields);
        let Document { mut sections, has_picture, pictures, author, .. } = document;
        if let Some(author) = author {
            sink.event(name, Event::Signed(Box::new(author)));
        }
        for part in sections.iter_mut().flat_map(|section| &mut section.parts) {
            if let Part::Table(table) = part {
                lift_filter(table, notation);
            }
        }
        let faint_count = sections.iter().flat_map(|it| &it.parts).map(Part::faint_count).sum();
        let mut open = Box::new(DocumentReader {
            name: name.to_owned(),
            notation,
            fields: fields.clone(),
            has_picture,
            pictures,
            read_picture,
            names_sheets: sections.iter().any(|section| section.sheet != sections[0].sheet),
            sections: sections.into_iter(),
            parts: IntoIter::default(),
            next_line: 1,
            open_part: None,
            locator: Locator::default(),
            reader: TextReader::new(notation),
            reader_has_given: false,
            has_given: false,
            faint_count,
            has_told_of_faint: false,
            why_no_grid: None,
            passed_over: PassedOver::default(),
        });
        open.give(missing, sink);
        open
    }

    /// Where a field was named, only records are read.
    fn open(&mut self, part: Part, sink: &mut dyn Sink) -> Option<OpenPart> {
        let (first_line, is_named) = (self.next_line, self.fields.has_required());
        self.next_line += part.lines();
        self.reader.go_to_line(first_line);
        let table = match part {
            Part::Text(text) => {
                return (!is_named).then_some(OpenPart::Text { text, bytes_read: 0 });
            }
            Part::Table(table) if !is_named && self.reader.read_blocks(&table, first_line) => {
                return None;
            }
            Part::Table(table) => table,
        };
        let (first_rows, mut rows) =
            (table.first_rows(MOST_ROWS_SEARCHED), ShownRows::new(&table, &self.notation));
        let Some(at) = Header::find(&first_rows, &self.fields, self.notation) else {
            return (!is_named).then_some(OpenPart::Rows { table, first_line, rows });
        };
        let next_cell = table.rows().take(at + 1).map(<[_]>::len).sum();
        let above = table.rows().take(at).map(<[_]>::len).sum();
        while !is_named
            && rows.cells_read() < above
            && self.reader.read_row(&table, first_line, &mut rows)
        {}
        self.finish_reader(sink);
        let mut records = Box::new(Records::new(self.notation, &self.fields));
        let header = Header::new(&first_rows[at], &mut records);
        Some(OpenPart::Records { table, first_line, next_cell, header, records })
    }

    /// Returns the part if some of it is left.
    fn read(&mut self, mut part: OpenPart, sink: &mut dyn Sink) -> Option<OpenPart> {
        let has_more = match &mut part {
            OpenPart::Text { text, bytes_read } => {
                let piece = *bytes_read..text.len().min(*bytes_read + PIECE_BYTES);
                self.reader.feed(&text.as_bytes()[piece.clone()], false);
                *bytes_read = piece.end;
                piece.end < text.len()
            }
            OpenPart::Rows { table, first_line, rows } => {
                (0..ROWS_AT_ONCE).all(|_| self.reader.read_row(table, *first_line, rows))
            }
            OpenPart::Records { table, first_line, next_cell, header, records } => {
                for row in
                    table.cells[*next_cell..].chunk_by(|a, b| a.row == b.row).take(ROWS_AT_ONCE)
                {
                    let mut texts = table.texts(row);
                    texts.resize(texts.len().max(header.width()), "");
                    header.read(*first_line + u64::from(row[0].row), &texts, records);
                    records.end_record();
                    *next_cell += row.len();
                }
                let has_more = *next_cell < table.cells.len();
                if !has_more {
                    records.release();
                }
                let mut results = take(&mut records.results);
                results.readings.iter_mut().for_each(|reading| self.locator.place(reading));
                self.blame_faint_text(&mut results.readings);
                self.has_given |= !results.readings.is_empty();
                self.passed_over.add(results.passed_over);
                results.give(&self.name, false, sink);
                has_more
            }
        };
        has_more.then_some(part)
    }

    /// Gives what the reader still holds, and starts a new one.
    fn finish_reader(&mut self, sink: &mut dyn Sink) {
        self.reader.end_part();
        let (mut last, passed_over) =
            replace(&mut self.reader, TextReader::new(self.notation)).finish();
        let first_line = self.locator.own_line(passed_over.first_line);
        self.passed_over.add(PassedOver { first_line, ..passed_over });

        let has_given = replace(&mut self.reader_has_given, false);
        if let [only @ Reading { line: None, .. }] = &mut last[..]
            && !has_given
            && telling(only) > 0
        {
            self.locator.renumber(only);
            self.locator.place(only);
            only.sheet = None;
            if self.why_no_grid.as_ref().map_or(0, telling) < telling(only) {
                self.why_no_grid = last.pop();
            }
        } else {
            self.give_placed(last, sink);
        }
    }

    fn give_placed(&mut self, mut readings: Vec<Reading>, sink: &mut dyn Sink) {
        for reading in &mut readings {
            self.locator.renumber(reading);
            self.locator.place(reading);
        }
        self.give(readings, sink);
    }

    fn give(&mut self, mut readings: Vec<Reading>, sink: &mut dyn Sink) {
        self.blame_faint_text(&mut readings);
        if !readings.is_empty() {
            self.has_given = true;
            sink.readings(&self.name, readings.into());
        }
    }

    /// Marks stand in place of such text, and are the likeliest reason why a grid is broken.
    fn blame_faint_text(&mut self, readings: &mut [Reading]) {
        let typed = readings.iter_mut().filter(|it| self.faint_count > 0 && it.on_paper.is_none());
        for fault in typed.filter_map(|reading| reading.grid.as_mut().err()) {
            if matches!(
                fault.cause,
                Cause::Broken(_) | Cause::Record(RecordFault::NoGridInField(_))
            ) {
                (fault.cause, self.has_told_of_faint) = (FAINT_TEXT, true);
            }
        }
    }

    /// A picture that gives no full grid is said to be there, since it may be the answer.
    fn read_pictures(&mut self, sink: &mut dyn Sink) -> Option<Miss> {
        let pictures = take(&mut self.pictures);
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
        let mut last = self.why_no_grid.take().filter(|_| !self.has_given);
        self.blame_faint_text(last.as_mut_slice());
        if !self.has_told_of_faint && is_a_grids_worth(self.faint_count, self.notation.shape.side())
        {
            last = Some(Reading::new(None, Err(FAINT_TEXT.fault())));
        }
        if let Some(Reading { grid: Err(fault), .. }) = &mut last
            && fault.kind() == FaultKind::NoGrid
            && self.has_picture
        {
            *fault = miss.map_or(Cause::OnlyPicture, Cause::Picture).fault();
        }
        let passed_over = if self.has_given { self.passed_over } else { PassedOver::default() };
        sink.finish(&self.name, (Vec::from_iter(last), passed_over));
    }
}

/// Or would be, but for cells that are unsure.
fn is_full(reading: &Reading) -> bool {
    let unsure =
        reading.on_paper.iter().flat_map(|it| &it.doubtful_cells).filter(|it| it.is_unsure).count();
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

impl Piecewise for DocumentReader {
    fn advance(mut self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>> {
        let part = self
            .open_part
            .take()
            .or_else(|| self.parts.next().and_then(|part| self.open(part, sink)));
        self.open_part = part.and_then(|part| self.read(part, sink));
        let readings = self.reader.take_finished();
        self.reader_has_given |= !readings.is_empty();
        self.give_placed(readings, sink);
        if self.open_part.is_some() || self.parts.len() > 0 {
            return Some(self);
        }
        self.finish_reader(sink);
        let Some(section) = self.sections.next() else {
            self.finish(sink);
            return None;
        };
        self.locator = Locator::new(&section, self.names_sheets);
        (self.parts, self.next_line) = (section.parts.into_iter(), 1);
        Some(self)
    }
}

/// Shows the rows that a filter hides, if a row can hold a whole grid and so is a record.
fn lift_filter(table: &mut Table, notation: Notation) {
    let is_cell = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let cells = |text: &str| text.bytes().filter(is_cell).count();
    let has_grid = |row: &[_]| {
        row.iter().map(|cell| cells(table.text(cell))).sum::<usize>() >= notation.shape.area()
    };
    if table.has_filter && table.rows().any(has_grid) {
        table.hidden_rows = Hidden::default();
    }
}

/// Where a field was named, the readings that say where it is missing: one for a document that
/// has it nowhere, and otherwise one for each sheet that lacks it and seems to hold a grid.
fn missing_field(document: &Document, notation: Notation, fields: &Fields) -> Vec<Reading> {
    let (mut lacking, mut is_found) = (Vec::new(), !fields.has_required());
    for section in document.sections.iter().filter(|_| fields.has_required()) {
        for part in &section.parts {
            let Part::Table(table) = part else { continue };
            let rows = table.first_rows(MOST_ROWS_SEARCHED);
            match Header::find(&rows, fields, notation) {
                Some(_) => is_found = true,
                None => lacking.push((section.sheet.as_deref(), table, likeliest_titles(&rows))),
            }
        }
    }
    if !is_found {
        return Vec::from_iter(
            fields.missing_from(lacking.first().map_or(&[], |(.., titles)| titles)),
        );
    }
    lacking.retain(|(_, table, _)| could_be_cells(table, &notation));
    let missing = |(sheet, _, titles): (Option<&str>, _, Vec<String>)| {
        Some(Reading { sheet: sheet.map(Into::into), ..fields.missing_from(&titles)? })
    };
    lacking.into_iter().filter_map(missing).collect()
}

/// All of a document's readings at once, without its pictures'.
pub(crate) fn read_all(document: Document, notation: Notation) -> Vec<Reading> {
    let (mut all, unread) = (Vec::new(), Box::new(|_: &[u8]| Err(None)));
    let open = DocumentReader::new("", document, notation, &Fields::default(), unread, &mut all);
    let mut rest: Option<Box<dyn Piecewise>> = Some(open);
    while let Some(open) = rest {
        rest = open.advance(&mut all);
    }
    all
}
