//! What rows, regions, diagonals and cages have in common: no number twice.

use crate::sudoku::candidates::numbers_up_to;
use crate::sudoku::check::has_clash;
use crate::sudoku::phrase::List;
use crate::sudoku::wording::{count_in_words, in_a_sentence};
use crate::sudoku::{BLANK, Cell, Grid, Put, ones};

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

    /// The numbers that repeat, are out of range or are missing, a phrase for each.
    pub(super) fn list_clashes(&self, grid: &Grid, list: &mut List) {
        let (side, (seen, repeated)) = (grid.shape().side(), self.seen_and_repeated(grid));
        for number in ones(repeated) {
            match self.values(grid).filter(|&other| usize::from(other) == number).count() {
                2 => list.item().put(number).put(" twice"),
                count => list.item().put(number).put(" appears ").put(count).put(" times"),
            };
        }
        if seen & out_of_range(side) != 0 {
            list.item().put("a number outside 1 to ").put(side);
        }
        if self.cells.len() == side && seen & bit_of(BLANK, side) == 0 {
            let out = list.item().put("no ");
            for (index, number) in ones(numbers_up_to(side) & !seen).enumerate() {
                if index > 0 {
                    out.put(" or ");
                }
                out.put(number);
            }
        }
    }

    /// The same for a child, as in `two 8s and no 9`. It is empty where nothing clashes.
    pub(super) fn plain_clashes(&self, grid: &Grid) -> String {
        let (side, (seen, repeated)) = (grid.shape().side(), self.seen_and_repeated(grid));
        let count = |number| self.values(grid).filter(|&it| usize::from(it) == number).count();
        let repeat = |number| format!("{} {number}s", count_in_words(count(number)));
        let mut parts = Vec::from_iter(ones(repeated).map(repeat));
        if seen & out_of_range(side) != 0 {
            parts.push(format!("a number that is not from 1 to {side}"));
        }
        if self.cells.len() == side && seen & bit_of(BLANK, side) == 0 && !parts.is_empty() {
            let missing = ones(numbers_up_to(side) & !seen);
            parts.push(format!("no {}", in_a_sentence(missing, "or")));
        }
        in_a_sentence(&parts, "and")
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
