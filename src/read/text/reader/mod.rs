//! Text and tables go in a piece at a time, and readings come out, in flat memory.

mod fast;
mod one_line_grids;
mod steps;
mod table_rows;

use std::mem::take;

use fearless_simd::{Level, dispatch};

use super::frames::Frames;
use super::line::{self, Line};
use super::prose::Prose;
use super::tables::WideLines;
use super::{markup, numbers};
use crate::read::grids::{Finder, Flaw, Row, Style, Text};
use crate::read::{Cause, Defect, Fault, Notation, Note, PassedOver, Reading};
use crate::sudoku::Shape;
use crate::text::has_web_address;
use crate::unpack::MAX_LINE_BYTES;

/// More than these are a grid's worth, which is reported anyway.
const MOST_FRAGMENTS: usize = 32;

/// Reads UTF-8 text that arrives in pieces of any size.
#[derive(Debug, Default)]
pub(crate) struct TextReader {
    finder: Finder,
    takes_fast_paths: bool,
    /// Whether a line with several grids is left for the caller to pair.
    keeps_grids_apart: bool,
    /// The start of a line whose end has not arrived.
    unfinished_line: Vec<u8>,
    /// Whether the rest of that line is thrown away, as it is too long.
    is_skipping: bool,
    /// A line feed that comes next belongs to the line just read.
    is_after_return: bool,
    /// How lines have last been seen to end.
    line_end: &'static [u8],
    next_line: u64,
    wide_lines: WideLines,
    has_handed_over: bool,
    has_text: bool,
    has_link: bool,
    /// Whether a header has said that a number stands before each one-line grid.
    has_index: bool,
    is_among_one_line_grids: bool,
    /// Whether a line has had a puzzle and its answer, so that every other must have both.
    has_pairs: bool,
    /// How many readings have come from lines with no pair.
    unpaired: usize,
    /// Lines that are broken grids if a one-line grid follows them, with their counts of cells.
    fragments: Vec<(u64, usize)>,
}

impl TextReader {
    pub(crate) fn new(notation: impl Into<Notation>) -> TextReader {
        let finder = Finder::new(notation.into());
        TextReader { finder, takes_fast_paths: true, next_line: 1, ..TextReader::default() }
    }

    #[cfg(any(test, fuzzing))]
    pub(crate) fn without_fast_paths(shape: Shape) -> TextReader {
        TextReader { takes_fast_paths: false, ..TextReader::new(shape) }
    }

    pub(in crate::read) fn keeping_grids_apart(self) -> TextReader {
        TextReader { keeps_grids_apart: true, ..self }
    }

    /// Reads a text that is all here.
    pub(crate) fn read_all(mut self, bytes: &[u8]) -> (Vec<Reading>, PassedOver) {
        // Most have one grid, and room for four is too large for the allocator's quick path.
        self.finder.readings.reserve_exact(1);
        self.feed(bytes, true);
        self.finish()
    }

    /// `is_last` says that the input, or this part of it, ends with these bytes.
    pub(crate) fn feed(&mut self, mut bytes: &[u8], is_last: bool) {
        while !bytes.is_empty() {
            bytes = self.feed_one(bytes, is_last);
        }
        if is_last {
            let cut_off = self.cut_off_start();
            if !self.unfinished_line.is_empty() {
                self.read_to_line_end(b"\n");
            }
            self.end_wide_lines();
            self.finder.close();
            self.finder.readings.extend(cut_off);
        }
    }

    /// Numbers the next line, for a text that stands in something else.
    pub(crate) fn go_to_line(&mut self, number: u64) {
        self.next_line = number;
    }

    /// The readings so far but the last, which may yet get a note.
    pub(crate) fn take_finished(&mut self) -> Vec<Reading> {
        if self.may_yet_have_pairs() {
            return Vec::new();
        }
        let mut finished = take(&mut self.finder.readings);
        self.finder.readings.extend(finished.pop());
        self.has_handed_over |= !finished.is_empty();
        finished
    }

    /// The remaining readings. An input with no grid at all gives one that says so.
    pub(crate) fn finish(mut self) -> (Vec<Reading>, PassedOver) {
        self.feed(&[], true);
        if self.has_found_nothing() {
            self.finder.readings.push(Reading::new(None, Err(self.why_no_grid())));
        } else {
            self.finder.leftovers.count_text();
        }
        (self.finder.readings, self.finder.leftovers.passed_over)
    }

    /// The same for a text that is only a part of its file, and so need not have a grid.
    pub(in crate::read) fn finish_part(mut self) -> (Vec<Reading>, PassedOver) {
        self.end_part();
        let (mut readings, passed_over) = self.finish();
        readings.retain(|reading| !reading.found_nothing());
        (readings, passed_over)
    }

    /// Counts the text even if it has no grid, since the rest of its file may have one.
    pub(in crate::read) fn end_part(&mut self) {
        self.feed(&[], true);
        self.finder.leftovers.count_text();
    }

    fn notation(&self) -> Notation {
        self.finder.notation
    }

    /// Reads a line, what there is of one, or a grid. Returns the rest.
    fn feed_one<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> &'a [u8] {
        self.finder.has_just_ended_a_grid = false;
        let rest = match bytes {
            [b'\n', ..] if self.is_after_return => bytes,
            _ => {
                self.is_after_return = false;
                self.read_fast(bytes, is_last).unwrap_or_else(|| self.read_to_line_end(bytes))
            }
        };
        match rest {
            [b'\n', rest @ ..] if take(&mut self.is_after_return) => rest,
            _ => rest,
        }
    }

    fn read_to_line_end<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let (line, rest) = bytes.split_at(end);
        if !self.is_skipping && self.unfinished_line.len() + line.len() > MAX_LINE_BYTES {
            let fault = Cause::LineTooLong.at(self.next_line);
            self.end_wide_lines();
            self.finder.add(Reading::new(Some(self.next_line), Err(fault)));
            (self.is_skipping, self.unfinished_line) = (true, Vec::new());
        }
        let Some((&ending, rest)) = rest.split_first() else {
            self.unfinished_line.extend_from_slice(if self.is_skipping { &[] } else { line });
            return &[];
        };
        self.line_end = match (ending, rest.first()) {
            (b'\n', _) => b"\n",
            (_, Some(b'\n')) => b"\r\n",
            _ => b"",
        };
        if take(&mut self.is_skipping) {
        } else if self.unfinished_line.is_empty() {
            self.read_line(line);
        } else {
            let start = take(&mut self.unfinished_line);
            self.read_line(&[&start, line].concat());
        }
        (self.next_line, self.is_after_return) = (self.next_line + 1, ending == b'\r');
        rest
    }

    fn read_line(&mut self, bytes: &[u8]) {
        let (number, side) = (self.next_line, self.notation().shape.side());
        let text = markup::shown(bytes);
        self.has_text |= !text.trim().is_empty();
        self.has_link |= self.has_found_nothing() && has_web_address(&text);
        let delimiter = WideLines::delimiter_of(&text, side);
        if delimiter != Some(self.wide_lines.delimiter) {
            self.end_wide_lines();
            self.wide_lines.are_data = false;
        }
        if numbers::is_paired_up(bytes, side) {
            self.end_wide_lines();
            return self.take(number, Line::Grids(Err(Defect::MixedEncodings)));
        }
        let Some(delimiter) = delimiter.filter(|_| !self.wide_lines.are_data) else {
            return self.read_shown(number, &text);
        };
        if self.wide_lines.text.is_empty() {
            let line = line::classify(&text, &self.notation(), self.has_index);
            if matches!(line, Line::Grids(_) | Line::Header { .. }) {
                return self.read_shown(number, &text);
            }
            (self.wide_lines.first_line, self.wide_lines.delimiter) = (number, delimiter);
        }
        self.wide_lines.text.extend([&text, "\n"]);
        if self.wide_lines.text.len() > WideLines::MOST_BYTES {
            self.wide_lines.are_data = true;
            self.end_wide_lines();
        }
    }

    fn read_shown(&mut self, number: u64, text: &str) {
        if text.is_empty() {
            return self.finder.gap(false);
        }
        if self.read_note([text].into_iter()) {
            return;
        }
        let has_index = self.has_index;
        let notation = self.notation();
        if self.has_fast_paths()
            && let Some(prose) =
                dispatch!(Level::new(), simd => Prose::of(simd, text.as_bytes(), &notation))
            && prose.length == text.len()
        {
            return self.finder.text(number, prose.text(text.as_bytes(), notation.shape.side()));
        }
        let line = self.sized(|notation| line::classify(text, notation, has_index));
        if self.has_fast_paths()
            && !self.line_end.is_empty()
            && matches!(line, Line::Gap { .. } | Line::Row(_) | Line::DoubtfulRow(_))
            && text.len() < 64
        {
            let is_wide = WideLines::delimiter_of(text, notation.shape.side()).is_some();
            Frames::borrow(&notation).learn(text, self.line_end, &line, is_wide);
        }
        match line {
            // How a program prints an empty list or string has no words, yet it is no decoration.
            Line::Gap { is_ruled } => {
                self.finder.gap(is_ruled);
                if ["[]", "[[]]", "{}", "()", "''", "\"\""]
                    .contains(&text.trim().trim_end_matches(','))
                {
                    self.finder.leftovers.recent_text.add(PassedOver::line(number));
                }
            }
            Line::Comment if has_packed_grid(text, self.notation().shape) => {
                self.take(number, Line::Comment);
                self.finder.leftovers.passed_over.add(PassedOver::line(number));
            }
            // A bracket that stays open, or closes an earlier line's, parts two grids.
            line @ (Line::Row(_) | Line::DoubtfulRow(_)) => {
                let count = |marks: [u8; 2]| text.bytes().filter(|it| marks.contains(it)).count();
                let (opened, closed) = (count(*b"[{"), count(*b"]}"));
                (closed..opened).for_each(|_| self.finder.gap(true));
                self.take(number, line);
                (opened..closed).for_each(|_| self.finder.gap(true));
            }
            line => self.take(number, line),
        }
    }

    /// What a line is. Where any size will do, the first that it fits is taken, unless a grid is open.
    fn sized(&mut self, classify: impl Fn(&Notation) -> Line) -> Line {
        let notation = self.notation();
        if notation.is_any_size && !self.finder.is_surely_inside_a_grid() {
            let fitting = notation.sizes().find(|size| classify(size).fits(size));
            if let Some(size) = fitting.filter(|&size| size != notation) {
                self.finder.close();
                self.finder.notation = size;
            }
        }
        classify(&self.finder.notation)
    }

    fn take(&mut self, number: u64, line: Line) {
        match line {
            Line::Gap { is_ruled } => self.finder.gap(is_ruled),
            Line::Comment => self.finder.text(number, Text::EXPECTED),
            Line::Grids(grids) => self.take_grids(number, grids.as_deref().map_err(Clone::clone)),
            Line::Header { has_index } => {
                self.has_index = has_index;
                self.finder.text(number, Text::EXPECTED);
            }
            Line::DoubtfulRow(row) => self.finder.doubtful_row(Row { line: number, ..row }),
            Line::NearlyPackedRow(row, text) if !self.finder.is_inside_packed_grid() => {
                let only_cells = row.flaw.as_ref().and_then(Flaw::count);
                self.finder.text(number, Text { only_cells, ..text });
            }
            Line::Row(row) | Line::NearlyPackedRow(row, _) => {
                if row.is_plain() {
                    self.end_one_line_grids();
                }
                self.finder.row(Row { line: number, ..row });
            }
            Line::Cell(value) => self.finder.lone_cell(number, value),
            Line::Fragment(count, _) if self.is_among_one_line_grids => {
                self.take_grids(number, Err(self.cut_short(count)));
            }
            Line::Fragment(count, text) => {
                if self.fragments.len() < MOST_FRAGMENTS {
                    self.fragments.push((number, count));
                }
                self.finder.text(number, text);
            }
            Line::Text(text) => self.finder.text(number, text),
        }
    }

    /// The fault of a text that breaks off after a grid, in the first few cells of another.
    fn cut_off_start(&mut self) -> Option<Reading> {
        self.unfinished_line.first()?;
        let (notation, line) = (self.notation(), self.next_line);
        let is_separator = |byte: &u8| b" ,;\t".contains(byte);
        let cells = self.unfinished_line.iter().filter(|byte| !is_separator(byte));
        let is_a_number = |value: &u8| *value != notation.blank() && notation.is_in_range(*value);
        let cells = cells
            .map(|&byte| notation.character(byte).filter(is_a_number))
            .collect::<Option<Vec<u8>>>()?;
        let (count, side) = (cells.len(), notation.shape.side());
        let is_spaced =
            self.unfinished_line.iter().zip(0..).all(|(it, at)| is_separator(it) == (at % 2 == 1));
        let is_a_start = if is_spaced {
            (3..=side / 2).contains(&count)
        } else {
            self.is_among_one_line_grids
                && (side..2 * side).contains(&count)
                && count == self.unfinished_line.len()
        };
        let first_row = Row::full(Style::Packed, cells.into_iter().take(side));
        if !is_a_start
            || first_row.has_a_repeat()
            || self.has_found_nothing() && self.finder.is_idle()
            || self.finder.is_inside_a_grid()
        {
            return None;
        }
        self.unfinished_line.clear();
        let defect =
            if is_spaced { Defect::RowLength { count, side } } else { self.cut_short(count) };
        Some(Reading::new(Some(line), Err(defect.at(line))))
    }

    /// Adds a line, or a row of cells, to the note of the grid above, if that is what it is.
    fn read_note<'a>(&mut self, texts: impl Iterator<Item = &'a str> + Clone) -> bool {
        if !self.finder.is_idle() {
            let has_word = texts
                .clone()
                .next()
                .is_some_and(|it| !it.starts_with(|c: char| c.is_ascii_digit()));
            if !has_word || !Note::default().read_line(texts.clone()) {
                return false;
            }
            self.finder.close();
        }
        self.finder.readings.last_mut().is_some_and(|reading| reading.note.read_line(texts))
    }

    fn has_found_nothing(&self) -> bool {
        self.finder.readings.is_empty() && !self.has_handed_over
    }

    fn why_no_grid(&self) -> Fault {
        let side = self.notation().shape.side();
        let cause = match (self.has_link, self.has_text) {
            (true, _) => Cause::OnlyLink,
            (false, true) => Cause::NoGrid { side },
            (false, false) => Cause::Empty,
        };
        self.finder.leftovers.likeliest_fault(side).unwrap_or_else(|| cause.fault())
    }
}

/// Whether a comment has as many cells in a run as a grid has.
fn has_packed_grid(line: &str, shape: Shape) -> bool {
    let is_cell = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= shape.side());
    line.split(|c| !is_cell(c)).any(|run| run.len() >= shape.area())
}
