//! A CSV file of records, a row at a time. One stray quote must not swallow the rows after it.

use std::borrow::Cow;
use std::io;
use std::mem::take;

use csv_core::{ReadRecordResult, ReaderBuilder};
use smallvec::SmallVec;

use super::{Header, Records};
use crate::read::long::{MOST_FIELD_BYTES, Results, Step, Stepwise, Window, is_line_end};
use crate::read::{Reading, RecordFault};
use crate::unpack::is_well_quoted;

const MOST_FIELDS: usize = 100_000;
/// Where every line leaves a quote open, each row would run to the end of the file before it
/// failed. After this many have run over a line, an open quote on it fails at once.
const MOST_OVERRUNS: usize = 16;

pub(super) struct CsvReader {
    rows: CsvRows,
    header: Header,
    records: Records,
}

impl CsvReader {
    pub(super) fn new(delimiter: u8, header: Header, records: Records) -> CsvReader {
        CsvReader { rows: CsvRows::new(delimiter), header, records }
    }

    fn read_row(&mut self, line: u64) {
        let (cells, records) = (self.rows.fields(), &mut self.records);
        let is_remark = |only: &str| only.starts_with('#') || only.starts_with("```");
        match &cells[..] {
            [_] if self.header.has_one_column() => self.header.read(line, &cells, records),
            [only] if is_remark(only) => {}
            [only] if records.read_note(only) => {}
            _ => self.header.read(line, &cells, records),
        }
    }
}

impl Stepwise for CsvReader {
    fn step(&mut self, window: &mut Window) -> Step {
        let start = window.position();
        if window.skip_in_hand(is_line_end).is_none() && window.position() > start {
            return Step::Within;
        }
        match self.rows.next(window) {
            Some((line, Ok(()))) => self.read_row(line),
            Some((line, Err(fault))) => self.records.add_results(vec![fault.reading(line)]),
            None => return Step::End,
        }
        if self.records.end_record() { self.records.seam() } else { Step::Within }
    }

    fn take_finished(&mut self) -> Results {
        self.records.results.take_finished()
    }

    fn take_all(&mut self) -> Results {
        self.records.release();
        take(&mut self.records.results)
    }

    fn readings(&mut self) -> &mut Vec<Reading> {
        &mut self.records.results.readings
    }

    fn state_at_rest(&self) -> Option<u64> {
        self.records.state_at_rest(()).filter(|_| self.rows.overruns == 0)
    }

    #[cfg(any(test, fuzzing))]
    fn leave_fast_paths(&mut self) {
        self.records.takes_fast_paths = false;
    }

    fn afresh(&self) -> Box<dyn Stepwise> {
        Box::new(CsvReader::new(self.rows.delimiter, self.header.clone(), self.records.afresh()))
    }

    fn finish(self: Box<Self>, error: Option<io::Error>) -> Results {
        self.records.finish().ended(error)
    }
}

pub(super) struct CsvRows {
    /// Building one takes longer than reading a small file, and a row without quotes needs none.
    parser: Option<Box<csv_core::Reader>>,
    delimiter: u8,
    /// The fields of the last row, end to end.
    text: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
    /// How far faulty rows have run, and how many of them have overlapped on the way.
    overrun_to: u64,
    overruns: usize,
}

impl CsvRows {
    pub(super) fn new(delimiter: u8) -> CsvRows {
        let (text, ends) = (vec![0; 1024], vec![0; 32]);
        CsvRows { parser: None, delimiter, text, ends, count: 0, overrun_to: 0, overruns: 0 }
    }

    /// Reads a row, and gives its line. A fault costs only that line.
    pub(super) fn next(&mut self, window: &mut Window) -> Option<(u64, Result<(), RecordFault>)> {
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
    pub(super) fn fields(&self) -> SmallVec<[Cow<'_, str>; 16]> {
        let (mut fields, mut start) = (SmallVec::new(), 0);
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
        if start >= self.overrun_to {
            self.overruns = 0;
        }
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
        self.overruns += 1;
        self.overrun_to = self.overrun_to.max(start + length as u64);
        Err(fault)
    }

    fn is_too_large(&self, length: usize) -> bool {
        length > MOST_FIELD_BYTES || self.count > MOST_FIELDS
    }

    /// Returns the length of a line with its end, if it is all in hand and has no quote.
    fn split_plain_line(&mut self, bytes: &[u8]) -> Option<usize> {
        let end = memchr::memchr3(b'\n', b'\r', b'"', bytes).filter(|&end| bytes[end] != b'"')?;
        self.text.resize(self.text.len().max(end), 0);
        let (mut start, mut written) = (0, 0);
        for stop in memchr::memchr_iter(self.delimiter, &bytes[..end]).chain([end]) {
            self.text[written..written + stop - start].copy_from_slice(&bytes[start..stop]);
            (written, start) = (written + stop - start, stop + 1);
            self.ends.resize(self.ends.len().max(self.count + 1), 0);
            self.ends[self.count] = written;
            self.count += 1;
        }
        Some(end + 1)
    }

    /// Returns how many bytes it read: a whole row, or more than one may have.
    fn parse(&mut self, window: &mut Window) -> usize {
        let (mut length, mut written) = (0, 0);
        self.count = 0;
        if let Some(length) = self.split_plain_line(window.rest()) {
            return length;
        }
        let build = || Box::new(ReaderBuilder::new().delimiter(self.delimiter).build());
        self.parser.get_or_insert_with(build).reset();
        loop {
            if length == window.rest().len() {
                window.fill();
            }
            let (text, ends) = (&mut self.text[written..], &mut self.ends[self.count..]);
            let (result, read, wrote, ended) = self
                .parser
                .as_mut()
                .expect("it was built")
                .read_record(&window.rest()[length..], text, ends);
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
