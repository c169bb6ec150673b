//! A full 9x9, and what each of its houses holds. The rows, columns and blocks are numbered from
//! 0 to 26 in that order.

use std::hint::select_unpredictable;

use super::numbers::{
    Counts, Numbers, count_of, every_if, how_many, least, missing, only, repeated, repeats,
};
use crate::sudoku::{BLANK, Grid, Shape};

const HOUSES_OF: [[u8; 3]; 81] = {
    let (mut houses, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[cell as usize] = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        cell += 1;
    }
    houses
};

/// In reading order.
const CELLS_OF: [[u8; 9]; 27] = {
    let (mut cells, mut cell) = ([[0; 9]; 27], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        cells[row][column] = cell as u8;
        cells[9 + column][row] = cell as u8;
        cells[HOUSES_OF[cell][2] as usize][row % 3 * 3 + column % 3] = cell as u8;
        cell += 1;
    }
    cells
};

/// A cell's row, column and block.
#[inline(always)]
pub(super) fn houses_of(cell: usize) -> [usize; 3] {
    let [row, column, block] = HOUSES_OF[cell];
    [row.into(), column.into(), block.into()]
}

#[derive(Clone)]
pub(super) struct Houses {
    /// Each cell's number.
    pub numbers: [Numbers; 81],
    /// Givens, and cells that a branch of the search has changed or chosen to keep.
    pub is_settled: [bool; 81],
    pub counts: [Counts; 27],
    /// The counts of the settled cells alone.
    pub settled: [Counts; 27],
    /// In place of each count of a row, the XOR of the cells that it counts.
    holders: [Counts; 9],
}

impl Houses {
    /// The grid with its givens put back, if it then holds only the numbers 1 to 9.
    pub(super) fn new(grid: &[[u8; 9]; 9], givens: &[[u8; 9]; 9]) -> Option<Houses> {
        let mut houses = Houses {
            numbers: [0; 81],
            is_settled: [false; 81],
            counts: [0; 27],
            settled: [0; 27],
            holders: [0; 9],
        };
        for row in 0..9 {
            for column in 0..9 {
                let (cell, given) = (9 * row + column, givens[row][column]);
                let is_given = given != BLANK;
                let number = only(select_unpredictable(is_given, given, grid[row][column]))?;
                (houses.numbers[cell], houses.is_settled[cell]) = (number, is_given);
                houses.holders[row] ^= number * cell as u64;
                for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                    houses.counts[house] += number;
                    houses.settled[house] += number & every_if(is_given);
                }
            }
        }
        Some(houses)
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::collect(Shape::CLASSIC, self.numbers.iter().map(|&number| least(number)))
    }

    /// A bit for each house that repeats a number.
    pub(super) fn broken(&self) -> u32 {
        self.counts.iter().rfold(0, |broken, &counts| 2 * broken + u32::from(repeats(counts)))
    }

    /// How many numbers all rows lack, all columns, and all blocks.
    pub(super) fn lacking(&self) -> [usize; 3] {
        let lacking = |houses: &[Counts]| houses.iter().map(|&it| how_many(missing(it))).sum();
        [lacking(&self.counts[..9]), lacking(&self.counts[9..18]), lacking(&self.counts[18..])]
    }

    #[inline(always)]
    pub(super) fn set_settled(&mut self, cell: usize, is_settled: bool) {
        let number = self.numbers[cell];
        let before = number & every_if(std::mem::replace(&mut self.is_settled[cell], is_settled));
        for house in houses_of(cell) {
            self.settled[house] = self.settled[house] - before + (number & every_if(is_settled));
        }
    }

    /// Gives a settled cell another number.
    #[inline(always)]
    pub(super) fn replace(&mut self, cell: usize, new: Numbers) {
        let (old, houses) = (std::mem::replace(&mut self.numbers[cell], new), houses_of(cell));
        for house in houses {
            self.counts[house] = self.counts[house] - old + new;
            self.settled[house] = self.settled[house] - old + new;
        }
        self.holders[houses[0]] ^= (old ^ new) * cell as u64;
    }

    /// The other cell that holds this one's number, in a row that holds it twice.
    #[inline(always)]
    pub(super) fn twin_in_row(&self, cell: usize) -> usize {
        count_of(self.numbers[cell], self.holders[houses_of(cell)[0]]) ^ cell
    }

    /// The first cell of a broken house whose number comes again, and the cell where it does.
    #[inline(always)]
    pub(super) fn first_repeat(&self, house: usize) -> [usize; 2] {
        let cells = &CELLS_OF[house];
        let mut numbers = [0; 9];
        for (number, &cell) in numbers.iter_mut().zip(cells) {
            *number = self.numbers[usize::from(cell)];
        }
        let first = positions(&numbers, repeated(self.counts[house])).trailing_zeros() as usize;
        let second = (positions(&numbers, numbers[first]) ^ 1 << first).trailing_zeros() as usize;
        [cells[first].into(), cells[second].into()]
    }
}

/// A bit for each of a house's cells that holds one of the numbers.
#[inline(always)]
fn positions(house: &[Numbers; 9], wanted: Numbers) -> u32 {
    let mut positions = 0;
    for number in house.iter().rev() {
        positions = 2 * positions + u32::from(number & wanted != 0);
    }
    positions
}
