//! The filled cells of a table, each with its row and column.

use std::ops::Range;

use crate::read::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// A symbol of the grid, or a mark for a blank.
    Value(u8),
    /// A number too large or too small: a sum or a date, or in a grid a mistake.
    OutOfRange(u8),
    /// A formula without its result: in a grid a value, and beside one a sum.
    Formula,
    /// A piece of a drawn line.
    Drawing,
    Words,
}

impl Content {
    pub(crate) fn of_value(value: u8, notation: &Notation) -> Content {
        if notation.is_in_range(value) { Content::Value(value) } else { Content::OutOfRange(value) }
    }

    pub(crate) fn value(self) -> Option<u8> {
        match self {
            Content::Value(value) | Content::OutOfRange(value) => Some(value),
            _ => None,
        }
    }

    pub(super) fn may_be_in_range(self) -> bool {
        matches!(self, Content::Value(_) | Content::Formula)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<'a> {
    pub row: u32,
    pub column: u32,
    pub content: Content,
    pub text: &'a str,
}

pub(crate) struct Cells<'a> {
    /// In reading order.
    pub all: Vec<Cell<'a>>,
    /// How many cells each row has, filled or not. A sheet's rows go on for ever.
    pub widths: Option<&'a [u32]>,
    /// Whether the table's own edges are drawn, and so show where a grid ends.
    pub has_edges: bool,
}

impl<'a> Cells<'a> {
    /// The indices of the cells in this part of a row.
    pub(super) fn span(&self, row: u32, columns: Range<u32>) -> Range<usize> {
        let start = self.all.partition_point(|cell| (cell.row, cell.column) < (row, columns.start));
        let is_inside = |cell: &&Cell| cell.row == row && cell.column < columns.end;
        start..start + self.all[start..].iter().take_while(is_inside).count()
    }

    pub(super) fn in_row(&self, row: u32, columns: Range<u32>) -> &[Cell<'a>] {
        &self.all[self.span(row, columns)]
    }
}
