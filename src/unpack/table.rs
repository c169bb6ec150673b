//! A CSV file as rows of bytes, with all that is needed to write it back as it was.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8};

use super::{Container, Error, MAX_LINE_BYTES, MAX_WHOLE_BYTES, Signature, decode, sniff};
use crate::text::{BYTE_ORDER_MARK, Quoted, starts_as_a_formula};

pub(crate) const MOST_ROWS: usize = 200_000;
pub(crate) const MOST_CELLS: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TableError {
    Unread(Error),
    NotCsv,
    LongLine,
    /// In this row, which has swallowed later ones.
    UnclosedQuote(u64),
    TooLarge,
    /// Two of a workbook's sheets that have the header that is wanted.
    SeveralSheets([Quoted; 2]),
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    cells: ByteRecord,
    /// As a spreadsheet shows it.
    pub number: u64,
    pub(super) has_unclosed_quote: bool,
}

impl Row {
    pub(crate) fn new(number: u64, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Row {
        let mut row = Row { cells: ByteRecord::new(), number, has_unclosed_quote: false };
        cells.into_iter().for_each(|cell| row.push(cell.as_ref()));
        row
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        (0..self.len()).map(|column| self.text(column)).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.cells.as_slice().trim_ascii().is_empty()
    }

    pub(crate) fn push(&mut self, cell: &str) {
        self.cells.push_field(cell.as_bytes());
    }

    /// A cell past the row's end is empty.
    pub(crate) fn bytes(&self, column: usize) -> &[u8] {
        self.cells.get(column).unwrap_or_default()
    }

    /// A cell's text, trimmed.
    pub(crate) fn text(&self, column: usize) -> String {
        String::from_utf8_lossy(self.bytes(column)).trim().to_owned()
    }
}

fn guessed_encoding(file: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// For a file whose letters matter, and which may be in the old encoding of its writer's country.
pub(crate) fn decode_by_guess(file: &[u8]) -> Cow<'_, str> {
    guessed_encoding(file).decode(file).0
}

/// The file in UTF-8, and the encoding in which to write it back.
pub(crate) struct TableText(Vec<u8>, &'static Encoding);

impl TableText {
    pub(crate) fn new(file: Vec<u8>) -> Result<TableText, TableError> {
        let (bytes, encoding) = match sniff(&file) {
            _ if file.len() as u64 > MAX_WHOLE_BYTES => {
                return Err(TableError::Unread(Error::TooLarge(Container::Table)));
            }
            Signature::Text if str::from_utf8(&file).is_ok() => (file, UTF_8),
            // Excel's plain "CSV" is in the old encoding of the teacher's country.
            Signature::Text => {
                let file = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&file);
                let encoding = guessed_encoding(file);
                (encoding.decode_without_bom_handling(file).0.as_bytes().to_vec(), encoding)
            }
            Signature::Utf16Text => ([BYTE_ORDER_MARK, decode(&file).as_bytes()].concat(), UTF_8),
            _ => return Err(TableError::NotCsv),
        };
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        match bytes.split(is_line_end).any(|line| line.len() > MAX_LINE_BYTES) {
            true => Err(TableError::LongLine),
            false => Ok(TableText(bytes, encoding)),
        }
    }

    pub(super) fn has(&self, delimiter: u8) -> bool {
        self.0.contains(&delimiter)
    }

    pub(crate) fn rows(&self, delimiter: u8) -> Result<Vec<Row>, TableError> {
        let mut builder = ReaderBuilder::new();
        let mut reader =
            builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(&self.0[..]);
        let (mut rows, mut widest, mut record) = (Vec::new(), 0, ByteRecord::new());
        while reader.read_byte_record(&mut record).map_err(|_| TableError::NotCsv)? {
            widest = record.len().max(widest);
            if rows.len() == MOST_ROWS || (rows.len() + 1) * widest > MOST_CELLS {
                return Err(TableError::TooLarge);
            }
            // A clone would keep the room that the longest row so far has needed.
            let mut row = ByteRecord::from_iter(&record);
            row.set_position(record.position().cloned());
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let earlier = rows.last().map_or(0, |row: &Row| row.number);
            let raw = self.0[start..reader.position().byte() as usize].trim_ascii();
            let raw = raw.strip_prefix(BYTE_ORDER_MARK).unwrap_or(raw);
            let has_unclosed_quote =
                memchr::memchr2(b'\n', b'\r', raw).is_some() && !is_well_quoted(raw, delimiter);
            let number = earlier + 1 + self.empty_lines_at(start);
            rows.push(Row { cells: row, number, has_unclosed_quote });
        }
        Ok(rows)
    }

    /// The reader passes over them, and leaves the line feed of a CRLF for the next row.
    fn empty_lines_at(&self, start: usize) -> u64 {
        let ends = self.0[start..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n'));
        let feeds = ends.filter(|&&byte| byte == b'\n').count() as u64;
        feeds.saturating_sub(self.0[..start].ends_with(b"\r").into())
    }

    /// `header` is one of its rows.
    pub(crate) fn dialect(&self, header: &Row, delimiter: u8) -> Dialect {
        Dialect { encoding: self.1, ..Dialect::of(&self.0, header, delimiter) }
    }
}

/// How the file was written.
#[derive(Debug)]
pub(crate) struct Dialect {
    /// Whatever stands above the header, a byte-order mark included.
    preamble: Vec<u8>,
    pub delimiter: u8,
    terminator: Terminator,
    quoting: QuoteStyle,
    encoding: &'static Encoding,
}

impl Dialect {
    /// For a sheet that is to be written as CSV, with these rows above its header.
    pub(super) fn under(titles: &[Row]) -> Dialect {
        let (terminator, quoting) = (Terminator::Any(b'\n'), QuoteStyle::Necessary);
        let plain =
            Dialect { preamble: Vec::new(), delimiter: b',', terminator, quoting, encoding: UTF_8 };
        let titles = titles.iter().map(|row| Vec::from_iter(&row.cells));
        Dialect { preamble: plain.append(BYTE_ORDER_MARK.to_vec(), titles), ..plain }
    }

    fn of(bytes: &[u8], header: &Row, delimiter: u8) -> Dialect {
        let start = header.cells.position().map_or(0, |position| position.byte() as usize);
        let from_header = bytes[start..].strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes[start..]);
        let line_ends = from_header.iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        let (preamble, from_header) = bytes.split_at(bytes.len() - from_header.len() + line_ends);
        let terminator =
            match memchr::memchr2(b'\r', b'\n', from_header).map(|at| &from_header[at..]) {
                Some([b'\r', b'\n', ..]) => Terminator::CRLF,
                Some([b'\r', ..]) => Terminator::Any(b'\r'),
                _ => Terminator::Any(b'\n'),
            };
        let quoting =
            if from_header.starts_with(b"\"") { QuoteStyle::Always } else { QuoteStyle::Necessary };
        Dialect { preamble: preamble.to_vec(), delimiter, terminator, quoting, encoding: UTF_8 }
    }

    /// The teacher may open it in a spreadsheet, so no cell is left as a formula.
    pub(crate) fn write<'a>(&self, rows: impl Iterator<Item = Vec<&'a [u8]>>) -> Vec<u8> {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(self.delimiter).has_headers(false).flexible(true);
        let above =
            Vec::from_iter(reader.from_reader(&self.preamble[..]).into_byte_records().flatten());
        let start = if above.iter().flatten().any(is_formula) {
            let mark =
                if self.preamble.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { &[] };
            self.append(mark.to_vec(), above.iter().map(Vec::from_iter))
        } else {
            self.preamble.clone()
        };
        let text = self.append(start, rows);
        match self.encoding.encode(&String::from_utf8_lossy(&text)) {
            (encoded, _, false) => encoded.into_owned(),
            // A comment may have letters that the old encoding lacks.
            _ => [BYTE_ORDER_MARK, &text].concat(),
        }
    }

    fn append<'a>(&self, start: Vec<u8>, rows: impl Iterator<Item = Vec<&'a [u8]>>) -> Vec<u8> {
        let mut builder = WriterBuilder::new();
        builder.delimiter(self.delimiter).terminator(self.terminator).quote_style(self.quoting);
        let mut writer = builder.flexible(true).from_writer(start);
        let guarded = |cell: &'a [u8]| -> Cow<'a, [u8]> {
            if is_formula(cell) { [b"'", cell].concat().into() } else { cell.into() }
        };
        for row in rows {
            writer
                .write_record(row.into_iter().map(guarded))
                .expect("writing to memory cannot fail");
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }
}

/// A signed number is none, nor is the dash that an export puts for nothing. An LMS must get those
/// back as they were.
fn is_formula(cell: &[u8]) -> bool {
    let is_signed_number = match cell {
        [b'+' | b'-', rest @ ..] => {
            rest.iter().all(|byte| byte.is_ascii_digit() || b".,% ".contains(byte))
                || rest.iter().all(|&byte| byte == b'-')
        }
        _ => false,
    };
    starts_as_a_formula(cell) && !is_signed_number
}

/// Whether each quote that opens a field is closed at that field's end. The parser forgives
/// those that are not.
pub(crate) fn is_well_quoted(raw: &[u8], delimiter: u8) -> bool {
    let mut is_inside = false;
    let mut quotes = memchr::memchr_iter(b'"', raw);
    while let Some(at) = quotes.next() {
        match raw.get(at + 1) {
            _ if !is_inside => is_inside = at == 0 || raw[at - 1] == delimiter,
            Some(b'"') => drop(quotes.next()),
            Some(&next) if next != delimiter => return false,
            _ => is_inside = false,
        }
    }
    !is_inside
}
