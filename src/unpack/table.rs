//! A CSV file as rows of bytes, with all that is needed to write it back as it was.

use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};

use super::{Container, Error, MAX_LINE_BYTES, MAX_WHOLE_BYTES, Signature, decode, sniff};
use crate::text::BYTE_ORDER_MARK;

pub(crate) const MOST_ROWS: usize = 200_000;
pub(crate) const MOST_CELLS: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TableError {
    Unread(Error),
    NotCsv,
    LongLine,
    TooLarge,
}

#[derive(Clone, Debug)]
pub(crate) struct Row(ByteRecord);

impl Row {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn push(&mut self, cell: &str) {
        self.0.push_field(cell.as_bytes());
    }

    /// A cell past the row's end is empty.
    pub(crate) fn bytes(&self, column: usize) -> &[u8] {
        self.0.get(column).unwrap_or_default()
    }

    /// A cell's text, trimmed. Excel's plain "CSV" is Windows-1252, and names must still match.
    pub(crate) fn text(&self, column: usize) -> String {
        let bytes = self.bytes(column);
        let text = str::from_utf8(bytes)
            .map_or_else(|_| encoding_rs::WINDOWS_1252.decode(bytes).0, Into::into);
        text.trim().to_owned()
    }
}

/// The file in UTF-8 if it was UTF-16, and otherwise byte for byte.
pub(crate) struct TableText(Vec<u8>);

impl TableText {
    pub(crate) fn new(file: Vec<u8>) -> Result<TableText, TableError> {
        let bytes = match sniff(&file) {
            _ if file.len() as u64 > MAX_WHOLE_BYTES => {
                return Err(TableError::Unread(Error::TooLarge(Container::Roster)));
            }
            Signature::Text => file,
            Signature::Utf16Text => [BYTE_ORDER_MARK, decode(&file).as_bytes()].concat(),
            _ => return Err(TableError::NotCsv),
        };
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        match bytes.split(is_line_end).any(|line| line.len() > MAX_LINE_BYTES) {
            true => Err(TableError::LongLine),
            false => Ok(TableText(bytes)),
        }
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
            rows.push(Row(row));
        }
        Ok(rows)
    }

    /// `header` is one of its rows.
    pub(crate) fn dialect(&self, header: &Row, delimiter: u8) -> Dialect {
        Dialect::of(&self.0, header, delimiter)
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
}

impl Dialect {
    fn of(bytes: &[u8], header: &Row, delimiter: u8) -> Dialect {
        let start = header.0.position().map_or(0, |position| position.byte() as usize);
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
        Dialect { preamble: preamble.to_vec(), delimiter, terminator, quoting }
    }

    pub(crate) fn write<'a>(&self, rows: impl Iterator<Item = Vec<&'a [u8]>>) -> Vec<u8> {
        let mut builder = WriterBuilder::new();
        builder.delimiter(self.delimiter).terminator(self.terminator).quote_style(self.quoting);
        let mut writer = builder.flexible(true).from_writer(self.preamble.clone());
        rows.for_each(|row| writer.write_record(row).expect("writing to memory cannot fail"));
        writer.into_inner().expect("writing to memory cannot fail")
    }
}
