//! The blocks of N x N cells in a table. Only where cells stand decides, never whether they would
//! make a valid grid. What is in doubt is left to be read as rows, or refused.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::{Cell, Cells, Content};
use super::in_step::broken_units;
use super::margins::Margin;
use super::settle::grid_of_cells;
use crate::read::{Cause, Defect, Fault, Notation, Reading, RecordFault, Spot};
use crate::sudoku::Grid;
use crate::text::quoted;

/// A table with more filled cells is data, not a worksheet, and is read a row at a time.
pub(crate) const MOST_CELLS_SEARCHED: usize = 250_000;

/// Where a block's rows or columns are. Its boxes may have an empty line between them.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    start: u32,
    side: u32,
    /// How many lines come between two empty ones.
    group: u32,
}

impl Axis {
    fn line(self, index: u32) -> u32 {
        self.start + index + index / self.group
    }

    pub(crate) fn lines(self) -> impl Iterator<Item = u32> {
        (0..self.side).map(move |index| self.line(index))
    }

    fn range(self) -> Range<u32> {
        self.start..self.line(self.side - 1) + 1
    }

    /// The range, and a margin at each end.
    fn with_margins(self) -> Range<u32> {
        self.start.saturating_sub(1)..self.range().end + 1
    }

    /// Which of the block's lines this is.
    fn index_of(self, line: u32) -> Option<usize> {
        let offset = line.checked_sub(self.start).filter(|_| line < self.range().end)?;
        let is_between_boxes = offset % (self.group + 1) == self.group;
        (!is_between_boxes).then(|| (offset - offset / (self.group + 1)) as usize)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub rows: Axis,
    pub columns: Axis,
}

impl Cells<'_> {
    /// In reading order.
    pub(crate) fn blocks(&self, notation: &Notation) -> Vec<Block> {
        let (shape, side) = (notation.shape, notation.shape.side() as u32);
        let axes =
            |start, box_length| [side, box_length as u32].map(|group| Axis { start, side, group });
        let mut found = Vec::new();
        for top in starts(self.all.iter().map(|cell| cell.row)) {
            for rows in axes(top, shape.box_rows()) {
                let index = |row| self.all.partition_point(|cell| cell.row < row);
                let band = &self.all[index(top.saturating_sub(1))..index(rows.range().end)];
                let values = band.iter().filter(|cell| cell.content.may_be_in_range());
                let mut value_columns = Vec::from_iter(values.map(|cell| cell.column));
                value_columns.sort_unstable();
                let values_before = |column| value_columns.partition_point(|&it| it < column);
                for left in starts(band.iter().map(|cell| cell.column)) {
                    for columns in axes(left, shape.box_columns()) {
                        let block = Block { rows, columns };
                        let values = values_before(columns.range().end) - values_before(left);
                        if values >= shape.side()
                            && !block.is_amid_values(self)
                            && block.is_grid(self, notation)
                        {
                            found.push(block);
                        }
                    }
                }
            }
        }
        without_overlaps(found)
    }

    /// Takes out the blocks and their margins, but for what may be a note or another grid.
    pub(crate) fn remove(&mut self, blocks: &[Block], holds_cells: impl Fn(&str) -> bool) {
        let mut is_used = vec![false; self.all.len()];
        for block in blocks {
            for row in block.rows.with_margins() {
                for index in self.span(row, block.columns.with_margins()) {
                    let (cell, is_level) = (&self.all[index], block.rows.range().contains(&row));
                    is_used[index] |= is_level && block.columns.range().contains(&cell.column)
                        || !holds_cells(cell.text) && (is_level || cell.content != Content::Words);
                }
            }
        }
        let mut is_used = is_used.into_iter();
        self.all.retain(|_| is_used.next() == Some(false));
    }
}

impl Cell<'_> {
    /// Why a grid with this cell, which is no number, gets no verdict. Row 0 is at `first_line`.
    pub(crate) fn fault(&self, first_line: u64, notation: &Notation) -> Fault {
        let cause = match self.content {
            Content::Formula => Cause::Record(RecordFault::UncalculatedFormula),
            _ if notation.shape.side() <= 9 => Cause::Broken(Defect::NotADigit(quoted(self.text))),
            _ => Cause::Broken(Defect::NotANumber(quoted(self.text))),
        };
        let line = first_line + u64::from(self.row);
        Fault { spot: Some(Box::new(Spot::Field { line, column: self.column })), ..cause.at(line) }
    }
}

/// A block starts at the table's edge, at a filled line, or just after its labels.
fn starts(filled: impl Iterator<Item = u32>) -> BTreeSet<u32> {
    let filled = filled.filter(|&line| line < u32::MAX / 2);
    filled.flat_map(|line| [line, line + 1]).chain([0]).collect()
}

/// Where two readings of the same cells are possible, neither is taken.
fn without_overlaps(blocks: Vec<Block>) -> Vec<Block> {
    let mut claims = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        claims.extend(block.rows.range().map(|row| (row, block.columns.start, index)));
    }
    claims.sort_unstable();
    let mut is_disputed = vec![false; blocks.len()];
    for (at, &(row, _, index)) in claims.iter().enumerate() {
        let end = blocks[index].columns.range().end;
        for other in claims[at + 1..].iter().take_while(|other| other.0 == row && other.1 < end) {
            (is_disputed[index], is_disputed[other.2]) = (true, true);
        }
    }
    let undisputed = blocks.into_iter().zip(is_disputed).filter(|(_, is_disputed)| !is_disputed);
    undisputed.map(|(block, _)| block).collect()
}

/// What lies along a block's rows, or along its columns.
struct Direction {
    /// How many values each of the lines has, and their sum.
    values: Vec<usize>,
    sums: Vec<u32>,
    /// The cells before each line's start, and after its end.
    ends: [Vec<Option<Content>>; 2],
}

impl Direction {
    fn new(side: usize) -> Self {
        let ends = [vec![None; side], vec![None; side]];
        Direction { values: vec![0; side], sums: vec![0; side], ends }
    }

    fn margins(&self, notation: &Notation) -> [Margin; 2] {
        let margin = |line: &Vec<_>| Margin::of(line.iter().copied(), |at| self.sums[at], notation);
        self.ends.each_ref().map(margin)
    }

    fn filled_lines(&self) -> usize {
        self.values.iter().filter(|&&count| count > 0).count()
    }

    /// Whether something shows that the first and the last line are the grid's. `borders` are the
    /// margins beside those two lines, and `edges` says where the table ends with them.
    fn is_pinned(&self, own: [Margin; 2], borders: [Margin; 2], edges: [bool; 2]) -> bool {
        let outermost = [self.values[0], self.values[self.values.len() - 1]];
        let is_firm = |end: usize| outermost[end] > 0 || edges[end] || borders[end].labels();
        own.iter().any(|margin| margin.labels()) || is_firm(0) && is_firm(1)
    }
}

impl Block {
    /// Row 0 of the table is at `first_line`.
    pub(crate) fn read(self, cells: &Cells, first_line: u64, notation: &Notation) -> Reading {
        let (side, top) = (notation.shape.side(), first_line + u64::from(self.rows.start));
        let mut grid = Grid::collect(notation.shape, std::iter::repeat(notation.blank()));
        for (down, row) in self.rows.lines().enumerate() {
            for cell in cells.in_row(row, self.columns.range()) {
                match (self.columns.index_of(cell.column), cell.content.value()) {
                    (Some(across), Some(value)) => grid.values_mut()[down * side + across] = value,
                    _ if cell.content == Content::Drawing => {}
                    _ => return Reading::new(Some(top), Err(cell.fault(first_line, notation))),
                }
            }
        }
        let grid = match self.may_start_with_labels(cells, notation) {
            true => Err(Defect::RowLabels),
            false => grid_of_cells(grid, false, notation),
        };
        Reading::new(Some(top), grid.map_err(|defect| defect.at(top)))
    }

    /// Values that are left beside an unfinished block may be its own, in columns that only seemed to
    /// be further off. Then its repeats condemn nobody.
    pub(crate) fn unless_in_doubt(self, reading: Reading, rest: &Cells) -> Reading {
        let Some((grid, line)) = reading.grid.as_ref().ok().zip(reading.line) else {
            return reading;
        };
        let side = grid.shape().side();
        let is_near = |cell: &Cell| {
            let Range { start, end } = self.columns.range();
            (start.saturating_sub(4)..end + 4).contains(&cell.column)
                && matches!(cell.content, Content::Value(_))
        };
        let beside = self
            .rows
            .lines()
            .filter(|&row| rest.in_row(row, 0..u32::MAX).iter().any(is_near))
            .count();
        if beside < 2 || grid.is_full() || broken_units(grid) == [0; 3] {
            return reading;
        }
        let count = grid.values().len() - grid.blanks() + beside;
        Reading::new(Some(line), Err(Defect::Scattered { count, side }.at(line)))
    }

    /// Whether there are values off all four corners, which quickly rules out a sheet of data.
    fn is_amid_values(self, cells: &Cells) -> bool {
        let ends = |axis: Axis| [axis.with_margins().start, axis.range().end];
        let is_value = |row, column| {
            cells.in_row(row, column..column + 1).iter().any(|cell| cell.content.may_be_in_range())
        };
        self.rows.start > 0
            && self.columns.start > 0
            && ends(self.rows)
                .iter()
                .all(|&row| ends(self.columns).iter().all(|&column| is_value(row, column)))
    }

    /// Whether the first column may as well be the row numbers of a grid whose last column is empty.
    fn may_start_with_labels(self, cells: &Cells, notation: &Notation) -> bool {
        let Some((rows, _)) = self.survey(cells, notation) else { return false };
        let first = |row| cells.in_row(row, self.columns.start..self.columns.start + 1).first();
        let column = Vec::from_iter(self.rows.lines().map(|row| Some(first(row)?.content)));
        !cells.has_edges
            && rows.values.iter().sum::<usize>() < rows.values.len().pow(2)
            && !rows.margins(notation)[0].labels()
            && Margin::of(column.into_iter(), |_| 0, notation).labels()
    }

    fn is_grid(self, cells: &Cells, notation: &Notation) -> bool {
        let Some([row_edges, column_edges]) = self.table_edges(cells) else { return false };
        let Some((rows, columns)) = self.survey(cells, notation) else { return false };
        let (beside, across) = (rows.margins(notation), columns.margins(notation));
        // Alone, `1 2 … 9` above or below may be a row.
        let may_be_a_row = across.contains(&Margin::Count) && !beside.iter().any(|it| it.labels());
        let is_crowded = beside.contains(&Margin::Crowded) || across.contains(&Margin::Crowded);
        // Full lines with empty ones between them are part of something that is spread out.
        let (values, side) = (rows.values.iter().sum::<usize>(), rows.values.len());
        let is_spread_out = values < side * side
            && values == rows.filled_lines() * columns.filled_lines()
            && (row_edges, column_edges) != ([true; 2], [true; 2])
            && !(beside[0].labels() && across[0].labels());
        !(may_be_a_row || is_crowded || is_spread_out)
            && values >= side
            && rows.is_pinned(beside, across, row_edges)
            && columns.is_pinned(across, beside, column_edges)
    }

    /// `None` if too much in the block is no value, or something lies between its boxes.
    fn survey(self, cells: &Cells, notation: &Notation) -> Option<(Direction, Direction)> {
        let side = self.rows.side as usize;
        let (mut rows, mut columns, mut others) = (Direction::new(side), Direction::new(side), 0);
        for row in self.rows.with_margins() {
            for &Cell { column, content, .. } in cells.in_row(row, self.columns.with_margins()) {
                let is_inside =
                    self.rows.range().contains(&row) && self.columns.range().contains(&column);
                match (self.rows.index_of(row), self.columns.index_of(column)) {
                    _ if content == Content::Drawing => {}
                    (Some(down), Some(across)) => {
                        for (direction, index) in [(&mut rows, down), (&mut columns, across)] {
                            direction.values[index] += usize::from(content.may_be_in_range());
                            direction.sums[index] +=
                                content.value().map_or(0, |it| notation.amount(it));
                        }
                        others += usize::from(!content.may_be_in_range());
                    }
                    _ if is_inside => return None,
                    (Some(down), None) => {
                        rows.ends[usize::from(column > self.columns.start)][down] = Some(content);
                    }
                    (None, Some(across)) => {
                        columns.ends[usize::from(row > self.rows.start)][across] = Some(content);
                    }
                    (None, None) => {}
                }
            }
            if 2 * others > side {
                return None;
            }
        }
        Some((rows, columns))
    }

    /// Where the table ends with the block: above and below, then left and right. `None` if the
    /// block is not wholly in it, or a row has lost or gained a cell and so may have shifted.
    fn table_edges(self, cells: &Cells) -> Option<[[bool; 2]; 2]> {
        let Some(widths) = cells.widths else { return Some([[false; 2]; 2]) };
        let (rows, columns) = (self.rows.range(), self.columns.range());
        let width_of = |row: u32| widths.get(row as usize).copied();
        let width = width_of(rows.start).filter(|&width| width >= columns.end)?;
        // A row of another width, such as a merged title, is as good as an edge.
        let ends_at = |row: Option<u32>| row.and_then(width_of) != Some(width);
        self.rows.lines().all(|row| width_of(row) == Some(width)).then(|| {
            [
                [ends_at(rows.start.checked_sub(1)), ends_at(Some(rows.end))],
                [columns.start == 0, columns.end == width],
            ]
            .map(|ends| ends.map(|is_edge| is_edge && cells.has_edges))
        })
    }
}
