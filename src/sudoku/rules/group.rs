//! What rows, regions, diagonals and cages have in common: no number twice.

use crate::sudoku::check::has_clash;
use crate::sudoku::{BLANK, Candidates, Cell, Grid};
use crate::text::joined;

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

    fn count(&self, number: u8, grid: &Grid) -> usize {
        self.values(grid).filter(|&other| other == number).count()
    }

    /// The numbers that repeat, are out of range or are missing, a phrase for each.
    pub(super) fn clashes_in_words(&self, grid: &Grid) -> Vec<String> {
        let side = grid.shape().side() as u8;
        let mut phrases = Vec::new();
        for number in 1..=side {
            match self.count(number, grid) {
                0 | 1 => {}
                2 => phrases.push(format!("{number} twice")),
                count => phrases.push(format!("{number} appears {count} times")),
            }
        }
        if self.values(grid).any(|number| number > side) {
            phrases.push(format!("a number outside 1 to {side}"));
        }
        if self.cells.len() == usize::from(side) && self.count(BLANK, grid) == 0 {
            let missing = (1..=side).filter(|&number| self.count(number, grid) == 0);
            phrases.push(format!("no {}", joined(missing, " or ")));
        }
        phrases
    }

    /// The cells whose number repeats or is out of range.
    pub(super) fn clashing_cells(&self, grid: &Grid) -> Vec<Cell> {
        let side = grid.shape().side();
        let is_in_range = |number: u8| usize::from(number) <= side;
        let (mut seen, mut repeated) = (0u64, 0u64);
        for number in self.values(grid).filter(|&number| number != BLANK && is_in_range(number)) {
            repeated |= seen & 1 << number;
            seen |= 1 << number;
        }
        let clashes = |number: u8| !is_in_range(number) || repeated & 1 << number != 0;
        self.cells.iter().copied().filter(|&cell| clashes(grid[cell])).collect()
    }
}

/// Narrows cells that have no demand on them but to differ.
pub(super) fn narrow(candidates: &mut Candidates) -> bool {
    let needs_every_number = candidates.cells.len() == candidates.side;
    let required = if needs_every_number { candidates.every_number() } else { 0 };
    strike_placed(candidates.cells) && place_required(candidates.cells, required)
}

/// A number that one cell has is ruled out for the others. Returns whether none is there twice.
pub(super) fn strike_placed(cells: &mut [u64]) -> bool {
    let mut placed = 0;
    for &cell in cells.iter().filter(|cell| cell.is_power_of_two()) {
        if placed & cell != 0 {
            return false;
        }
        placed |= cell;
    }
    for cell in cells.iter_mut().filter(|cell| !cell.is_power_of_two()) {
        *cell &= !placed;
    }
    true
}

/// A required number that fits only one cell goes there. Returns whether all can be placed.
pub(super) fn place_required(cells: &mut [u64], required: u64) -> bool {
    let (mut somewhere, mut twice) = (0, 0);
    for &cell in &*cells {
        twice |= somewhere & cell;
        somewhere |= cell;
    }
    for cell in &mut *cells {
        match *cell & required & !twice {
            0 => {}
            forced if forced.is_power_of_two() => *cell = forced,
            _ => return false,
        }
    }
    required & !somewhere == 0 && !cells.contains(&0)
}
