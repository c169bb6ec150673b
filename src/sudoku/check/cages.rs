//! The rule of killer Sudoku.

use super::units;
use crate::sudoku::{BLANK, Grid, Group};

/// A cage is broken as a row is, or when it can no longer make its sum.
pub(crate) fn is_broken(grid: &Grid, cage: &Group) -> bool {
    units::is_broken(grid, cage.cells.iter().copied()) || misses_sum(grid, cage)
}

pub(crate) fn misses_sum(grid: &Grid, cage: &Group) -> bool {
    let Some(sum) = cage.sum else { return false };
    let total: u32 = cage.values(grid).map(u32::from).sum();
    let has_blanks = cage.values(grid).any(|number| number == BLANK);
    if has_blanks { total >= sum } else { total != sum }
}
