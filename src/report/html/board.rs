//! A puzzle's lines as SVG paths, and how often each of its cells was wrong.

use std::fmt::Write;

use super::Heat;
use crate::sudoku::{Cell, Corner, Figure, Place, Puzzle, Shape, Wording};

/// A cell's side in SVG units. The page's script uses the same.
const CELL: isize = 40;

#[derive(Default)]
pub(in crate::report) struct Board {
    pub(super) title: String,
    pub(super) side: usize,
    pub(super) cell_lines: String,
    pub(super) block_lines: String,
    pub(super) cage_lines: String,
    pub(super) diagonals: String,
    pub(super) sums: Vec<Label>,
    pub(super) hot_cells: Vec<Label>,
    pub(super) commonest_mistakes: Vec<String>,
    pub(super) answers_left_out: u64,
    /// Each rule's name and its cells, to be lit up.
    pub(super) areas: Vec<(String, String)>,
}

/// Text at a cell's top left corner.
pub(super) struct Label {
    pub x: isize,
    pub y: isize,
    pub text: String,
    /// How strongly a hot cell is shaded, in percent.
    pub shade: u64,
}

impl Board {
    pub(in crate::report) fn new(
        title: &str,
        puzzle: &Puzzle,
        heat: &Heat,
        wording: Wording,
    ) -> Board {
        let shape = puzzle.shape();
        let size = shape.side() as isize * CELL;
        let offsets = (1..shape.side() as isize).map(|line| line * CELL);
        let hot_cells = heat.cells();
        let hottest = hot_cells.values().copied().max().unwrap_or(0);
        let square = |&cell: &Cell| {
            let Label { x, y, .. } = Label::at(cell, String::new(), 0);
            format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
        };
        let areas = (puzzle.rules())
            .map(|rule| (area_name(rule.place()), rule.cells().iter().map(square).collect()));
        let mut board = Board {
            title: title.to_owned(),
            side: shape.side(),
            cell_lines: offsets.map(|at| format!("M{at} 0v{size}M0 {at}h{size}")).collect(),
            hot_cells: hot_cells
                .into_iter()
                .map(|(cell, count)| Label::at(cell, brief(count), 12 + 48 * count / hottest))
                .collect(),
            commonest_mistakes: heat.commonest(wording),
            answers_left_out: heat.unknown,
            areas: areas.collect(),
            ..Board::default()
        };
        board.draw(puzzle.drawing(), shape);
        board
    }

    fn draw(&mut self, figures: Vec<Figure>, shape: Shape) {
        let point =
            |corner: Corner| format!("{} {}", corner.x as isize * CELL, corner.y as isize * CELL);
        // An outline that overlaps an earlier one is drawn further in, so that both can be seen.
        let mut layers = vec![0; shape.area()];
        for figure in figures {
            match figure {
                Figure::Border(cells) => self.block_lines += &outline(&cells, 0),
                Figure::Outline(cells) => {
                    let indexes = cells.iter().map(|&cell| shape.index_of(cell));
                    let layer = indexes.clone().map(|index| layers[index]).max().unwrap_or(0);
                    indexes.for_each(|index| layers[index] = layer + 1);
                    self.cage_lines += &outline(&cells, 4 + 3 * layer.min(2));
                }
                Figure::Line(from, to) => {
                    self.diagonals += &format!("M{}L{}", point(from), point(to))
                }
                Figure::Label(cell, text) => self.sums.push(Label::at(cell, text, 0)),
                // An answer's own numbers stand there.
                Figure::Number(..) => {}
            }
        }
    }

    pub(super) fn size(&self) -> isize {
        self.side as isize * CELL
    }
}

impl Label {
    fn at(cell: Cell, text: String, shade: u64) -> Label {
        Label { x: cell.column as isize * CELL, y: cell.row as isize * CELL, text, shade }
    }
}

pub(super) fn area_name(place: Place) -> String {
    place.to_string().replace(' ', "-")
}

/// A count short enough for a cell.
fn brief(count: u64) -> String {
    match count {
        0..1_000 => count.to_string(),
        1_000..1_000_000 => format!("{}k", count / 1_000),
        _ => format!("{}M", count / 1_000_000),
    }
}

/// The edge of these cells, `inset` units inside it.
fn outline(cells: &[Cell], inset: isize) -> String {
    let holds = |x: isize, y: isize| {
        cells.iter().any(|cell| (cell.column as isize, cell.row as isize) == (x, y))
    };
    let mut path = String::new();
    for cell in cells {
        let (x, y) = (cell.column as isize, cell.row as isize);
        let outward = [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter();
        for (out_x, out_y) in outward.filter(|(out_x, out_y)| !holds(x + out_x, y + out_y)) {
            for (command, way) in [('M', -1), ('L', 1)] {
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
                let _ =
                    write!(path, "{command}{} {}", end(x, out_x, along_x), end(y, out_y, along_y));
            }
        }
    }
    path
}
