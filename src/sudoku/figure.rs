//! The shapes that a puzzle is drawn with, in terms of its cells rather than of any one format.

use super::Cell;

/// Where grid lines cross, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Corner {
    pub x: usize,
    pub y: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// A thick line along the edge of these cells.
    Border(Vec<Cell>),
    /// A dashed line just inside the edge of these cells.
    Outline(Vec<Cell>),
    /// A faint straight line.
    Line(Corner, Corner),
    /// Small text at a cell's top left.
    Label(Cell, String),
    /// A number that fills its cell.
    Number(Cell, u8),
}
