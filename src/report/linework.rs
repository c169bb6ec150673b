//! A puzzle's figures as straight lines, for the page and for paper alike.

use crate::sudoku::{Cell, Corner, Figure, Puzzle};

/// A cell's side. The page's template and script use the same.
pub(super) const CELL: isize = 40;

pub(super) type Segment = [(isize, isize); 2];

#[derive(Default)]
pub(super) struct Linework {
    pub borders: Vec<Segment>,
    pub outlines: Vec<Segment>,
    pub faint: Vec<Segment>,
    pub labels: Vec<(Cell, String)>,
}

impl Linework {
    pub(super) fn of(puzzle: &Puzzle) -> Linework {
        let (shape, mut lines) = (puzzle.shape(), Linework::default());
        let point = |corner: Corner| (corner.x as isize * CELL, corner.y as isize * CELL);
        // An outline that overlaps an earlier one is drawn further in, so that both can be seen.
        let mut layers = vec![0; shape.area()];
        for figure in puzzle.drawing() {
            match figure {
                Figure::Border(cells) => lines.borders.extend(edge(&cells, 0)),
                Figure::Outline(cells) => {
                    let indexes = cells.iter().map(|&cell| shape.index_of(cell));
                    let layer = indexes.clone().map(|index| layers[index]).max().unwrap_or(0);
                    indexes.for_each(|index| layers[index] = layer + 1);
                    lines.outlines.extend(edge(&cells, 4 + 3 * layer.min(2)));
                }
                Figure::Line(from, to) => lines.faint.push([point(from), point(to)]),
                Figure::Label(cell, text) => lines.labels.push((cell, text)),
                // An answer's own numbers may stand there.
                Figure::Number(..) => {}
            }
        }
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
