//! A grid with its pencil marks.

use super::Map;
use super::map::House;
use super::technique::Strike;
use crate::sudoku::candidates::numbers_up_to;
use crate::sudoku::{BLANK, Grid, MAX_SIDE, ones};

/// For each number, a set of positions.
pub(super) type Places = [u64; MAX_SIDE + 1];

#[derive(Clone)]
pub(in crate::sudoku) struct Board<'a> {
    pub(super) map: &'a Map,
    pub(super) grid: Grid,
    /// For each cell, bit `n` says that `n` may still stand there. A filled cell has none.
    pub(super) marks: Vec<u64>,
    blanks: usize,
}

impl<'a> Board<'a> {
    /// The givens are in range.
    pub(in crate::sudoku) fn new(map: &'a Map, givens: &Grid) -> Board<'a> {
        let (shape, blanks) = (map.shape, map.shape.area());
        let marks = vec![numbers_up_to(shape.side()); blanks];
        let mut board = Board { map, grid: Grid::blank(shape), marks, blanks };
        for (cell, &number) in givens.values().iter().enumerate().filter(|(_, it)| **it != BLANK) {
            board.fill(cell, number);
        }
        board
    }

    pub(in crate::sudoku) fn is_full(&self) -> bool {
        self.blanks == 0
    }

    pub(in crate::sudoku) fn is_filled(&self, cell: usize) -> bool {
        self.grid.values()[cell] != BLANK
    }

    pub(in crate::sudoku) fn fill(&mut self, cell: usize, number: u8) {
        self.blanks -= usize::from(!self.is_filled(cell));
        (self.grid.values_mut()[cell], self.marks[cell]) = (number, 0);
        for &peer in &self.map.peers[cell] {
            self.marks[peer] &= !(1 << number);
        }
    }

    pub(super) fn apply(&mut self, strike: &Strike) {
        for &(cell, numbers) in &strike.struck {
            self.marks[cell] &= !numbers;
        }
    }

    /// Where in a house each number may stand.
    pub(super) fn places_in(&self, house: &House) -> Places {
        let mut places = [0; MAX_SIDE + 1];
        for (position, &cell) in house.cells.iter().enumerate() {
            for number in ones(self.marks[cell]) {
                places[number] |= 1 << position;
            }
        }
        places
    }
}
