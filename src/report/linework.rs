//! A puzzle's figures as lines and text, for the page and for paper alike.

use crate::sudoku::figure::{CELL, Layer, Point, Stroke, Text};
use crate::sudoku::{Cell, Figure, Puzzle};

/// The room on each side of a grid that has clues outside it.
const MARGIN: isize = 30;

pub(super) fn margin(is_needed: bool) -> isize {
    if is_needed { MARGIN } else { 0 }
}

pub(super) type Segment = [Point; 2];

#[derive(Default)]
pub(super) struct Linework {
    pub borders: Vec<Segment>,
    pub outlines: Vec<Segment>,
    pub diagonals: Vec<Segment>,
    pub labels: Vec<(Cell, String)>,
    /// Below the grid's lines, and above them. Each is in the order in which to draw them.
    pub under: Vec<Stroke>,
    pub over: Vec<Stroke>,
    pub texts: Vec<Text>,
}

impl Linework {
    pub(super) fn of(puzzle: &Puzzle) -> Linework {
        let (shape, mut lines) = (puzzle.shape(), Linework::default());
        // An outline that overlaps an earlier one is drawn further in, so that both can be seen.
        let mut layers = vec![0; shape.area()];
        for figure in puzzle.drawing() {
            match figure {
                Figure::Border(cells) => lines.borders.extend(edge(&cells, 0)),
                Figure::Outline(cells) => {
                    let indexes = cells.iter().map(|&cell| shape.index_of(cell));
                    let layer = indexes.clone().map(|index| layers[index]).max().unwrap_or(0);
                    for index in indexes {
                        layers[index] = layer + 1;
                    }
                    lines.outlines.extend(edge(&cells, 4 + 3 * layer.min(2)));
                }
                Figure::Diagonal(from, to) => lines.diagonals.push([from, to]),
                Figure::Label(cell, text) => lines.labels.push((cell, text)),
                Figure::Stroke(it) if it.layer == Layer::Top => lines.over.push(it),
                Figure::Stroke(it) => lines.under.push(it),
                Figure::Text(it) => lines.texts.push(it),
            }
        }
        // A thin line stays in sight where it runs along a wide one.
        lines.under.sort_by_key(|it| (it.layer, -it.width));
        lines
    }
}

/// The edge of these cells, `inset` units inside it.
fn edge(cells: &[Cell], inset: isize) -> Vec<Segment> {
    let holds = |x: isize, y: isize| {
        cells.iter().any(|cell| (cell.column as isize, cell.row as isize) == (x, y))
    };
    let mut segments = Vec::new();
    for cell in cells {
        let (x, y) = (cell.column as isize, cell.row as isize);
        let outward = [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter();
        for (out_x, out_y) in outward.filter(|(out_x, out_y)| !holds(x + out_x, y + out_y)) {
            segments.push([-1, 1].map(|way| {
                let (along_x, along_y) = (way * out_y.abs(), way * out_x.abs());
                // An edge stops short at an outer corner, and runs on at an inner one.
                let reach = match holds(x + along_x, y + along_y) {
                    false => CELL / 2 - inset,
                    true if holds(x + along_x + out_x, y + along_y + out_y) => CELL / 2 + inset,
                    true => CELL / 2,
                };
                let end = |at, out, along| {
                    at * CELL + CELL / 2 + out * (CELL / 2 - inset) + along * reach
                };
                (end(x, out_x, along_x), end(y, out_y, along_y))
            }));
        }
    }
    segments
}
