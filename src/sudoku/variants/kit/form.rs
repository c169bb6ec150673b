//! The cells and numbers that a clue of some kind must have.

use crate::sudoku::{Cell, Shape, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// It has no cells, and holds everywhere.
    Grid,
    Cell,
    Neighbours,
    /// Two or more cells.
    Line,
    /// A head, and after it a shaft.
    Arrow,
    /// Two by two.
    Square,
    /// A whole row or column, from the end where the clue stands.
    Across,
    /// From edge to edge.
    Diagonal,
}

/// Why some terms are no clue of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    Cells(Form),
    /// How many it may have.
    Numbers {
        fewest: usize,
        most: usize,
    },
    NotInGrid {
        side: usize,
    },
    Pill,
    NoRegions,
}

impl Form {
    /// Fills in what a person may leave out: the shaft's start, and the rest of a square.
    pub(super) fn complete(self, mut terms: Terms) -> Terms {
        match (self, &terms.cells[..]) {
            (Form::Arrow, [_, ..]) if terms.others.is_empty() => {
                terms.others = terms.cells.split_off(1)
            }
            (Form::Square, &[Cell { row, column }]) => {
                terms.cells = (0..4).map(|it| Cell::new(row + it / 2, column + it % 2)).collect();
            }
            _ => {}
        }
        if matches!(self, Form::Square) {
            terms.cells.sort();
        }
        terms
    }

    pub(super) fn fits(self, Terms { cells, others, .. }: &Terms, shape: Shape) -> bool {
        let side = shape.side();
        let step = |a: &Cell, b: &Cell| {
            (b.row as isize - a.row as isize, b.column as isize - a.column as isize)
        };
        let steps = Vec::from_iter(cells.windows(2).map(|pair| step(&pair[0], &pair[1])));
        let is_straight = steps.iter().all(|it| *it == steps[0]);
        let is_outermost = |line: usize| line == 0 || line == side - 1;
        let is_at_edge = |cell: &Cell| is_outermost(cell.row) || is_outermost(cell.column);
        let is_a_step = |(down, right): (isize, isize)| down.abs() + right.abs() == 1;
        let is_inside = cells.iter().chain(others).all(|cell| cell.row.max(cell.column) < side);
        let is_too_long = cells.len() + others.len() > 2 * shape.area();
        let has_a_shaft = !others.is_empty();
        if !is_inside || is_too_long || has_a_shaft != (self == Form::Arrow) {
            return false;
        }
        match self {
            Form::Grid => cells.is_empty(),
            Form::Cell => cells.len() == 1,
            Form::Neighbours => cells.len() == 2 && is_a_step(steps[0]),
            Form::Line => cells.len() > 1,
            Form::Arrow => !cells.is_empty(),
            Form::Square => steps == [(0, 1), (1, -1), (0, 1)],
            Form::Across => cells.len() == side && is_straight && is_a_step(steps[0]),
            Form::Diagonal => match &cells[..] {
                [] => false,
                // Anywhere but in a corner, the way to go on was left out or points off the grid.
                [only] => is_outermost(only.row) && is_outermost(only.column),
                [first, .., last] => {
                    let is_slanted = steps[0].0.abs() == 1 && steps[0].1.abs() == 1;
                    is_straight && is_slanted && is_at_edge(first) && is_at_edge(last)
                }
            },
        }
    }
}
