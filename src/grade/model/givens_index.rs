//! Finding the few of many puzzles that a grid is meant for, 64 puzzles at a step.

use crate::sudoku::{BLANK, Grid, ones};

/// With fewer puzzles, trying each is as quick.
const FEWEST_PUZZLES: usize = 16;
/// The cells are dealt into groups. A grid that has changed fewer givens than this has one whole.
const GROUPS: usize = 4;
/// A group's further cells would rule out few more puzzles, and only take memory.
const MOST_CELLS_LOOKED_UP: usize = 81;
/// Chance may keep fewer givens than this.
const FEWEST_GIVENS: usize = 10;

#[derive(Debug)]
pub(crate) struct GivensIndex {
    /// For each cell and number, a bit for each puzzle that has that number there, or none.
    allowing: Vec<Vec<Vec<u64>>>,
    /// For each puzzle.
    givens: Vec<Vec<Given>>,
}

/// A cell in reading order, and its number.
type Given = (u16, u8);

impl GivensIndex {
    /// There is none where the puzzles are few, or where one has too few givens to be known by.
    pub(crate) fn new<'a>(puzzles: impl Iterator<Item = &'a Grid>) -> Option<GivensIndex> {
        let puzzles = Vec::from_iter(puzzles);
        let givens_of = |grid: &&Grid| {
            Vec::from_iter((0..).zip(grid.values().iter().copied()).filter(|it| it.1 != BLANK))
        };
        let givens = Vec::from_iter(puzzles.iter().map(givens_of));
        if givens.len() < FEWEST_PUZZLES || givens.iter().any(|all| all.len() < FEWEST_GIVENS) {
            return None;
        }
        let side = puzzles[0].shape().side();
        let of_cell = |cell: usize| {
            let mut by_number = vec![vec![0; puzzles.len().div_ceil(64)]; side + 1];
            for (puzzle, grid) in puzzles.iter().enumerate() {
                by_number[usize::from(grid.values()[cell])][puzzle / 64] |= 1 << (puzzle % 64);
            }
            let blank = by_number[usize::from(BLANK)].clone();
            for bits in &mut by_number {
                bits.iter_mut().zip(&blank).for_each(|(word, blank)| *word |= blank);
            }
            by_number
        };
        let allowing = (0..MOST_CELLS_LOOKED_UP.min(side * side)).map(of_cell).collect();
        Some(GivensIndex { allowing, givens })
    }

    /// In ascending order, every puzzle of whose givens the grid lacks three at most.
    pub(crate) fn near(&self, grid: &Grid) -> Vec<usize> {
        let is_kept = |&(cell, number): &Given| grid.values()[usize::from(cell)] == number;
        let is_near = |&puzzle: &usize| {
            self.givens[puzzle].iter().filter(|given| !is_kept(given)).nth(GROUPS - 1).is_none()
        };
        let mut found = Vec::new();
        let mut whole = vec![0; self.givens.len().div_ceil(64)];
        for group in 0..GROUPS {
            whole.fill(u64::MAX);
            for (by_number, &number) in
                self.allowing.iter().zip(grid.values()).skip(group).step_by(GROUPS)
            {
                // A number past the grid's side keeps no given, as a blank does.
                let bits =
                    by_number.get(usize::from(number)).unwrap_or(&by_number[usize::from(BLANK)]);
                whole.iter_mut().zip(bits).for_each(|(word, allowing)| *word &= allowing);
            }
            let puzzles = whole
                .iter()
                .enumerate()
                .flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit));
            found.extend(puzzles.filter(is_near));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Shape;

    #[test]
    fn it_finds_the_puzzles_that_trying_each_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (side, count) in [(6, 16), (9, 200), (16, 70)] {
            let shape = Shape::with_side(side).unwrap();
            let base = Vec::from_iter((0..side * side).map(|_| rng.u8(1..=side as u8)));
            let mut changed = |blanks_in_ten: u8| {
                let mut values = base.clone();
                (0..rng.usize(..7))
                    .for_each(|_| values[rng.usize(..side * side)] = rng.u8(..=side as u8));
                Grid::collect(
                    shape,
                    values
                        .into_iter()
                        .map(|it| if rng.u8(..10) < blanks_in_ten { BLANK } else { it }),
                )
            };
            let puzzles = Vec::from_iter((0..count).map(|_| changed(3)));
            let index = GivensIndex::new(puzzles.iter()).unwrap();
            for grid in (0..50).map(|_| changed(0)) {
                let lacks = |puzzle: &Grid| {
                    puzzle
                        .values()
                        .iter()
                        .zip(grid.values())
                        .filter(|(given, own)| **given != BLANK && given != own)
                        .count()
                };
                let near = Vec::from_iter((0..count).filter(|&at| lacks(&puzzles[at]) < GROUPS));
                assert_eq!(index.near(&grid), near);
            }
        }
    }
}
