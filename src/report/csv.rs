//! CSV that a spreadsheet opens safely.

use std::borrow::Cow;

use super::rows::{LastColumns, RowFormat, message, note_word, places, push_each, push_text};
use super::wording::technical_hint;
use super::{Style, csv_lines};
use crate::judge::{Outcome, Outcomes};
use crate::sudoku::Put;
use crate::text::{BYTE_ORDER_MARK, joined, printable, starts_as_a_formula};

const COLUMNS: [&str; 10] =
    ["file", "line", "status", "rows", "cols", "blocks", "other", "fix", "note", "message"];

pub(super) struct Csv {
    style: Style,
    last: LastColumns,
}

impl Csv {
    pub(super) fn new(style: Style) -> Csv {
        Csv { style, last: LastColumns::default() }
    }

    pub(super) fn with_last_columns(self, last: LastColumns) -> Csv {
        Csv { last, ..self }
    }

    /// A header row. Excel reads a file as UTF-8 only if it has a byte-order mark.
    pub(super) fn start<'a>(&self, columns: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
        let mut out = if self.style.is_file { BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
        self.record(columns, &mut out);
        out
    }

    /// A row of text cells, through the csv crate.
    pub(super) fn record<'a>(&self, cells: impl IntoIterator<Item = &'a str>, out: &mut Vec<u8>) {
        let mut builder = csv::WriterBuilder::new();
        let mut writer =
            builder.delimiter(self.style.delimiter).buffer_capacity(256).from_writer(out);
        let cells = cells.into_iter().map(|cell| self.harmless(cell).into_owned());
        let written = writer.write_record(cells).and_then(|()| Ok(writer.flush()?));
        written.expect("writing to memory cannot fail");
    }

    /// Text that a spreadsheet will not run as a formula, nor a terminal as a command.
    fn harmless<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let shown = if self.style.is_terminal { printable(text) } else { text.into() };
        match starts_as_a_formula(text.as_bytes()) {
            true => format!("'{shown}").into(),
            false => shown,
        }
    }

    /// One text cell. Most need no quoting, and a writer for each would double a run's time.
    fn cell(&self, text: &str, out: &mut Vec<u8>) {
        let is_special = |byte| (byte < b' ') | (byte == b'"') | (byte == self.style.delimiter);
        if text.bytes().fold(false, |any, byte| any | is_special(byte)) {
            self.record([text], out);
            out.pop();
        } else {
            out.extend_from_slice(self.harmless(text).as_bytes());
        }
    }
}

impl RowFormat for Csv {
    fn header(&self) -> Vec<u8> {
        self.start(
            COLUMNS
                .into_iter()
                .chain(self.last.id.then_some("id"))
                .chain(self.last.hint.then_some("hint"))
                .chain(self.last.grid.then_some(["grid", "unsure"]).into_iter().flatten()),
        )
    }

    fn label(&self, file: &str, out: &mut Vec<u8>) {
        self.cell(file, out);
        out.push(self.style.delimiter);
    }

    /// Only the name, the message and the last columns can hold a delimiter; the rest is written as it is.
    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>) {
        let (delimiter, verdict) = (self.style.delimiter, places(outcome));
        out.extend_from_slice(label);
        if let Some(line) = outcome.line() {
            out.put(line);
        }
        out.push(delimiter);
        out.extend_from_slice(outcome.status().word().as_bytes());
        for units in [verdict.rows, verdict.columns, verdict.blocks] {
            out.push(delimiter);
            push_each(out, units.iter(), b' ', push_text);
        }
        out.push(delimiter);
        push_each(out, &verdict.others, b' ', push_text);
        out.push(delimiter);
        push_each(out, outcome.fix().unwrap_or_default(), b' ', push_text);
        out.push(delimiter);
        if let Some(note) = note_word(outcome) {
            out.extend_from_slice(note.as_bytes());
        }
        out.push(delimiter);
        if let Some(message) = message(outcome) {
            self.cell(&message, out);
        }
        if self.last.id {
            out.push(delimiter);
            self.cell(outcome.id.as_deref().unwrap_or_default(), out);
        }
        if self.last.hint {
            out.push(delimiter);
            self.cell(&outcome.hint.as_deref().map(technical_hint).unwrap_or_default(), out);
        }
        if self.last.grid {
            let as_read = outcome.as_read.as_deref();
            out.push(delimiter);
            self.cell(&as_read.map(|it| it.grid.as_line()).unwrap_or_default(), out);
            out.push(delimiter);
            self.cell(&joined(as_read.iter().flat_map(|it| &it.unsure), " "), out);
        }
        out.push(b'\n');
    }

    fn rows(&self, label: &[u8], outcomes: Outcomes, out: &mut Vec<u8>) {
        match outcomes.as_lines().filter(|_| self.last == LastColumns::default()) {
            Some(lines) => csv_lines::write(label, lines, self.style.delimiter, out),
            None => outcomes.for_each(|outcome| self.row(label, outcome, out)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Lines;
    use crate::read::Fault;
    use crate::report::Format;
    use crate::sudoku::check::check_answer;
    use crate::sudoku::generate::samples;
    use crate::sudoku::{BrokenUnits, Status};

    #[test]
    fn a_row_written_directly_is_the_row_that_the_csv_crate_writes() {
        let mut rng = fastrand::Rng::with_seed(7);
        let letters: Vec<char> = "ab é,;|\t\"'=-+@\r\n\u{1b}".chars().collect();
        let mut text = || -> String {
            (0..rng.usize(1..6)).map(|_| letters[rng.usize(..letters.len())]).collect()
        };
        for (round, (grid, givens)) in
            samples(2_000, 0.7, 1).zip(samples(2_000, 0.0, 2)).enumerate()
        {
            let (delimiter, is_terminal) = (b",;\t|"[round % 4], round % 3 == 0);
            let csv = Csv::new(Style { delimiter, is_terminal, ..Style::plain(Format::Csv) });
            let verdict = check_answer(&grid, None, Some(&givens).filter(|_| round % 5 == 0));
            let (file, line) = (text(), round as u64 * 37);
            let fault = Fault::from(std::io::Error::other(text()));
            let outcome =
                Outcome::new(Some(line), if round % 7 < 3 { Err(fault) } else { Ok(verdict) });
            let (verdict, message) = (places(&outcome), message(&outcome).unwrap_or_default());

            let (mut label, mut direct, mut plain) = (Vec::new(), Vec::new(), Vec::new());
            csv.label(&file, &mut label);
            csv.row(&label, &outcome, &mut direct);
            let [rows, columns, blocks] = [verdict.rows, verdict.columns, verdict.blocks]
                .map(|units| joined(units.iter(), " "));
            let (line, status, others) =
                (line.to_string(), Status::word(outcome.status()), joined(&verdict.others, " "));
            csv.record(
                [&file, &line, status, &rows, &columns, &blocks, &others, "", "", &message],
                &mut plain,
            );
            assert_eq!(String::from_utf8(direct), String::from_utf8(plain));
        }
    }

    #[test]
    fn many_rows_at_once_are_the_rows_written_one_by_one() {
        let mut rng = fastrand::Rng::with_seed(8);
        let starts = [1, 7, 95, 950, 99_900, 4_000_000_000];
        for (first_line, apart) in
            starts.into_iter().flat_map(|it| [0, 1, 13, 250].map(|n| (it, n)))
        {
            let delimiter = b",;"[first_line as usize % 2];
            let csv = Csv::new(Style { delimiter, is_file: true, ..Style::plain(Format::Csv) });
            let line =
                |_| BrokenUnits([(); 3].map(|()| [0, 0, 511, rng.u16(..512)][rng.usize(..4)]));
            let lines = Vec::from_iter((0..500).map(line));
            let (mut at_once, mut one_by_one) = (b"before".to_vec(), b"before".to_vec());
            let outcomes = Lines { first: first_line, apart, verdicts: &lines }.into();
            csv.rows(b"a.txt,", outcomes, &mut at_once);
            outcomes.for_each(|outcome| csv.row(b"a.txt,", outcome, &mut one_by_one));
            assert_eq!(String::from_utf8(at_once), String::from_utf8(one_by_one));
        }
    }
}
