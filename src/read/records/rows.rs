//! A CSV file's rows, where one stray quote must not swallow the rows after it.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::RecordFault;
use crate::read::steps::{MOST_FIELD_BYTES, Window, is_line_end};
use crate::unpack::is_well_quoted;

const MOST_FIELDS: usize = 100_000;

pub(super) struct Rows {
    parser: csv_core::Reader,
    delimiter: u8,
    /// The fields of the last row, end to end.
    text: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
}

impl Rows {
    pub(super) fn new(delimiter: u8) -> Rows {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Rows { parser, delimiter, text: vec![0; 1024], ends: vec![0; 32], count: 0 }
    }

    pub(super) fn delimiter(&self) -> u8 {
        self.delimiter
    }

    /// Reads a row, and gives its line. A fault costs only that line.
    pub(super) fn next(&mut self, window: &mut Window) -> Option<(u64, Result<(), RecordFault>)> {
        window.forget_mark();
        window.skip(is_line_end)?;
        let line = window.line;
        let row = self.parse(window).and_then(|length| {
            let raw = window.rest()[..length].trim_ascii_end();
            let is_sound =
                memchr::memchr2(b'\n', b'\r', raw).is_none() || is_well_quoted(raw, self.delimiter);
            is_sound.then_some(length).ok_or(RecordFault::UnclosedQuote)
        });
        match row {
            Ok(length) => {
                // The parser leaves the line feed of a CRLF for the next row.
                let is_crlf = window.rest()[..length].ends_with(b"\r")
                    && window.peek(length + 1).ends_with(b"\r\n");
                window.pass(length + usize::from(is_crlf));
            }
            Err(_) => window.take_line(|_| {}),
        }
        Some((line, row.map(drop)))
    }

    /// The fields of the last row. Excel's plain "CSV" is Windows-1252.
    pub(super) fn fields(&self) -> Vec<Cow<'_, str>> {
        let (mut fields, mut start) = (Vec::with_capacity(self.count), 0);
        for &end in &self.ends[..self.count] {
            let bytes = &self.text[start..end];
            let in_old_encoding = |_| encoding_rs::WINDOWS_1252.decode(bytes).0;
            fields.push(str::from_utf8(bytes).map_or_else(in_old_encoding, Cow::Borrowed));
            start = end;
        }
        fields
    }

    /// The length of the row at the start of the window.
    fn parse(&mut self, window: &mut Window) -> Result<usize, RecordFault> {
        let (mut length, mut written) = (0, 0);
        self.count = 0;
        self.parser.reset();
        loop {
            if length == window.rest().len() {
                window.fill();
            }
            let (text, ends) = (&mut self.text[written..], &mut self.ends[self.count..]);
            let (result, read, wrote, ended) =
                self.parser.read_record(&window.rest()[length..], text, ends);
            (length, written, self.count) = (length + read, written + wrote, self.count + ended);
            match result {
                _ if length > MOST_FIELD_BYTES || self.count > MOST_FIELDS => {
                    return Err(RecordFault::TooLarge);
                }
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.text.resize(2 * self.text.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record | ReadRecordResult::End => return Ok(length),
            }
        }
    }
}
