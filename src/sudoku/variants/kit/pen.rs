//! The few shapes that clues are drawn with. A cell is 40 wide.

use crate::sudoku::figure::{CELL, Layer, Point, Stroke, Text, Tint};
use crate::sudoku::{Cell, Figure, Shape};

/// From the grid's edge to the middle of a clue outside it.
const OUTSIDE: isize = 15;

pub(crate) fn centre(cell: Cell) -> Point {
    (cell.column as isize * CELL + CELL / 2, cell.row as isize * CELL + CELL / 2)
}

/// Of several cells: the middle of an edge, or a corner.
pub(crate) fn middle(cells: &[Cell]) -> Point {
    let (x, y) = cells.iter().map(|&it| centre(it)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    (x / cells.len() as isize, y / cells.len() as isize)
}

pub(crate) fn stroke(points: Vec<Point>, width: isize, tint: Tint, layer: Layer) -> Figure {
    Figure::Stroke(Stroke { points, width, tint, layer, is_square: false })
}

/// Through one cell, it is a disc.
pub(crate) fn line(cells: &[Cell], width: isize, tint: Tint) -> Figure {
    stroke(cells.iter().map(|&cell| centre(cell)).collect(), width, tint, Layer::Line)
}

pub(crate) fn square(cell: Cell, width: isize) -> Figure {
    let (points, tint, layer) = (vec![centre(cell)], Tint::Grey, Layer::Line);
    Figure::Stroke(Stroke { points, width, tint, layer, is_square: true })
}

/// Round one cell it is a circle, and round several a pill.
pub(crate) fn ring(cells: &[Cell]) -> [Figure; 2] {
    let points = || cells.iter().map(|&cell| centre(cell)).collect();
    [stroke(points(), 34, Tint::Quiet, Layer::Rim), stroke(points(), 31, Tint::Paper, Layer::Ring)]
}

/// A small circle over the grid's lines.
pub(crate) fn badge(at: Point, width: isize, fill: Tint) -> [Figure; 2] {
    [stroke(vec![at], width + 2, Tint::Ink, Layer::Top), stroke(vec![at], width, fill, Layer::Top)]
}

pub(crate) fn text(at: Point, size: isize, text: impl ToString) -> Figure {
    Figure::Text(Text { at, size, tint: Tint::Ink, text: text.to_string() })
}

/// A letter in a cell's corner, which tells lines apart where there is no colour.
pub(crate) fn tag(cell: Cell, letters: impl ToString) -> Figure {
    let (x, y) = centre(cell);
    text((x - 11, y + 14), 8, letters)
}

/// Which way one point lies from another, as steps of -1, 0 or 1.
pub(crate) fn heading(from: Point, to: Point) -> Point {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}

/// The two barbs at an arrow's tip.
pub(crate) fn chevron(
    (x, y): Point,
    (across, down): Point,
    size: isize,
    tint: Tint,
    layer: Layer,
) -> Figure {
    // Slanted barbs are as long as straight ones.
    let length = if across * down == 0 { size } else { size * 7 / 10 };
    let barb =
        |side: isize| (x - length * (across + side * down), y - length * (down - side * across));
    stroke(vec![barb(1), (x, y), barb(-1)], 2, tint, layer)
}

/// A number beside a row or column, over the name of its kind.
pub(crate) fn beside(cells: &[Cell], shape: Shape, number: u32, letters: &str) -> [Figure; 2] {
    let ((x, y), _) = outside(cells, shape);
    [text((x, y - 4), 15, number), text((x, y + 8), 7, letters)]
}

/// Where the clue for these cells stands, just outside the grid, and which way it looks.
pub(crate) fn outside(cells: &[Cell], shape: Shape) -> (Point, Point) {
    let (x, y) = centre(cells[0]);
    // A diagonal of one cell cuts off a corner.
    let inward = |at: usize| if 2 * at < shape.side() { 1 } else { -1 };
    let lone = (inward(cells[0].column), -inward(cells[0].row));
    let way = cells.get(1).map_or(lone, |&next| heading((x, y), centre(next)));
    let reach = CELL / 2 + OUTSIDE + 3 * (way.0 * way.1).abs();
    ((x - way.0 * reach, y - way.1 * reach), way)
}
