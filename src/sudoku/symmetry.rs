//! The changes that make a puzzle look new, while the same steps still solve it.

use fastrand::Rng;

use super::generate::{shuffled, shuffled_in_groups};
use super::{Cell, Grid, Shape};

/// Where each row, column and number goes. All count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// Rows then become columns.
    pub is_transposed: bool,
    pub numbers: Vec<usize>,
}

/// What a puzzle's rules allow. Each allows less than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Freedom {
    /// Reordering rows, columns, bands and stacks, and any new names for the numbers.
    Shuffle,
    /// Turning and mirroring, and any new names for the numbers.
    Turn,
    /// Turning and mirroring, and counting down in place of up.
    TurnKeepingSums,
    /// Turning and mirroring alone.
    TurnKeepingNumbers,
    Nothing,
}

impl Symmetry {
    pub(crate) fn identity(shape: Shape) -> Symmetry {
        let same = || (0..shape.side()).collect();
        Symmetry { rows: same(), columns: same(), is_transposed: false, numbers: same() }
    }

    pub(super) fn random(shape: Shape, freedom: Freedom, rng: &mut Rng) -> Symmetry {
        if freedom == Freedom::Nothing {
            return Symmetry::identity(shape);
        }
        let (height, width, side) = (shape.box_rows(), shape.box_columns(), shape.side());
        let either_way = |rng: &mut Rng| match rng.bool() {
            true => Vec::from_iter(0..side),
            false => Vec::from_iter((0..side).rev()),
        };
        let mut lines = |groups, size| match freedom {
            Freedom::Shuffle => shuffled_in_groups(rng, groups, size),
            _ => either_way(rng),
        };
        let (rows, columns) = (lines(width, height), lines(height, width));
        let numbers = match freedom {
            Freedom::Shuffle | Freedom::Turn => shuffled(rng, side),
            Freedom::TurnKeepingSums => either_way(rng),
            Freedom::TurnKeepingNumbers | Freedom::Nothing => Vec::from_iter(0..side),
        };
        Symmetry { rows, columns, is_transposed: height == width && rng.bool(), numbers }
    }

    /// Whether each of its orders has all that it should, once.
    pub(crate) fn is_for(&self, shape: Shape) -> bool {
        [&self.rows, &self.columns, &self.numbers].into_iter().all(|order| {
            order.len() == shape.side() && (0..shape.side()).all(|it| order.contains(&it))
        })
    }

    pub(crate) fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row], self.columns[cell.column]);
        if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    /// A blank, or a number out of range, stays as it is.
    pub(crate) fn number(&self, number: u8) -> u8 {
        self.numbers.get(usize::from(number).wrapping_sub(1)).map_or(number, |&it| it as u8 + 1)
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        let mut moved = Grid::blank(grid.shape());
        for cell in grid.shape().cells() {
            moved[self.cell(cell)] = self.number(grid[cell]);
        }
        moved
    }
}
