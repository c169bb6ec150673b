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
    Stroke(Stroke),
    /// Centred, over all else.
    Text {
        at: Point,
        size: isize,
        tint: Tint,
        text: String,
    },
}

/// A cell's side. The page's template and script use the same.
pub(crate) const CELL: isize = 40;

/// Across and down from the grid's top left.
pub(crate) type Point = (isize, isize);

/// A line with round ends and bends. With one point it is a disc.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub points: Vec<Point>,
    pub width: isize,
    pub tint: Tint,
    pub layer: Layer,
    pub is_square: bool,
}

/// From the bottom. Only the last covers the grid's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Line,
    Rim,
    Ring,
    Top,
}

/// Numbers can be read on `Paper`, `Grey` and the colours. `Black` and `White` stay so on a dark page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Ink,
    Quiet,
    Paper,
    Black,
    White,
    Grey,
    Green,
    Purple,
    Blue,
    Gold,
}
