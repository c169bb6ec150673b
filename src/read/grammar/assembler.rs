//! Rows become grids. Nothing is guessed: rows that make no grid are reported, never shifted.

use std::mem::take;

use super::row::{Row, settle};
use super::stray::Stray;
use crate::read::Reading;
use crate::sudoku::Shape;

#[derive(Debug)]
pub(super) struct Assembler {
    shape: Shape,
    pub readings: Vec<Reading>,
    /// Rows with nothing between them.
    run: Vec<Row>,
    /// Short runs with only gaps between them, and the separator-only lines in those gaps.
    bands: Vec<Row>,
    /// Separator-only lines since the last band.
    spacers: Vec<Row>,
    stray: Stray,
    /// A packed number that is a row only if another follows it, and whether a gap has since.
    lone_number: Option<(Row, bool)>,
    last_row_was_packed: bool,
}

impl Assembler {
    pub(super) fn new(shape: Shape) -> Assembler {
        Assembler {
            shape,
            readings: Vec::new(),
            run: Vec::new(),
            bands: Vec::new(),
            spacers: Vec::new(),
            stray: Stray::default(),
            lone_number: None,
            last_row_was_packed: false,
        }
    }

    /// Whether every row so far has been accounted for.
    pub(super) fn is_idle(&self) -> bool {
        self.run.is_empty()
            && self.bands.is_empty()
            && self.stray.is_empty()
            && self.lone_number.is_none()
    }

    /// Adds a grid that needed no assembling.
    pub(super) fn add(&mut self, reading: Reading) {
        if !self.is_idle() {
            self.close();
        }
        self.last_row_was_packed = false;
        self.readings.push(reading);
    }

    /// Returns whether the number is known to be a row.
    pub(super) fn packed_number(&mut self, row: Row) -> bool {
        let is_row = self.last_row_was_packed || self.lone_number.is_some();
        if is_row {
            self.row(row);
        } else {
            self.lone_number = Some((row, false));
        }
        is_row
    }

    /// Keeps a damaged packed row in its place, so that the rows after it stay in theirs.
    /// Returns whether it was taken as a row.
    pub(super) fn nearly_packed(&mut self, mut row: Row) -> bool {
        let is_inside_a_grid = !self.run.is_empty() && self.run.len() != self.shape.side();
        let is_row = self.last_row_was_packed && is_inside_a_grid;
        if is_row {
            row.is_packed = true;
            self.row(row);
        }
        is_row
    }

    pub(super) fn row(&mut self, row: Row) {
        if let Some((number, gap_followed)) = self.lone_number.take() {
            if !row.is_packed {
                self.prose(number.line, None);
            } else {
                self.row(number);
                if gap_followed {
                    self.end_run();
                }
            }
        }
        self.last_row_was_packed = row.is_packed;
        self.run.push(row);
        // The last full grid of a run is held back: a remainder would spoil it.
        if self.run.len() == 2 * self.shape.side() {
            let rest = self.run.split_off(self.shape.side());
            self.end_run();
            self.run = rest;
        }
    }

    pub(super) fn gap(&mut self, line: u64, fields: u32) {
        if let Some((_, gap_followed)) = &mut self.lone_number {
            *gap_followed = true;
            return;
        }
        self.end_run();
        let side = self.shape.side();
        if (fields as usize) < side {
            self.use_spacers_as_rows();
        } else if !self.bands.is_empty() && self.spacers.len() < side {
            self.spacers.push(Row::empty(line, fields));
        }
    }

    /// `cells` is how many the line has, if it has nothing else.
    pub(super) fn prose(&mut self, line: u64, cells: Option<usize>) {
        let line = self.lone_number.take().map_or(line, |(number, _)| number.line);
        self.end_run();
        self.end_bands();
        self.stray.interrupt(line, cells);
    }

    /// Accounts for every row that is still open.
    pub(super) fn close(&mut self) {
        self.lone_number = None;
        self.end_run();
        self.end_bands();
        self.report_stray();
    }

    /// Drops the rows of a grid that the input broke off in.
    pub(super) fn break_off(&mut self) {
        let side = self.shape.side();
        self.run.truncate(self.run.len() / side * side);
        self.bands.clear();
        self.close();
    }

    fn end_run(&mut self) {
        if self.run.len() >= self.shape.side() {
            self.end_bands();
            let rows = take(&mut self.run);
            self.report(rows);
        } else if !self.run.is_empty() {
            self.join_bands();
        }
    }

    fn join_bands(&mut self) {
        let side = self.shape.side();
        let before = self.rows_in_bands();
        let after = before + self.run.len();
        if after > side && !self.use_spacers_as_rows() {
            // A grid with a row too many ends with this run; one with too few ended before it.
            if after - side < side - before {
                self.bands.append(&mut self.run);
            }
            self.give_up_bands();
        }
        if self.bands.is_empty() {
            self.spacers.clear();
        }
        self.bands.append(&mut self.spacers);
        self.bands.append(&mut self.run);
        if self.rows_in_bands() == side {
            self.bands.retain(|row| !row.is_empty());
            let rows = take(&mut self.bands);
            self.report(rows);
        }
    }

    fn rows_in_bands(&self) -> usize {
        self.bands.iter().filter(|row| !row.is_empty()).count()
    }

    /// Separator-only lines are rows of blanks if that makes exactly a grid.
    fn use_spacers_as_rows(&mut self) -> bool {
        let makes_a_grid = self.bands.len() == self.shape.side();
        if makes_a_grid {
            let rows = take(&mut self.bands);
            self.report(rows);
        }
        makes_a_grid
    }

    fn end_bands(&mut self) {
        if !self.use_spacers_as_rows() {
            self.give_up_bands();
        }
    }

    fn give_up_bands(&mut self) {
        self.bands.drain(..).filter(|row| !row.is_empty()).for_each(|row| self.stray.add(row));
    }

    fn report(&mut self, rows: Vec<Row>) {
        self.report_stray();
        if rows.len() == self.shape.side() && rows.iter().all(|row| row.flaw.is_none()) {
            let grid = settle(&rows, self.shape);
            self.readings.push(Reading::new(Some(rows[0].line), grid));
        } else {
            rows.into_iter().for_each(|row| self.stray.add(row));
            self.report_stray();
        }
    }

    fn report_stray(&mut self) {
        if !self.stray.is_empty() {
            let stray = take(&mut self.stray);
            let fault = stray.fault(self.shape.side());
            self.readings.push(Reading::new(Some(stray.first_line), Err(fault)));
        }
    }
}
