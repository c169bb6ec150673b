//! The shapes that a puzzle is drawn with, in terms of its cells rather than of any one format.

use super::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// A thick line along the edge of these cells.
    Border(Vec<Cell>),
    /// A dashed line just inside the edge of these cells.
    Outline(Vec<Cell>),
    /// A faint line from a top corner of the grid to the opposite one.
    Diagonal(Point, Point),
    /// Small text at a cell's top left.
    Label(Cell, String),
    Stroke(Stroke),
    Text(Text),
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

/// Centred, over all else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub at: Point,
    pub size: isize,
    pub tint: Tint,
    pub text: String,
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
