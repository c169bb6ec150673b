//! Lines become readings. Nothing is guessed, and nothing grid-like is passed over: rows that make
//! no grid are reported, never shifted.

use std::mem::take;

use super::column::{Column, LoneCell};
use super::divide::{Piece, divide};
use super::leftover::{Leftover, ShortLines};
use super::line::Text;
use super::row::{Lead, Row, Style};
use super::settle::settle;
use super::stack::{Overflow, Stack};
use crate::read::steps::Step;
use crate::read::{Fault, Notation, Reading};
use crate::sudoku::{Status, check};

#[derive(Debug, Default)]
pub(super) struct Assembler {
    notation: Notation,
    pub readings: Vec<Reading>,
    stack: Stack,
    column: Column,
    leftover: Leftover,
    /// A packed row that is one only if another follows it.
    doubtful: Option<Row>,
    last_row_was_packed: bool,
    /// The first grid that was judged before the end of its rows was seen.
    presumed_from: Option<u64>,
    /// Whether the last reading came from under a line of column numbers.
    last_had_header: bool,
    short_lines: ShortLines,
    pub has_just_ended_a_grid: bool,
}

impl Assembler {
    pub(super) fn new(notation: Notation) -> Assembler {
        Assembler { notation, ..Assembler::default() }
    }

    /// Whether every row so far has been accounted for.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.stack.rows.is_empty()
            && self.leftover.rows == 0
            && self.doubtful.is_none()
            && !self.column.is_open()
    }

    /// Adds a grid that needed no assembling.
    #[inline]
    pub(super) fn add(&mut self, reading: Reading) {
        if !self.is_idle() || !self.leftover.is_empty() {
            self.close();
        }
        (self.last_row_was_packed, self.last_had_header) = (false, false);
        self.has_just_ended_a_grid = true;
        self.readings.push(reading);
    }

    pub(super) fn progress(&self) -> Step {
        let has_only_grids = self.leftover.rows == 0 && self.column.cells.is_empty();
        match self.has_just_ended_a_grid && has_only_grids {
            true => Step::Seam(self.stack.leeway(self.notation.shape)),
            false => Step::Within,
        }
    }

    /// Reads the rows that are held, as it would once enough grids like them had followed.
    pub(super) fn presume_more(&mut self) {
        let is_undivided = self.stack.has_several_grids(self.notation.shape.side());
        let first = self.stack.rows.first().filter(|_| is_undivided).map(|row| row.line);
        let presumed_from = self.presumed_from.or(first);
        self.close();
        self.presumed_from = presumed_from;
    }

    pub(super) fn row(&mut self, mut row: Row) {
        self.end_column();
        let gap = self.stack.take_gap();
        if let Some(doubtful) = self.doubtful.take() {
            match row.style == Style::Packed {
                true => self.stack_up(doubtful),
                false => self.text(doubtful.line, Text::default()),
            }
        }
        row.gap = gap;
        self.stack_up(row);
    }

    /// Returns whether it is known to be a row.
    pub(super) fn doubtful_row(&mut self, mut row: Row) -> bool {
        let is_row = self.last_row_was_packed || self.doubtful.is_some();
        if is_row {
            self.row(row);
        } else {
            self.end_column();
            row.gap = self.stack.take_gap();
            self.doubtful = Some(row);
        }
        is_row
    }

    /// Whether a damaged packed row should keep its place, so that those after it stay in theirs.
    pub(super) fn is_inside_packed_grid(&self) -> bool {
        self.last_row_was_packed && self.stack.is_inside_a_grid(self.notation.shape.side())
    }

    pub(super) fn cell(&mut self, line: u64, value: u8) {
        if !self.column.is_open() {
            self.end_rows();
        }
        let cell = LoneCell { line, value, gap: self.stack.take_gap() };
        for row in self.column.push(cell, self.notation.shape.side()) {
            self.stack_up(row);
        }
    }

    pub(super) fn gap(&mut self, is_ruled: bool) {
        let is_between_rows = self.doubtful.is_none() && self.column.cells.is_empty();
        if is_between_rows && self.stack.ends_in_grids(self.notation.shape.side()) {
            self.end_rows();
        }
        self.stack.add_gap(is_ruled);
    }

    pub(super) fn text(&mut self, line: u64, text: Text) {
        self.end_rows();
        self.leave_text(line, text);
    }

    /// Accounts for everything that is still open.
    pub(super) fn close(&mut self) {
        self.end_rows();
        self.report_leftover();
    }

    /// Drops the rows of a grid that the input broke off in.
    pub(super) fn break_off(&mut self) {
        let side = self.notation.shape.side();
        self.stack.rows.truncate(self.stack.rows.len() / side * side);
        self.column = Column::default();
        self.close();
    }

    /// Takes back the grid just above, if it has the labels that our own drawings have.
    pub(super) fn drop_drawing(&mut self) {
        self.end_rows();
        if take(&mut self.last_had_header) && self.leftover.is_empty() {
            self.readings.pop();
        }
    }

    /// For a text in which nothing else was found.
    pub(super) fn likeliest_fault(&self) -> Option<Fault> {
        self.short_lines.fault(self.notation.shape.side())
    }

    fn stack_up(&mut self, row: Row) {
        let starts_anew = row.lead != Lead::Nothing || row.style == Style::Spacer;
        if starts_anew && self.stack.ends_in_grids(self.notation.shape.side()) {
            self.end_stack();
        }
        self.last_row_was_packed =
            row.style == Style::Packed || row.is_empty() && self.last_row_was_packed;
        self.stack.push(row, &self.notation);
        self.has_just_ended_a_grid = self.stack.ends_with_a_last_row(&self.notation);
        match self.stack.overflow(&self.notation) {
            None => {}
            Some(Overflow::Ended(rows)) => self.read_rows(&rows),
            Some(Overflow::Presumed(rows)) => {
                self.presumed_from = self.presumed_from.or(rows.first().map(|row| row.line));
                self.read_grids(&Vec::from_iter(&rows));
            }
        }
    }

    fn end_rows(&mut self) {
        self.end_column();
        self.end_stack();
        if let Some(doubtful) = self.doubtful.take() {
            let numbers = self.notation.shape.side();
            self.leave_text(doubtful.line, Text { numbers, only_cells: None });
        }
    }

    fn end_stack(&mut self) {
        if !self.stack.rows.is_empty() {
            let rows = self.stack.take_rows();
            self.read_rows(&rows);
        }
    }

    fn end_column(&mut self) {
        if !self.column.is_open() {
            return;
        }
        let Column { cells, has_made_a_grid } = take(&mut self.column);
        if cells.is_empty() || !has_made_a_grid || self.stack.rows.is_empty() {
            self.end_stack();
            for cell in cells {
                self.leave_text(cell.line, Text { numbers: 1, only_cells: Some(1) });
            }
        } else {
            let rows = self.stack.take_rows();
            self.read_uneven(&rows);
            self.leftover.add_odd_cells(cells.len(), cells[cells.len() - 1].line);
            self.report_leftover();
        }
    }

    fn read_rows(&mut self, rows: &[Row]) {
        let mut pieces = Vec::new();
        divide(rows, self.notation.shape, &mut pieces);
        for piece in pieces {
            match piece {
                // Its empty rows are only gaps, if the rows that it lacks stand just above.
                Piece::Grids(rows) if self.is_rest_of_leftover(&rows) => self.read_uneven(rows),
                Piece::Grids(rows) => {
                    self.read_grids(&rows);
                    self.presumed_from = None;
                }
                Piece::Uneven(rows) => self.read_uneven(rows),
            }
        }
        self.presumed_from = None;
    }

    fn is_rest_of_leftover(&self, rows: &[&Row]) -> bool {
        let filled = || rows.iter().filter(|row| !row.is_empty()).count();
        self.leftover.rows > 0 && self.leftover.rows + filled() == self.notation.shape.side()
    }

    fn read_grids(&mut self, rows: &[&Row]) {
        let side = self.notation.shape.side();
        for rows in rows.chunks(side) {
            self.report_leftover();
            let line = Some(rows[0].line);
            match settle(rows, &self.notation) {
                Some(Ok(grids)) => {
                    self.readings
                        .extend(grids.into_iter().map(|grid| Reading::new(line, Ok(grid))));
                }
                Some(Err(fault)) => self.readings.push(Reading::new(line, Err(fault))),
                None => {
                    self.leftover.add_rows(rows, side);
                    self.report_leftover();
                }
            }
            self.last_had_header = rows[0].is_under_header;
        }
    }

    /// Valid grids at the start stand, but never the last whole one: a row too many may be its own.
    fn read_uneven<'a>(&mut self, rows: impl IntoIterator<Item = &'a Row>) {
        let side = self.notation.shape.side();
        let rows = Vec::from_iter(rows.into_iter().filter(|row| !row.is_empty()));
        let mut rest = &rows[..];
        // After a part of a grid, these may start with the rest of it.
        let starts_a_grid = self.leftover.rows == 0 || self.leftover.rows + 1 >= side;
        // Copies of one solution stay valid when shifted by a band.
        let may_lack_a_band = rest.len().is_multiple_of(self.notation.shape.box_rows());
        let are_copies = |rows: &[&Row]| {
            2 * (0..side).filter(|&at| rows[at].cells == rows[at + side].cells).count() >= side
        };
        while starts_a_grid
            && rest.len() >= 2 * side
            && self.is_valid(&rest[..side])
            && !(may_lack_a_band && are_copies(rest))
        {
            self.read_grids(&rest[..side]);
            rest = &rest[side..];
        }
        if rest.is_empty() {
            return;
        }
        let may_be_text = 2 * rest.len() < side && self.leftover.rows == 0;
        if !may_be_text && self.leftover.is_apart_from(rest, side) {
            self.report_leftover();
        }
        self.leftover.add_rows(rest, side);
        self.leftover.shifted_from = self.leftover.shifted_from.or(self.presumed_from.take());
    }

    fn is_valid(&self, rows: &[&Row]) -> bool {
        let grids = settle(rows, &self.notation).and_then(Result::ok);
        grids.is_some_and(|grids| grids.iter().all(|grid| check(grid).status() == Status::Valid))
    }

    fn leave_text(&mut self, line: u64, text: Text) {
        self.leftover.add_text(line, text);
        if let Some(cells) = text.only_cells {
            self.short_lines.add(line, cells);
        }
        if self.leftover.has_lapsed() {
            self.report_leftover();
        }
        self.last_row_was_packed &= self.leftover.rows > 0;
        self.last_had_header = false;
    }

    fn report_leftover(&mut self) {
        if !self.leftover.is_empty() {
            self.readings.extend(take(&mut self.leftover).readings(self.notation.shape.side()));
        }
    }
}
