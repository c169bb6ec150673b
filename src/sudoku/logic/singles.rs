//! The two techniques that fill a cell.

use super::Board;
use super::map::House;
use crate::sudoku::ones;

/// A cell's position, and its number.
pub(super) type Single = (usize, u8);

/// A number that has only one place in this house.
#[inline]
pub(super) fn hidden(board: &Board, house: &House) -> Option<Single> {
    let (mut somewhere, mut twice) = (0, 0);
    for &cell in &house.cells {
        twice |= somewhere & board.marks[cell];
        somewhere |= board.marks[cell];
    }
    let number = ones(somewhere & !twice).next()?;
    let cell = house.cells.iter().find(|&&cell| board.marks[cell] >> number & 1 == 1)?;
    Some((*cell, number as u8))
}

/// The only number that this cell can take.
#[inline]
pub(super) fn naked(board: &Board, cell: usize) -> Option<Single> {
    let marks = board.marks[cell];
    marks.is_power_of_two().then(|| (cell, marks.trailing_zeros() as u8))
}
