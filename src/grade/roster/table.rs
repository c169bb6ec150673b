//! A teacher's export as rows of bytes, with all that is needed to write it back as it was.

use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};

use crate::text::BYTE_ORDER_MARK;
use crate::unpack::{MAX_LINE_BYTES, Signature, decode, sniff};

const MOST_ROWS: usize = 200_000;
const MOST_CELLS: usize = 5_000_000;

#[derive(Clone, Debug)]
pub(in crate::grade) struct Row(pub(super) ByteRecord);

impl Row {
    /// A cell's text, trimmed. Excel's plain "CSV" is Windows-1252, and names must still match.
    pub(in crate::grade) fn text(&self, column: usize) -> String {
        let bytes = self.0.get(column).unwrap_or_default();
        let text = str::from_utf8(bytes)
            .map_or_else(|_| encoding_rs::WINDOWS_1252.decode(bytes).0, Into::into);
        text.trim().to_owned()
    }
}

/// A header and the rows under it.
#[derive(Clone, Copy)]
pub(in crate::grade) struct Sheet<'a> {
    pub header: &'a [String],
    pub rows: &'a [Row],
}

impl Sheet<'_> {
    pub(in crate::grade) fn column(self, titles: &[&str]) -> Option<usize> {
        self.header
            .iter()
            .position(|found| titles.iter().any(|title| found.eq_ignore_ascii_case(title)))
    }

    pub(in crate::grade) fn columns_where(self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.header.len()).filter(|&index| is_wanted(&self.header[index])).collect()
    }

    /// The columns of the first and last name, where there are any.
    pub(in crate::grade) fn split_name(self) -> Vec<usize> {
        let titles =
            [["First Name", "FirstName", "first_name"], ["Last Name", "LastName", "last_name"]];
        titles.iter().filter_map(|titles| self.column(titles)).collect()
    }
}

/// The export in UTF-8 if it was UTF-16, and otherwise byte for byte.
pub(super) fn as_bytes(file: Vec<u8>) -> Result<Vec<u8>, String> {
    let bytes = match sniff(&file) {
        Signature::Text => file,
        Signature::Utf16Text => [BYTE_ORDER_MARK, decode(&file).as_bytes()].concat(),
        _ => return Err("it is not a CSV file; export or save it as CSV".to_owned()),
    };
    match bytes
        .split(|&byte| byte == b'\n' || byte == b'\r')
        .any(|line| line.len() > MAX_LINE_BYTES)
    {
        true => Err("a line is past the limit of 1 MiB".to_owned()),
        false => Ok(bytes),
    }
}

pub(super) fn rows(bytes: &[u8], delimiter: u8) -> Result<Vec<Row>, String> {
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes);
    let (mut rows, mut widest, mut record) = (Vec::new(), 0, ByteRecord::new());
    while reader.read_byte_record(&mut record).map_err(|error| error.to_string())? {
        widest = record.len().max(widest);
        if rows.len() == MOST_ROWS || (rows.len() + 1) * widest > MOST_CELLS {
            return Err(format!("it is past the limit of {MOST_ROWS} rows or {MOST_CELLS} cells"));
        }
        // A clone would keep the room that the longest row so far has needed.
        let mut row = ByteRecord::from_iter(&record);
        row.set_position(record.position().cloned());
        rows.push(Row(row));
    }
    Ok(rows)
}

/// How the export was written.
#[derive(Debug)]
pub(super) struct Dialect {
    /// Whatever stands above the header, a byte-order mark included.
    preamble: Vec<u8>,
    pub delimiter: u8,
    terminator: Terminator,
    quoting: QuoteStyle,
}

impl Dialect {
    pub(super) fn of(bytes: &[u8], header: &Row, delimiter: u8) -> Dialect {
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

    pub(super) fn write<'a>(&self, rows: impl Iterator<Item = Vec<&'a [u8]>>) -> Vec<u8> {
        let mut builder = WriterBuilder::new();
        builder.delimiter(self.delimiter).terminator(self.terminator).quote_style(self.quoting);
        let mut writer = builder.flexible(true).from_writer(self.preamble.clone());
        rows.for_each(|row| writer.write_record(row).expect("writing to memory cannot fail"));
        writer.into_inner().expect("writing to memory cannot fail")
    }
}
