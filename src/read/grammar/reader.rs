//! Bytes in, readings out, a piece at a time and in flat memory.

use std::mem::take;

use super::assembler::Assembler;
use super::fast;
use super::line::{self, Line, Text};
use super::line_puzzles::with_their_puzzles;
use super::passed_over::{PassedOver, Watcher, has_packed_grid, is_empty_value};
use super::row::{Flaw, Row};
use super::{markup, net};
use crate::read::steps::Step;
use crate::read::{Cause, Defect, Fault, Notation, Note, Reading};
use crate::sudoku::{Grid, Shape};
use crate::text::links_to_a_file;
use crate::unpack::MAX_LINE_BYTES;

/// What stands under a grid that we drew, in feedback or with `--explain`.
const UNDER_OUR_DRAWING: &str = "Rows and columns count from 0.";
/// More than these are a grid's worth, which the net reports.
const MOST_FRAGMENTS: usize = 32;

/// Reads UTF-8 text that arrives in pieces of any size.
#[derive(Debug)]
pub(crate) struct Reader {
    notation: Notation,
    takes_fast_paths: bool,
    assembler: Assembler,
    /// The start of a line whose end has not arrived.
    unfinished_line: Vec<u8>,
    /// A line feed that comes next belongs to the line just read.
    is_after_return: bool,
    next_line: u64,
    has_handed_over: bool,
    has_text: bool,
    has_link: bool,
    has_stopped: bool,
    /// Whether a header has said that a number stands before each one-line grid.
    has_index: bool,
    /// Lines that are broken grids if a one-line grid follows them, with their counts of cells.
    fragments: Vec<(u64, usize)>,
    watcher: Watcher,
}

impl Reader {
    pub(crate) fn new(notation: impl Into<Notation>) -> Reader {
        let notation = notation.into();
        Reader {
            notation,
            takes_fast_paths: notation == Shape::CLASSIC.into(),
            assembler: Assembler::new(notation),
            unfinished_line: Vec::new(),
            is_after_return: false,
            next_line: 1,
            has_handed_over: false,
            has_text: false,
            has_link: false,
            has_stopped: false,
            has_index: false,
            fragments: Vec::new(),
            watcher: Watcher::default(),
        }
    }

    #[cfg(any(test, fuzzing))]
    pub(crate) fn without_fast_paths(shape: Shape) -> Reader {
        Reader { takes_fast_paths: false, ..Reader::new(shape) }
    }

    /// `is_last` says that the input, or this sheet of it, ends with these bytes.
    pub(crate) fn feed(&mut self, mut bytes: &[u8], is_last: bool) {
        while !bytes.is_empty() && !self.has_stopped {
            bytes = self.feed_one(bytes, is_last);
        }
        if is_last && !self.has_stopped {
            if !self.unfinished_line.is_empty() {
                self.read_to_line_end(b"\n");
            }
            self.assembler.close();
        }
    }

    /// Reads a line, what there is of one, or a grid. Returns the rest.
    pub(super) fn feed_one<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> &'a [u8] {
        self.assembler.has_just_ended_a_grid = false;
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

    /// Where [`Reader::feed_one`] has got to.
    pub(super) fn progress(&self) -> Step {
        if self.takes_fast_paths { self.assembler.progress() } else { Step::Within }
    }

    pub(super) fn with_same_settings(&self) -> Reader {
        Reader { has_index: self.has_index, ..Reader::new(self.notation) }
    }

    /// Reads a text that is all here.
    pub(crate) fn read_all(mut self, bytes: &[u8]) -> (Vec<Reading>, PassedOver) {
        self.feed(bytes, true);
        self.finish()
    }

    /// Numbers the next line, for documents that leave out long runs of empty rows.
    pub(crate) fn go_to_line(&mut self, number: u64) {
        self.next_line = number;
    }

    pub(super) fn next_line(&self) -> u64 {
        self.next_line
    }

    fn read_fast<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Option<&'a [u8]> {
        if !self.takes_fast_paths || !self.unfinished_line.is_empty() {
            return None;
        }
        if self.assembler.is_idle()
            && let Some((grid, rest)) = fast::base_form(bytes, is_last)
        {
            self.assembler.add(Reading::new(Some(self.next_line), Ok(grid)));
            self.watcher.row();
            self.fragments.clear();
            self.next_line += 9;
            return Some(rest);
        }
        let (givens, grid, rest) = fast::one_line(bytes, is_last)?;
        self.start_one_line_grid();
        self.assembler.add(Reading { givens, ..Reading::new(Some(self.next_line), Ok(grid)) });
        self.next_line += 1;
        Some(rest)
    }

    fn read_to_line_end<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let (line, rest) = bytes.split_at(end);
        if self.unfinished_line.len() + line.len() > MAX_LINE_BYTES {
            self.stop(Cause::LineTooLong.at(self.next_line));
            return &[];
        }
        let Some((&ending, rest)) = rest.split_first() else {
            self.unfinished_line.extend_from_slice(line);
            return &[];
        };
        if self.unfinished_line.is_empty() {
            self.read_line(line);
        } else {
            let start = take(&mut self.unfinished_line);
            self.read_line(&[&start, line].concat());
        }
        self.is_after_return = ending == b'\r';
        rest
    }

    fn read_line(&mut self, bytes: &[u8]) {
        let number = self.next_line;
        self.next_line += 1;
        if bytes.is_empty() {
            return self.assembler.gap(false);
        }
        if net::is_paired_up(bytes, self.notation.shape.side()) {
            return self.read_grids(number, Err(Defect::MixedEncodings));
        }
        let text = markup::shown(bytes);
        self.has_text |= !text.trim().is_empty();
        self.has_link |= self.has_found_nothing() && links_to_a_file(&text);
        if self.read_note(&text) {
            return;
        }
        if text.trim_start().starts_with(UNDER_OUR_DRAWING) {
            self.assembler.drop_drawing();
        }
        match line::classify(&text, &self.notation, self.has_index) {
            Line::Gap { is_ruled } => {
                if is_empty_value(&text) {
                    self.watcher.text(number);
                }
                self.assembler.gap(is_ruled);
            }
            Line::Comment => {
                if has_packed_grid(&text, self.notation.shape) {
                    self.watcher.grid_in_comment(number);
                }
                self.assembler.text(number, Text::default());
            }
            Line::Grids(grids) => self.read_grids(number, grids),
            Line::Header { has_index } => {
                self.has_index = has_index;
                self.assembler.text(number, Text::default());
            }
            Line::Row(row) => self.read_row(Row { line: number, ..row }),
            Line::DoubtfulRow(row) => {
                self.watcher.text(number);
                if self.assembler.doubtful_row(Row { line: number, ..row }) {
                    self.watcher.row();
                }
            }
            Line::NearlyPackedRow(row, _) if self.assembler.is_inside_packed_grid() => {
                self.read_row(Row { line: number, ..row });
            }
            Line::NearlyPackedRow(row, text) => {
                let only_cells = row.flaw.as_ref().and_then(Flaw::count);
                self.read_text(number, Text { only_cells, ..text });
            }
            Line::Cell(value) => {
                self.watcher.text(number);
                self.assembler.cell(number, value);
            }
            Line::Fragment(count, _) if self.watcher.is_among_one_line_grids() => {
                self.read_grids(number, Err(self.cut_short(count)));
            }
            Line::Fragment(count, text) => {
                if self.fragments.len() < MOST_FRAGMENTS {
                    self.fragments.push((number, count));
                }
                self.read_text(number, text);
            }
            Line::Text(text) => self.read_text(number, text),
        }
    }

    fn read_row(&mut self, row: Row) {
        if row.is_plain() {
            self.watcher.row();
            self.fragments.clear();
        }
        self.assembler.row(row);
    }

    fn cut_short(&self, count: usize) -> Defect {
        Defect::GridLength { count, side: self.notation.shape.side() }
    }

    /// Fragments above a one-line grid were meant as such grids too.
    fn start_one_line_grid(&mut self) {
        self.watcher.one_line_grid();
        if self.fragments.is_empty() {
            return;
        }
        self.assembler.close();
        let reported_to = self.assembler.readings.last().and_then(|last| last.line);
        for (line, count) in take(&mut self.fragments) {
            if Some(line) > reported_to {
                self.assembler.add(Reading::new(Some(line), Err(self.cut_short(count).at(line))));
            }
        }
    }

    /// Adds the line to the note of the grid above, if that is what it is.
    fn read_note(&mut self, text: &str) -> bool {
        if !self.assembler.is_idle() {
            if text.starts_with(|c: char| c.is_ascii_digit()) || !Note::starts_with_line(text) {
                return false;
            }
            self.assembler.close();
        }
        self.assembler.readings.last_mut().is_some_and(|reading| reading.note.read_line(text))
    }

    fn read_text(&mut self, number: u64, text: Text) {
        self.watcher.text(number);
        self.assembler.text(number, text);
    }

    fn read_grids(&mut self, number: u64, grids: Result<Vec<Grid>, Defect>) {
        self.start_one_line_grid();
        let grids = match grids {
            Ok(grids) => grids,
            Err(defect) => {
                return self.assembler.add(Reading::new(Some(number), Err(defect.at(number))));
            }
        };
        for (givens, grid) in with_their_puzzles(grids) {
            self.assembler.add(Reading { givens, ..Reading::new(Some(number), Ok(grid)) });
        }
    }

    /// Everything so far, where a grid has just ended and more of the same follows.
    pub(super) fn take_all(&mut self) -> (Vec<Reading>, PassedOver) {
        self.assembler.presume_more();
        self.has_handed_over = true;
        (take(&mut self.assembler.readings), self.watcher.take_counted())
    }

    /// The readings so far but the last, which may yet get a note.
    pub(crate) fn take_finished(&mut self) -> Vec<Reading> {
        let mut finished = take(&mut self.assembler.readings);
        self.assembler.readings.extend(finished.pop());
        self.has_handed_over |= !finished.is_empty();
        finished
    }

    /// Ends the input early. What was read stands, and the fault follows it.
    pub(crate) fn stop(&mut self, fault: Fault) {
        if !std::mem::replace(&mut self.has_stopped, true) {
            self.assembler.break_off();
            self.assembler.add(Reading::new(None, Err(fault)));
        }
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// The remaining readings. An input with no grid at all gives one that says so.
    pub(crate) fn finish(mut self) -> (Vec<Reading>, PassedOver) {
        self.feed(&[], true);
        if self.has_found_nothing() {
            let fault = self.why_no_grid();
            self.assembler.add(Reading::new(None, Err(fault)));
        }
        (self.assembler.readings, self.watcher.finish())
    }

    fn has_found_nothing(&self) -> bool {
        self.assembler.readings.is_empty() && !self.has_handed_over
    }

    fn why_no_grid(&self) -> Fault {
        let side = self.notation.shape.side();
        let cause = match (self.has_link, self.has_text) {
            (true, _) => Cause::OnlyLink,
            (false, true) => Cause::NoGrid { side },
            (false, false) => Cause::Empty,
        };
        self.assembler.likeliest_fault().unwrap_or_else(|| cause.fault())
    }
}
