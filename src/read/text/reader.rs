//! Text and tables go in a piece at a time, and readings come out, in flat memory.

use std::io;
use std::mem::take;

use fearless_simd::{Level, Simd, dispatch};

use super::frames::{Frames, Known, Rows};
use super::line::{self, Line};
use super::plain_cells::{line_end, one_line};
use super::prose::Prose;
use super::tables::{self, Searched, ShownRow, ShownRows, WideLines};
use super::words::value_of;
use super::{markup, numbers};
use crate::read::grids::{Finder, Flaw, Rhythm, Row, Style, Text, grid_of_cells};
use crate::read::long::{Habits, Results, Step, Stepwise, Window, checksum};
use crate::read::{Cause, Defect, Fault, Notation, Note, PassedOver, Reading, pairing};
use crate::sudoku::{Grid, MAX_SIDE, Shape};
use crate::text::links_to_a_file;
use crate::unpack::MAX_LINE_BYTES;
use crate::unpack::document::Table;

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
        let mut finished = take(&mut self.finder.readings);
        self.finder.readings.extend(finished.pop());
        self.has_handed_over |= !finished.is_empty();
        finished
    }

    /// The remaining readings. An input with no grid at all gives one that says so.
    pub(crate) fn finish(mut self) -> (Vec<Reading>, PassedOver) {
        self.feed(&[], true);
        let passed_over = self.finder.leftovers.rhythm.passed_over();
        if self.has_found_nothing() {
            self.finder.readings.push(Reading::new(None, Err(self.why_no_grid())));
        }
        (self.finder.readings, passed_over)
    }

    /// Reads all of a table whose row 0 is at `first_line`, and says so, if it has a block of cells.
    pub(in crate::read) fn read_blocks(&mut self, table: &Table, first_line: u64) -> bool {
        self.end_wide_lines();
        let found = tables::search(table, first_line, table.outline.is_some(), self.notation());
        found.map(|found| self.take_table(table, first_line, found)).is_some()
    }

    /// Reads the next row of a table that has no block, and says whether there was one.
    pub(in crate::read) fn read_row(
        &mut self,
        table: &Table,
        first_line: u64,
        rows: &mut ShownRows,
    ) -> bool {
        rows.next(table).map(|row| self.read_cells(row, first_line)).is_some()
    }

    fn notation(&self) -> Notation {
        self.finder.notation
    }

    fn take_table(&mut self, table: &Table, first_line: u64, found: Searched) {
        self.finder.close();
        (self.finder.notation, self.has_text) = (found.notation, true);
        let (side, rows) = (found.notation.shape.side(), ShownRows::new(table, &found.notation));
        let mut readings = found.readings.into_iter().peekable();
        // What is further apart than a grid is high belongs to no one grid.
        for run in found.rest.chunk_by(|a, b| b.row - a.row <= side as u32) {
            let top = first_line + u64::from(run[0].row);
            while let Some(reading) = readings.next_if(|reading| reading.line <= Some(top)) {
                self.finder.add(reading, false);
            }
            let mut cells = run.iter().peekable();
            for row in run[0].row..=run[run.len() - 1].row {
                let filled = std::iter::from_fn(|| cells.next_if(|cell| cell.row == row));
                let filled = filled.map(|cell| (cell.column, cell.text)).collect();
                self.read_cells((row, rows.width(table, row).unwrap_or(0), filled), first_line);
            }
            self.finder.close();
        }
        readings.for_each(|reading| self.finder.add(reading, false));
    }

    /// A cell that has its row to itself may hold any text.
    fn read_cells(&mut self, (row, width, mut cells): ShownRow, first_line: u64) {
        let number = first_line + u64::from(row);
        tables::remove_spare_formulas(&mut cells, &self.notation());
        self.has_text |= !cells.is_empty();
        self.has_link |= self.has_found_nothing() && cells.iter().any(|it| links_to_a_file(it.1));
        match cells[..] {
            [(_, text)] if width == 1 || value_of(text, &self.notation()).is_none() => {
                for line in text.lines() {
                    self.read_shown(number, &markup::shown(line.as_bytes()));
                }
            }
            _ if self.read_note(cells.iter().map(|&(_, text)| text)) => {}
            _ => {
                let has_index = self.has_index;
                let line =
                    self.sized(|notation| line::of_cells(&cells, width, notation, has_index));
                self.take(number, line);
            }
        }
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

    fn read_fast<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Option<&'a [u8]> {
        let is_at_a_line = self.unfinished_line.is_empty() && !self.is_skipping;
        if !self.has_fast_paths() || !is_at_a_line || !self.wide_lines.text.is_empty() {
            return None;
        }
        let length = dispatch!(Level::new(), simd => {
            match self.read_one_line_grid(simd, bytes, is_last) {
                None if matches!(bytes, [b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b' ', ..]) && !self.notation().is_open() => self.read_prose(simd, bytes),
                None => match self.read_frames(simd, bytes, is_last) {
                    None => self.read_prose(simd, bytes),
                    length => length,
                },
                length => length,
            }
        })?;
        Some(&bytes[length..])
    }

    /// This and the next two return how many bytes they have read.
    #[inline(always)]
    fn read_one_line_grid<S: Simd>(
        &mut self,
        simd: S,
        bytes: &[u8],
        is_last: bool,
    ) -> Option<usize> {
        let (grids, length) = one_line(simd, bytes, is_last, &self.finder.notation)?;
        match grids {
            [Some(first), Some(second)] => self.take_grids(self.next_line, Ok(&[first, second])),
            [only, _] => {
                self.start_one_line_grid();
                self.finder.add(Reading::new(Some(self.next_line), Ok(only?)), true);
            }
        }
        self.next_line += 1;
        self.wide_lines.are_data &= bytes[1..3].contains(&self.wide_lines.delimiter);
        Some(length)
    }

    #[inline(always)]
    fn read_prose<S: Simd>(&mut self, simd: S, bytes: &[u8]) -> Option<usize> {
        let side = self.notation().shape.side();
        let start = &bytes[..bytes.len().min(MAX_LINE_BYTES)];
        let prose = Prose::of(simd, start, &self.finder.notation).filter(|it| it.is_plain)?;
        let end = line_end(&bytes[prose.length..], false)?;
        let line = str::from_utf8(&bytes[..prose.length]).ok()?;
        if WideLines::is_barred(line, side) {
            return None;
        }
        self.has_link |= self.has_found_nothing() && links_to_a_file(line);
        (self.has_text, self.wide_lines.are_data) = (true, false);
        let may_be_a_note =
            self.finder.readings.last().is_none_or(|it| it.note.may_go_on_with(bytes[0]));
        if !(may_be_a_note && self.read_note([line].into_iter())) {
            self.finder.text(self.next_line, prose.text(line, side));
        }
        self.next_line += 1;
        Some(prose.length + end)
    }

    #[inline(always)]
    fn read_frames<S: Simd>(&mut self, simd: S, bytes: &[u8], is_last: bool) -> Option<usize> {
        let notation = self.notation();
        let (mut frames, values) = (Frames::borrow(&notation), &mut [0; MAX_SIDE]);
        let is_a_start = self.finder.is_idle() && !matches!(bytes, [b'\n' | b'\r', ..]);
        if is_a_start
            && let Some(rows) = frames.rows(simd, bytes, is_last, &notation)
            && let Some(length) = self.take_rows(simd, rows, bytes, is_last)
        {
            return Some(length);
        }
        let (known, length) = frames.read(simd, bytes, is_last, &notation, values)?;
        match known {
            Known::Gap { is_ruled } => {
                self.has_text |= is_ruled;
                self.finder.gap(is_ruled);
            }
            Known::Row(form) if form.is_wide => return None,
            Known::Row(form) => {
                self.has_text = true;
                self.take(self.next_line, form.line(&values[..notation.shape.side()]));
            }
        }
        (self.next_line, self.wide_lines.are_data) = (self.next_line + 1, false);
        Some(length)
    }

    fn has_fast_paths(&self) -> bool {
        self.takes_fast_paths && self.notation().symbols.is_none() && !self.notation().is_any_size
    }

    /// Takes a grid's rows at once if what follows shows that they end there. Returns their length.
    #[inline(always)]
    fn take_rows<S: Simd>(
        &mut self,
        simd: S,
        rows: Rows,
        bytes: &[u8],
        is_last: bool,
    ) -> Option<usize> {
        const MOST_BYTES_LOOKED_AT: usize = 4 << 10;
        let (notation, after) = (self.notation(), &bytes[rows.length + rows.gap_length..]);
        let (mut note, mut length, mut lines) = (Note::default(), rows.length, rows.lines);
        if !(rows.is_set_apart || after.is_empty() && is_last) {
            let after = &after[..after.len().min(MOST_BYTES_LOOKED_AT)];
            after.first().filter(|byte| byte.is_ascii_alphabetic())?;
            if let Some((own, more)) = Note::at_start_of(after).filter(|_| rows.gap_length == 0) {
                (note, length, lines) =
                    (own, length + more + line_end(&after[more..], false)?, lines + 1);
            } else {
                Prose::of(simd, after, &notation)
                    .filter(|it| it.is_plain && it.length < after.len())?;
            }
        }
        let is_packed = rows.form.style == Style::Packed;
        let grid = grid_of_cells(rows.cells, is_packed, &notation)
            .ok()
            .filter(|_| !self.wide_lines.are_data)?;
        if !rows.form.is_doubtful {
            self.end_one_line_grids();
        }
        self.finder.add_rows(
            Reading { note, ..Reading::new(Some(self.next_line), Ok(grid)) },
            rows.form.style,
        );
        self.next_line += lines;
        Some(length)
    }

    fn read_to_line_end<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let (line, rest) = bytes.split_at(end);
        if !self.is_skipping && self.unfinished_line.len() + line.len() > MAX_LINE_BYTES {
            let fault = Cause::LineTooLong.at(self.next_line);
            self.end_wide_lines();
            self.finder.add(Reading::new(Some(self.next_line), Err(fault)), false);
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
        self.has_link |= self.has_found_nothing() && links_to_a_file(&text);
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

    fn end_wide_lines(&mut self) {
        if self.wide_lines.text.is_empty() {
            return;
        }
        let WideLines { first_line, are_data, .. } = self.wide_lines;
        let may_be_a_sheet = !are_data && !self.finder.is_inside_a_grid();
        let side = self.notation().shape.side();
        let table = may_be_a_sheet.then(|| self.wide_lines.as_table(side)).flatten();
        let text = take(&mut self.wide_lines.text);
        // In text, what a cell has besides its number may be markup, such as `array([[`.
        let has_only_numbers = |found: &Searched| {
            found
                .readings
                .iter()
                .all(|it| it.grid.as_ref().err().is_none_or(|it| it.spot.is_none()))
        };
        let search = |table| tables::search(table, first_line, false, self.finder.notation);
        match table.as_ref().zip(table.as_ref().and_then(search).filter(has_only_numbers)) {
            Some((table, found)) => self.take_table(table, first_line, found),
            None => {
                (first_line..).zip(text.lines()).for_each(|(at, line)| self.read_shown(at, line))
            }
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
            return self.finder.text(number, prose.text(text, notation.shape.side()));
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
                if ["[]", "[[]]", "{}", "()", "''", "\"\""]
                    .contains(&text.trim().trim_end_matches(','))
                {
                    self.finder.gap(is_ruled);
                    return self.finder.leftovers.rhythm.text(number);
                }
                self.finder.gap(is_ruled);
            }
            Line::Comment if has_packed_grid(text, self.notation().shape) => {
                self.take(number, Line::Comment);
                self.finder.leftovers.rhythm.counted.add(PassedOver::line(number));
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

    fn take_grids(&mut self, number: u64, grids: Result<&[Grid], Defect>) {
        self.start_one_line_grid();
        let reading = |grid| Reading::new(Some(number), grid);
        match grids {
            Err(defect) => self.finder.add(reading(Err(defect.at(number))), true),
            Ok(grids) if self.keeps_grids_apart || grids.len() == 1 => {
                grids.iter().for_each(|grid| self.finder.add(reading(Ok(grid.clone())), true));
            }
            Ok(grids) => {
                for (givens, grid) in pairing::on_one_line(grids) {
                    let givens = givens.cloned();
                    self.finder.add(Reading { givens, ..reading(Ok(grid.clone())) }, true);
                }
            }
        }
    }

    fn cut_short(&self, count: usize) -> Defect {
        Defect::GridLength { count, side: self.notation().shape.side() }
    }

    fn end_one_line_grids(&mut self) {
        self.is_among_one_line_grids = false;
        self.fragments.clear();
    }

    /// Fragments above a one-line grid were meant as such grids too.
    fn start_one_line_grid(&mut self) {
        self.is_among_one_line_grids = true;
        if self.fragments.is_empty() {
            return;
        }
        self.finder.close();
        let reported_to = self.finder.readings.last().and_then(|last| last.line);
        for (line, count) in take(&mut self.fragments) {
            if Some(line) > reported_to {
                self.finder.leftovers.rhythm.forget_from(line);
                self.finder
                    .add(Reading::new(Some(line), Err(self.cut_short(count).at(line))), true);
            }
        }
    }

    /// The fault of a text that breaks off after a grid, in the first few cells of another.
    fn cut_off_start(&mut self) -> Option<Reading> {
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

impl Stepwise for TextReader {
    fn step(&mut self, window: &mut Window) -> Step {
        if window.peek(1).is_empty() {
            return Step::End;
        }
        self.next_line = window.line;
        let left = self.feed_one(window.rest(), false).len();
        window.advance(window.rest().len() - left);
        window.line = self.next_line;
        match self.takes_fast_paths
            && self.finder.is_between_grids()
            && self.wide_lines.text.is_empty()
        {
            true => Step::Seam(Habits {
                is_waiting: self.finder.is_waiting(),
                is_counting_rows: self.finder.is_counting_rows(),
                lessons: 2 * self.notation().shape.side() as u64 + u64::from(self.has_index),
            }),
            false => Step::Within,
        }
    }

    fn take_finished(&mut self) -> Results {
        Results { readings: TextReader::take_finished(self), ..Results::default() }
    }

    fn take_all(&mut self) -> Results {
        self.has_handed_over |= !self.finder.readings.is_empty();
        Results { readings: take(&mut self.finder.readings), ..Results::default() }
    }

    fn settle(&mut self) -> Results {
        self.finder.presume_more();
        let rhythm = &mut self.finder.leftovers.rhythm;
        let (lines_of_text, passed_over) = (rhythm.lines, take(&mut rhythm.counted));
        Results { lines_of_text, passed_over, ..self.take_all() }
    }

    fn readings(&mut self) -> &mut Vec<Reading> {
        &mut self.finder.readings
    }

    fn rhythm(&mut self) -> Option<&mut Rhythm> {
        Some(&mut self.finder.leftovers.rhythm)
    }

    fn state_at_rest(&self) -> Option<u64> {
        let is_at_a_line =
            self.unfinished_line.is_empty() && !self.is_skipping && !self.is_after_return;
        let holds_lines = !self.wide_lines.text.is_empty() || !self.fragments.is_empty();
        let of_finder = self.finder.state_at_rest().filter(|_| is_at_a_line && !holds_lines)?;
        let data = self.wide_lines.are_data.then_some(self.wide_lines.delimiter);
        let note = &self.finder.readings.last()?.note;
        Some(checksum((
            of_finder,
            self.notation().shape,
            self.has_index,
            self.is_among_one_line_grids,
            data,
            note,
        )))
    }

    fn afresh(&self) -> Box<dyn Stepwise> {
        let WideLines { delimiter, are_data, .. } = self.wide_lines;
        Box::new(TextReader {
            finder: self.finder.afresh(),
            wide_lines: WideLines { delimiter, are_data, ..WideLines::default() },
            has_index: self.has_index,
            ..TextReader::new(self.notation())
        })
    }

    /// What was read before an error stands, and the fault follows it.
    fn finish(mut self: Box<Self>, error: Option<io::Error>) -> Results {
        if let Some(error) = error {
            self.unfinished_line.clear();
            self.end_wide_lines();
            self.finder.break_off();
            self.finder.readings.push(Reading::new(None, Err(error.into())));
        }
        let (readings, passed_over) = TextReader::finish(*self);
        Results { readings, passed_over, ..Results::default() }
    }
}
