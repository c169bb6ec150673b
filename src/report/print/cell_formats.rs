//! A puzzle's figures as the borders and colours of a spreadsheet's cells.

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, FormatDiagonalBorder};

use crate::sudoku::{BLANK, Cell, Figure, Puzzle, Shape};

const THIN_LINE: u32 = 0xA8A8A8;
const BEHIND_A_GIVEN: u32 = 0xE4E7EB;
/// A cage's dashed edge hides behind a box's, so neighbouring cages differ in colour too.
const CAGE_COLOURS: [u32; 6] = [0xFFF4CC, 0xDDEEFF, 0xE2F5DC, 0xFCE1E4, 0xECE2F7, 0xFFE5CC];

/// For each cell, in reading order.
pub(super) fn formats(puzzle: &Puzzle) -> Vec<Format> {
    let (shape, figures) = (puzzle.shape(), puzzle.drawing());
    let plain = Format::new()
        .set_font_size(18)
        .set_align(FormatAlign::Center)
        .set_align(FormatAlign::VerticalCenter);
    let plain = plain.set_border(FormatBorder::Thin).set_border_color(THIN_LINE);
    let look =
        |&given: &u8| Look { fill: (given != BLANK).then_some(BEHIND_A_GIVEN), ..Look::default() };
    let mut looks = Vec::from_iter(puzzle.givens().values().iter().map(look));
    // Borders are listed first, and must be drawn over outlines.
    for figure in figures.iter().rev() {
        draw(figure, shape, &mut looks);
    }
    looks.into_iter().map(|look| look.on(plain.clone())).collect()
}

#[derive(Default)]
struct Look {
    fill: Option<u32>,
    /// In the order of `neighbours`.
    edges: [Option<FormatBorder>; 4],
    falls: bool,
    rises: bool,
}

fn draw(figure: &Figure, shape: Shape, looks: &mut [Look]) {
    match figure {
        Figure::Border(cells) => edge(cells, FormatBorder::Thick, shape, looks),
        Figure::Outline(cells) => {
            let beside = cells.iter().flat_map(|&cell| neighbours(cell));
            let beside = beside.filter(|it| it.row.max(it.column) < shape.side());
            let taken = Vec::from_iter(beside.filter_map(|cell| looks[shape.index_of(cell)].fill));
            let colour = CAGE_COLOURS.into_iter().find(|it| !taken.contains(it));
            for &cell in cells {
                looks[shape.index_of(cell)].fill = colour;
            }
            edge(cells, FormatBorder::Dashed, shape, looks);
        }
        Figure::Diagonal((start, _), _) => {
            let last = shape.side() - 1;
            for row in 0..=last {
                match start {
                    0 => looks[shape.index_of(Cell::new(row, row))].falls = true,
                    _ => looks[shape.index_of(Cell::new(row, last - row))].rises = true,
                }
            }
        }
        Figure::Label(..) | Figure::Stroke(_) | Figure::Text(_) => {}
    }
}

fn edge(group: &[Cell], line: FormatBorder, shape: Shape, looks: &mut [Look]) {
    for &cell in group {
        let sides = looks[shape.index_of(cell)].edges.iter_mut().zip(neighbours(cell));
        for (edge, _) in sides.filter(|(_, other)| !group.contains(other)) {
            *edge = Some(line);
        }
    }
}

/// Above, below, left and right. They may lie outside the grid.
fn neighbours(Cell { row, column }: Cell) -> [Cell; 4] {
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
    .map(|(row, column)| Cell::new(row, column))
}

impl Look {
    fn on(self, mut format: Format) -> Format {
        let setters: [fn(Format, FormatBorder) -> Format; 4] = [
            |it, line| it.set_border_top(line).set_border_top_color(Color::Black),
            |it, line| it.set_border_bottom(line).set_border_bottom_color(Color::Black),
            |it, line| it.set_border_left(line).set_border_left_color(Color::Black),
            |it, line| it.set_border_right(line).set_border_right_color(Color::Black),
        ];
        for (edge, set) in self.edges.into_iter().zip(setters) {
            if let Some(line) = edge {
                format = set(format, line);
            }
        }
        if let Some(fill) = self.fill {
            format = format.set_background_color(fill);
        }
        let slope = match (self.falls, self.rises) {
            (false, false) => return format,
            (true, false) => FormatDiagonalBorder::BorderDown,
            (false, true) => FormatDiagonalBorder::BorderUp,
            (true, true) => FormatDiagonalBorder::BorderUpDown,
        };
        (format.set_border_diagonal(FormatBorder::Thin).set_border_diagonal_type(slope))
            .set_border_diagonal_color(THIN_LINE)
    }
}
