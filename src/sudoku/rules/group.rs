//! What rows, regions, diagonals and cages have in common: no number twice.

use crate::sudoku::candidates::numbers_up_to;
use crate::sudoku::check::has_clash;
use crate::sudoku::{BLANK, Cell, Clashes, Grid, ones};

/// Cells that may not repeat a number.
#[derive(Debug, PartialEq)]
pub(crate) struct Group {
    pub cells: Vec<Cell>,
    /// What they add up to, if the puzzle says. It is for a cage to enforce.
    pub sum: Option<u32>,
}

impl Group {
    pub(super) fn new(cells: impl IntoIterator<Item = Cell>) -> Group {
        Group { cells: cells.into_iter().collect(), sum: None }
    }

    #[inline]
    pub(super) fn values<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = u8> {
        let (values, side) = (grid.values(), grid.shape().side());
        self.cells.iter().map(move |cell| values[cell.row * side + cell.column])
    }

    #[inline]
    pub(super) fn has_clash(&self, grid: &Grid) -> bool {
        has_clash(grid, self.cells.iter().copied())
    }

    /// The numbers that it holds, and those in range that it holds again, as bits. A blank is
    /// bit 0, and every number out of range is the bit after the largest.
    #[inline]
    fn seen_and_repeated(&self, grid: &Grid) -> (u64, u64) {
        let side = grid.shape().side();
        let (mut seen, mut repeated) = (0, 0);
        for bit in self.values(grid).map(|number| bit_of(number, side)) {
            repeated |= seen & bit;
            seen |= bit;
        }
        (seen, repeated & numbers_up_to(side))
    }

    pub(super) fn clashes(&self, grid: &Grid) -> Clashes {
        let (side, (seen, repeated)) = (grid.shape().side(), self.seen_and_repeated(grid));
        let count = |number: u8| self.values(grid).filter(|&other| other == number).count() as u8;
        let should_have_all = self.cells.len() == side && seen & bit_of(BLANK, side) == 0;
        Clashes {
            repeats: ones(repeated).map(|number| (number as u8, count(number as u8))).collect(),
            out_of_range: (seen & out_of_range(side) != 0).then_some(side as u8),
            missing: if should_have_all { numbers_up_to(side) & !seen } else { 0 },
        }
    }

    /// Marks the cells whose number repeats or is out of range.
    pub(super) fn mark_clashes(&self, grid: &Grid, marks: &mut Grid) {
        let side = grid.shape().side();
        let clashing = self.seen_and_repeated(grid).1 | out_of_range(side);
        mark_cells(&self.cells, grid, marks, |number| clashing & bit_of(number, side) != 0);
    }
}

#[inline]
fn bit_of(number: u8, side: usize) -> u64 {
    1 << usize::from(number).min(side + 1)
}

fn out_of_range(side: usize) -> u64 {
    1 << (side + 1)
}

/// Adds one to `marks` in each of these cells whose number is to blame.
#[inline]
pub(super) fn mark_cells(
    cells: &[Cell],
    grid: &Grid,
    marks: &mut Grid,
    is_to_blame: impl Fn(u8) -> bool,
) {
    let (shape, values, marks) = (grid.shape(), grid.values(), marks.values_mut());
    for index in cells.iter().map(|&cell| shape.index_of(cell)) {
        marks[index] = marks[index].saturating_add(is_to_blame(values[index]).into());
    }
}
