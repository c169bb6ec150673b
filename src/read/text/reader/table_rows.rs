//! Tables, and runs of lines that may be one: their blocks, and then their other rows.

use super::TextReader;
use crate::read::text::line::{self};
use crate::read::text::markup;
use crate::read::text::tables::{self, Searched, ShownRow, ShownRows, WideLines};
use crate::read::text::words::value_of;
use crate::sudoku::MIN_SIDE;
use crate::text::has_web_address;
use crate::unpack::document::Table;
use std::mem::take;

impl TextReader {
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

    fn take_table(&mut self, table: &Table, first_line: u64, found: Searched) {
        self.finder.close();
        (self.finder.notation, self.has_text) = (found.notation, true);
        let (side, rows) = (found.notation.shape.side(), ShownRows::new(table, &found.notation));
        let mut readings = found.readings.into_iter().peekable();
        // What is further apart than a grid is high belongs to no one grid.
        for run in found.rest.chunk_by(|a, b| b.row - a.row <= side as u32) {
            let top = first_line + u64::from(run[0].row);
            while let Some(reading) = readings.next_if(|reading| reading.line <= Some(top)) {
                self.finder.add(reading);
            }
            let mut cells = run.iter().peekable();
            for row in run[0].row..=run[run.len() - 1].row {
                let filled = std::iter::from_fn(|| cells.next_if(|cell| cell.row == row));
                let filled = filled.map(|cell| (cell.column, cell.text)).collect();
                self.read_cells((row, rows.width(table, row).unwrap_or(0), filled), first_line);
            }
            self.finder.close();
        }
        readings.for_each(|reading| self.finder.add(reading));
    }

    /// A cell that has its row to itself may hold any text. So may each of several that are as tall as
    /// a grid: they stand side by side, and are not one line.
    fn read_cells(&mut self, (row, width, mut cells): ShownRow, first_line: u64) {
        let number = first_line + u64::from(row);
        tables::remove_spare_formulas(&mut cells, &self.notation());
        self.has_text |= !cells.is_empty();
        self.has_link |= self.has_found_nothing() && cells.iter().any(|it| has_web_address(it.1));
        let is_tall = |(_, text): &&(u32, &str)| text.lines().nth(MIN_SIDE - 1).is_some();
        let are_texts = match cells[..] {
            [(_, text)] => width == 1 || value_of(text, &self.notation()).is_none(),
            _ => cells.iter().filter(is_tall).count() > 1,
        };
        if are_texts {
            for (index, (_, text)) in cells.iter().enumerate() {
                if index > 0 {
                    self.finder.close();
                }
                for line in text.lines() {
                    self.read_shown(number, &markup::shown(line.as_bytes()));
                }
            }
        } else if !self.read_note(cells.iter().map(|&(_, text)| text)) {
            let has_index = self.has_index;
            let line = self.sized(|notation| line::of_cells(&cells, width, notation, has_index));
            self.take(number, line);
        }
    }

    pub(super) fn end_wide_lines(&mut self) {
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
}
