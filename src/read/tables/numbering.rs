//! Row or column numbers that have taken the place of a grid's empty line.

use crate::read::{Defect, Reading};
use crate::sudoku::{BLANK, Grid};

/// Withholds the verdict of a grid of cells whose outermost filled line is more likely labels. A
/// count from 1 may be a line of the grid, but then its numbers do not come again in their lines.
pub(in crate::read) fn refuse_labels(reading: &mut Reading) {
    let Ok(grid) = &reading.grid else { return };
    let (side, line) = (grid.shape().side(), reading.line.unwrap_or(1));
    let is_numbered = |place: &dyn Fn(usize, usize) -> usize| is_numbered(grid, place);
    if is_numbered(&|row, column| row * side + column) {
        reading.grid = Err(Defect::RowLabels.at(line));
    } else if is_numbered(&|row, column| row * side + side - 1 - column)
        || is_numbered(&|column, row| row * side + column)
        || is_numbered(&|column, row| (side - 1 - row) * side + column)
    {
        let count = side * side - grid.blanks() - side;
        reading.grid = Err(Defect::Scattered { count, side }.at(line));
    }
}

/// `place` gives the index of a cell from its line and its position in that line.
fn is_numbered(grid: &Grid, place: &dyn Fn(usize, usize) -> usize) -> bool {
    let side = grid.shape().side();
    let value = |line, position| usize::from(grid.values()[place(line, position)]);
    let Some(first) = (0..side).find(|&position| value(0, position) != usize::from(BLANK)) else {
        return false;
    };
    let repeats_only_its_label = |&line: &usize| {
        let mut rest = Vec::from_iter((first + 1..side).map(|position| value(line, position)));
        rest.retain(|&number| number != usize::from(BLANK));
        rest.sort_unstable();
        rest.contains(&(line + 1)) && rest.windows(2).all(|pair| pair[0] != pair[1])
    };
    (0..side).all(|line| value(line, first) == line + 1)
        && 2 * (0..side).filter(repeats_only_its_label).count() > side - first
}
