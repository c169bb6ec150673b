//! A CSV file's rows, where one stray quote must not swallow the rows after it.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::RecordFault;
use crate::read::steps::{MOST_FIELD_BYTES, Window, is_line_end};
use crate::unpack::is_well_quoted;

const MOST_FIELDS: usize = 100_000;
/// Where every line leaves a quote open, each row would run to the end of the file before it
/// failed. After this many have run over a line, an open quote on it fails at once.
const MOST_OVERRUNS: usize = 16;

pub(super) struct Rows {
    parser: csv_core::Reader,
    delimiter: u8,
    /// The fields of the last row, end to end.
    text: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
    /// How far faulty rows have run, and how many of them have overlapped on the way.
    overrun_to: u64,
    overruns: usize,
}

impl Rows {
    pub(super) fn new(delimiter: u8) -> Rows {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        let (text, ends) = (vec![0; 1024], vec![0; 32]);
        Rows { parser, delimiter, text, ends, count: 0, overrun_to: 0, overruns: 0 }
    }

    pub(super) fn delimiter(&self) -> u8 {
        self.delimiter
    }

    /// Reads a row, and gives its line. A fault costs only that line.
    pub(super) fn next(&mut self, window: &mut Window) -> Option<(u64, Result<(), RecordFault>)> {
        window.forget_mark();
        window.skip(is_line_end)?;
        let line = window.line;
        let row = self.sound_length(window);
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

    /// The length of the row at the start of the window, unless it is faulty.
    fn sound_length(&mut self, window: &mut Window) -> Result<usize, RecordFault> {
        let start = window.position();
        if self.overruns >= MOST_OVERRUNS
            && let Some(end) = memchr::memchr2(b'\n', b'\r', window.rest())
            && start + end as u64 + 1 < self.overrun_to
            && !is_well_quoted(&window.rest()[..end], self.delimiter)
        {
            return Err(RecordFault::UnclosedQuote);
        }
        let length = self.parse(window);
        let raw = window.rest()[..length].trim_ascii_end();
        let is_one_line = memchr::memchr2(b'\n', b'\r', raw).is_none();
        let fault = if self.is_too_large(length) {
            RecordFault::TooLarge
        } else if is_one_line || is_well_quoted(raw, self.delimiter) {
            return Ok(length);
        } else {
            RecordFault::UnclosedQuote
        };
        self.overruns = if start < self.overrun_to { self.overruns + 1 } else { 1 };
        self.overrun_to = self.overrun_to.max(start + length as u64);
        Err(fault)
    }

    fn is_too_large(&self, length: usize) -> bool {
        length > MOST_FIELD_BYTES || self.count > MOST_FIELDS
    }

    /// Returns how many bytes it read: a whole row, or more than one may have.
    fn parse(&mut self, window: &mut Window) -> usize {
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
                _ if self.is_too_large(length) => return length,
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.text.resize(2 * self.text.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record | ReadRecordResult::End => return length,
            }
        }
    }
}
