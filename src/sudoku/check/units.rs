//! The three rules of Sudoku.

use crate::sudoku::{BLANK, Cell, Grid, Units};

/// The rows that hold a number twice, or a number out of range.
///
/// ```
/// let mut cells = [[0; 9]; 9];
/// cells[2][0] = 5;
/// cells[2][8] = 5;
/// assert!(sudoku_check::rows(&cells.into()).iter().eq([2]));
/// ```
pub fn rows(grid: &Grid) -> Units {
    let shape = grid.shape();
    Units::those(shape.side(), |row| has_clash(grid, shape.row(row)))
}

/// The columns that hold a number twice, or a number out of range.
///
/// ```
/// let mut cells = [[0; 9]; 9];
/// cells[0][7] = 10;
/// assert!(sudoku_check::columns(&cells.into()).iter().eq([7]));
/// ```
pub fn columns(grid: &Grid) -> Units {
    let shape = grid.shape();
    Units::those(shape.side(), |column| has_clash(grid, shape.column(column)))
}

/// The blocks that hold a number twice, or a number out of range. Blocks are numbered left to
/// right, then top to bottom.
///
/// ```
/// let mut cells = [[0; 9]; 9];
/// cells[3][6] = 5;
/// cells[4][7] = 5;
/// assert!(sudoku_check::blocks(&cells.into()).iter().eq([5]));
/// ```
pub fn blocks(grid: &Grid) -> Units {
    let shape = grid.shape();
    Units::those(shape.side(), |block| has_clash(grid, shape.block(block)))
}

/// Whether these cells hold a number twice, or one out of range. A blank breaks nothing.
#[inline]
pub(crate) fn has_clash(grid: &Grid, cells: impl Iterator<Item = Cell>) -> bool {
    let largest = grid.shape().side();
    let mut seen = 0u64;
    for number in cells.map(|cell| grid[cell]).filter(|&number| number != BLANK) {
        if usize::from(number) > largest || seen & (1 << number) != 0 {
            return true;
        }
        seen |= 1 << number;
    }
    false
}
