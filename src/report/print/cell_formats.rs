//! A puzzle's figures as the borders and colours of a spreadsheet's cells.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, FormatDiagonalBorder};

use crate::sudoku::{BLANK, Cell, Figure, Puzzle};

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
    let format = |cell: Cell| match puzzle.givens()[cell] {
        BLANK => plain.clone().set_border(FormatBorder::Thin),
        _ => plain.clone().set_border(FormatBorder::Thin).set_background_color(BEHIND_A_GIVEN),
    };
    let (mut formats, mut colours) =
        (Vec::from_iter(shape.cells().map(format)), vec![None; shape.area()]);
    let mut change = |cell: Cell, by: &dyn Fn(Format) -> Format| {
        let format = &mut formats[shape.index_of(cell)];
        *format = by(std::mem::take(format));
    };
    let mut slopes = vec![None; shape.area()];
    // Borders are listed first, and must be drawn over outlines.
    for figure in figures.iter().rev() {
        match figure {
            Figure::Border(cells) => {
                cells.iter().for_each(|&cell| {
                    change(cell, &|it| edged(it, cell, cells, FormatBorder::Thick))
                });
            }
            Figure::Outline(cells) => {
                let beside = cells.iter().flat_map(|&cell| neighbours(cell));
                let beside = beside.filter(|it| it.row < shape.side() && it.column < shape.side());
                let taken = Vec::from_iter(beside.filter_map(|cell| colours[shape.index_of(cell)]));
                let colour =
                    CAGE_COLOURS.into_iter().find(|it| !taken.contains(it)).unwrap_or(0xFFFFFF);
                for &cell in cells {
                    colours[shape.index_of(cell)] = Some(colour);
                    change(cell, &|it| {
                        edged(it, cell, cells, FormatBorder::MediumDashed)
                            .set_background_color(colour)
                    });
                }
            }
            Figure::Line(from, _) => {
                let is_falling = from.x == 0;
                for row in 0..shape.side() {
                    let cell =
                        Cell::new(row, if is_falling { row } else { shape.side() - 1 - row });
                    let slope = match (slopes[shape.index_of(cell)].replace(()), is_falling) {
                        (Some(()), _) => FormatDiagonalBorder::BorderUpDown,
                        (None, true) => FormatDiagonalBorder::BorderDown,
                        (None, false) => FormatDiagonalBorder::BorderUp,
                    };
                    change(cell, &|it| {
                        it.set_border_diagonal(FormatBorder::Thin)
                            .set_border_diagonal_type(slope)
                            .set_border_diagonal_color(0xA0A0A0)
                    });
                }
            }
            Figure::Label(..) | Figure::Number(..) => {}
        }
    }
    formats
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

/// With this line wherever the cell is at the edge of its group.
fn edged(format: Format, cell: Cell, group: &[Cell], line: FormatBorder) -> Format {
    let setters = [
        Format::set_border_top,
        Format::set_border_bottom,
        Format::set_border_left,
        Format::set_border_right,
    ];
    let edges =
        neighbours(cell).into_iter().zip(setters).filter(|(other, _)| !group.contains(other));
    edges.fold(format, |format, (_, set)| set(format, line))
}
