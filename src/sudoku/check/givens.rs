//! The rule that an answer keeps the numbers that the puzzle gave.

use crate::sudoku::{BLANK, Grid, Place};

/// The givens in whose place the answer has another number. A blank is only incomplete.
pub(super) fn changed<'a>(grid: &'a Grid, givens: &'a Grid) -> impl Iterator<Item = Place> {
    let pairs = grid.values().iter().zip(givens.values()).enumerate();
    pairs
        // `&` rather than `&&`: where the givens stand is too random for a branch to predict.
        .filter(|&(_, (&number, &given))| (given != BLANK) & (number != BLANK) & (number != given))
        .map(|(index, _)| Place::Given(grid.shape().cell_at(index)))
}
