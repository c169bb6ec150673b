//! The blocks of N x N cells in a table. Only where cells stand decides, never whether they would
//! make a valid grid. What is in doubt is left for the grammar to read or refuse.

use std::collections::BTreeSet;
use std::ops::Range;

use super::margin::{Line, Margin};
use super::shown::{Kind, Shown};
use crate::sudoku::Shape;

/// A table with more filled cells is data, not a worksheet, and goes to the grammar as it is.
pub(super) const MOST_CELLS_SEARCHED: usize = 250_000;

/// Where a block's rows or columns are. Its boxes may have an empty line between them.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub start: u32,
    side: u32,
    /// How many lines come between two empty ones.
    group: u32,
}

impl Axis {
    fn line(self, index: u32) -> u32 {
        self.start + index + index / self.group
    }

    pub(super) fn lines(self) -> impl Iterator<Item = u32> {
        (0..self.side).map(move |index| self.line(index))
    }

    pub(super) fn range(self) -> Range<u32> {
        self.start..self.line(self.side - 1) + 1
    }

    /// The range, and a margin at each end.
    pub(super) fn with_margins(self) -> Range<u32> {
        self.start.saturating_sub(1)..self.range().end + 1
    }

    /// Which of the block's lines this is.
    pub(super) fn index_of(self, line: u32) -> Option<usize> {
        let offset = line.checked_sub(self.start).filter(|_| line < self.range().end)?;
        let is_between_boxes = offset % (self.group + 1) == self.group;
        (!is_between_boxes).then(|| (offset - offset / (self.group + 1)) as usize)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub rows: Axis,
    pub columns: Axis,
}

/// In reading order.
pub(super) fn find(shown: &Shown, shape: Shape) -> Vec<Block> {
    if shown.cells.len() > MOST_CELLS_SEARCHED {
        return Vec::new();
    }
    let side = shape.side() as u32;
    let axes =
        |start, box_length| [side, box_length as u32].map(|group| Axis { start, side, group });
    let mut found = Vec::new();
    for top in starts(shown.cells.iter().map(|cell| cell.row)) {
        for rows in axes(top, shape.box_rows()) {
            let index = |row| shown.cells.partition_point(|cell| cell.row < row);
            let band = &shown.cells[index(top.saturating_sub(1))..index(rows.range().end)];
            let values = band.iter().filter(|cell| cell.kind.may_be_value());
            let mut value_columns = Vec::from_iter(values.map(|cell| cell.column));
            value_columns.sort_unstable();
            let values_before = |column| value_columns.partition_point(|&it| it < column);
            for left in starts(band.iter().map(|cell| cell.column)) {
                for columns in axes(left, shape.box_columns()) {
                    let block = Block { rows, columns };
                    let values = values_before(columns.range().end) - values_before(left);
                    if values >= shape.side()
                        && !block.is_amid_values(shown)
                        && block.is_grid(shown)
                    {
                        found.push(block);
                    }
                }
            }
        }
    }
    without_overlaps(found)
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
struct Direction<'a> {
    /// How many values each of the lines has, and their sum.
    values: Vec<usize>,
    sums: Vec<f64>,
    /// The cells before each line's start, and after its end.
    ends: [Line<'a>; 2],
}

impl Direction<'_> {
    fn new(side: usize) -> Self {
        let ends = [vec![None; side], vec![None; side]];
        Direction { values: vec![0; side], sums: vec![0.0; side], ends }
    }

    fn margins(&self) -> [Margin; 2] {
        self.ends.each_ref().map(|line| Margin::of(line, &self.sums))
    }

    fn filled_lines(&self) -> usize {
        self.values.iter().filter(|&&count| count > 0).count()
    }

    /// Whether something shows that the first and the last line are the grid's. `borders` are the
    /// margins beside those two lines, and `edges` says where the table ends with them.
    fn is_pinned(&self, borders: [Margin; 2], edges: [bool; 2]) -> bool {
        let outermost = [self.values[0], self.values[self.values.len() - 1]];
        let is_firm = |end: usize| outermost[end] > 0 || edges[end] || borders[end].labels();
        self.margins().iter().any(|margin| margin.labels()) || is_firm(0) && is_firm(1)
    }
}

impl Block {
    /// Whether there are values off all four corners, which quickly rules out a sheet of data.
    fn is_amid_values(self, shown: &Shown) -> bool {
        let ends = |axis: Axis| [axis.with_margins().start, axis.range().end];
        let is_value = |row, column| {
            shown.in_row(row, column..column + 1).iter().any(|cell| cell.kind.may_be_value())
        };
        self.rows.start > 0
            && self.columns.start > 0
            && ends(self.rows)
                .iter()
                .all(|&row| ends(self.columns).iter().all(|&column| is_value(row, column)))
    }

    /// Whether the first column may as well be the row numbers of a grid whose last column is empty.
    pub(super) fn may_start_with_labels(self, shown: &Shown) -> bool {
        let Some((rows, _)) = self.survey(shown) else { return false };
        let first = |row| shown.in_row(row, self.columns.start..self.columns.start + 1).first();
        let column = self.rows.lines().map(|row| first(row).map(|it| (it.kind, shown.text(it))));
        shown.table.outline.is_none()
            && rows.values.iter().sum::<usize>() < rows.values.len().pow(2)
            && !rows.margins()[0].labels()
            && Margin::of(&column.collect(), &rows.sums).labels()
    }

    fn is_grid(self, shown: &Shown) -> bool {
        let Some((rows, columns)) = self.survey(shown) else { return false };
        let Some([row_edges, column_edges]) = self.table_edges(shown) else { return false };
        let (beside, across) = (rows.margins(), columns.margins());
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
            && rows.is_pinned(across, row_edges)
            && columns.is_pinned(beside, column_edges)
    }

    /// `None` if too much in the block is no value, or something lies between its boxes.
    fn survey<'a>(self, shown: &Shown<'a>) -> Option<(Direction<'a>, Direction<'a>)> {
        let side = self.rows.side as usize;
        let (mut rows, mut columns, mut others) = (Direction::new(side), Direction::new(side), 0);
        for row in self.rows.with_margins() {
            for cell in shown.in_row(row, self.columns.with_margins()) {
                let text = shown.text(cell);
                let place = (self.rows.index_of(row), self.columns.index_of(cell.column));
                let is_inside =
                    self.rows.range().contains(&row) && self.columns.range().contains(&cell.column);
                match place {
                    _ if cell.kind == Kind::Drawing => {}
                    (Some(down), Some(across)) => {
                        let number = text.parse().unwrap_or(0.0);
                        for (direction, index) in [(&mut rows, down), (&mut columns, across)] {
                            direction.values[index] += usize::from(cell.kind.may_be_value());
                            direction.sums[index] += number;
                        }
                        others += usize::from(!cell.kind.may_be_value());
                    }
                    _ if is_inside => return None,
                    (Some(down), None) => {
                        let end = usize::from(cell.column > self.columns.start);
                        rows.ends[end][down] = Some((cell.kind, text));
                    }
                    (None, Some(across)) => {
                        let end = usize::from(row > self.rows.start);
                        columns.ends[end][across] = Some((cell.kind, text));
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
    fn table_edges(self, shown: &Shown) -> Option<[[bool; 2]; 2]> {
        let Some(outline) = &shown.table.outline else { return Some([[false; 2]; 2]) };
        let (rows, columns) = (self.rows.range(), self.columns.range());
        let width_of = |row: u32| outline.widths.get(row as usize).copied();
        let width = width_of(rows.start).filter(|&width| width >= columns.end)?;
        // A row of another width, such as a merged title, is as good as an edge.
        let ends_at = |row: Option<u32>| row.and_then(width_of) != Some(width);
        self.rows.lines().all(|row| width_of(row) == Some(width)).then(|| {
            [
                [ends_at(rows.start.checked_sub(1)), ends_at(Some(rows.end))],
                [columns.start == 0, columns.end == width],
            ]
        })
    }
}
