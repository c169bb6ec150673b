//! The fewest changes that make a full grid valid.
//!
//! One of the cells of any broken rule must change, so the search tries each in turn, allowing
//! one change, then two, and so on. The first repair found is therefore a smallest one.

use super::index::Index;
use crate::sudoku::{BLANK, Grid, Puzzle};

/// A repair of this many changes is searched for to the end.
pub(super) const ALWAYS_FOUND: usize = 4;
/// How many changes may be tried in search of a larger one.
pub(super) const STEP_BUDGET: usize = 20_000;

/// The nearest valid grid, or `None` if the search finds none within its budget.
pub(super) fn nearest_valid(grid: &Grid, puzzle: &Puzzle, groups: &Index) -> Option<Grid> {
    let mut repair = Repair::new(grid, puzzle, groups);
    let most = repair.is_settled.iter().filter(|&&is_settled| !is_settled).count();
    for changes in repair.fewest_needed()..=most {
        if changes <= ALWAYS_FOUND {
            repair.steps_left = usize::MAX;
        }
        if repair.search(changes) {
            return Grid::new(grid.shape(), &repair.values);
        }
        repair.steps_left = repair.steps_left.min(STEP_BUDGET);
        if repair.steps_left == 0 {
            break;
        }
    }
    None
}

struct Repair<'a> {
    puzzle: &'a Puzzle,
    /// The rows come first, then the columns and the blocks.
    groups: &'a Index,
    side: usize,
    /// A number out of range is held as a blank.
    values: Vec<u8>,
    /// Givens, and cells that this branch has changed or chosen to keep.
    is_settled: Vec<bool>,
    /// How often each group holds each number.
    counts: Vec<u8>,
    /// How many different numbers each group holds.
    distinct: Vec<u8>,
    /// How many numbers all rows lack, all columns, and all blocks if they cover the grid.
    lacking: Vec<usize>,
    steps_left: usize,
}

impl<'a> Repair<'a> {
    fn new(grid: &Grid, puzzle: &'a Puzzle, groups: &'a Index) -> Repair<'a> {
        let (area, side, givens) = (grid.values().len(), groups.side(), puzzle.givens());
        let mut repair = Repair {
            puzzle,
            groups,
            side,
            values: vec![BLANK; area],
            is_settled: givens.values().iter().map(|&given| given != BLANK).collect(),
            counts: vec![0; groups.rules.len() * side],
            distinct: vec![0; groups.rules.len()],
            lacking: vec![area; 2 + usize::from(puzzle.has_all_blocks())],
            steps_left: STEP_BUDGET,
        };
        for (cell, (&number, &given)) in grid.values().iter().zip(givens.values()).enumerate() {
            let number = if given == BLANK { number } else { given };
            if usize::from(number) <= side {
                repair.set(cell, number);
            }
        }
        repair
    }

    /// A change supplies at most one number to one row, one column and one block.
    fn fewest_needed(&self) -> usize {
        self.lacking.iter().copied().max().unwrap_or(0)
    }

    /// The same once this blank cell has the number, without the cost of putting it there.
    fn fewest_needed_after(&self, cell: usize, number: u8) -> usize {
        let supplies = |group: usize| usize::from(self.counts[self.slot(group, number)] == 0);
        let kinds = self.lacking.iter().zip(&self.groups.rules_of[cell]);
        kinds.map(|(lacking, &group)| lacking - supplies(group)).max().unwrap_or(0)
    }

    fn search(&mut self, changes: usize) -> bool {
        let Some(mut suspects) = self.suspects() else { return true };
        if changes == 0 {
            return false;
        }
        suspects.retain(|&cell| !self.is_settled[cell]);
        for &cell in &suspects {
            // It stays settled for the later suspects: every repair that changes it is tried here.
            self.is_settled[cell] = true;
            let old = self.values[cell];
            self.set(cell, BLANK);
            for number in (1..=self.side as u8).filter(|&number| number != old) {
                self.steps_left = self.steps_left.saturating_sub(1);
                if self.steps_left > 0 && self.fewest_needed_after(cell, number) < changes {
                    self.set(cell, number);
                    if self.search(changes - 1) {
                        return true;
                    }
                    self.set(cell, BLANK);
                }
            }
            self.set(cell, old);
        }
        for &cell in &suspects {
            self.is_settled[cell] = false;
        }
        false
    }

    /// Cells of which at least one must change, or `None` if the grid is valid.
    fn suspects(&self) -> Option<Vec<usize>> {
        if let Some(blank) = memchr::memchr(BLANK, &self.values) {
            return Some(vec![blank]);
        }
        let groups = &self.groups.cells;
        let repeats = |&group: &usize| usize::from(self.distinct[group]) < groups[group].len();
        if let Some(group) = (0..groups.len()).find(repeats) {
            let cells = groups[group].iter().copied();
            let mut numbers = cells.clone().map(|cell| self.values[cell]);
            let repeated = numbers.find(|&number| self.counts[self.slot(group, number)] > 1)?;
            return Some(cells.filter(|&cell| self.values[cell] == repeated).take(2).collect());
        }
        let shape = self.puzzle.shape();
        let grid = Grid::new(shape, &self.values)?;
        let broken = self.puzzle.extras().iter().find(|rule| rule.is_broken(&grid))?;
        let mut cells = Vec::from_iter(broken.cells().iter().map(|&cell| shape.index_of(cell)));
        cells.sort_unstable();
        cells.dedup();
        Some(cells)
    }

    fn slot(&self, group: usize, number: u8) -> usize {
        group * self.side + usize::from(number) - 1
    }

    fn set(&mut self, cell: usize, new: u8) {
        let old = std::mem::replace(&mut self.values[cell], new);
        // A cell's first three groups are its row, its column and its block.
        for (kind, &group) in self.groups.rules_of[cell].iter().enumerate() {
            let before = self.distinct[group];
            if old != BLANK {
                let slot = self.slot(group, old);
                self.counts[slot] -= 1;
                self.distinct[group] -= u8::from(self.counts[slot] == 0);
            }
            if new != BLANK {
                let slot = self.slot(group, new);
                self.distinct[group] += u8::from(self.counts[slot] == 0);
                self.counts[slot] += 1;
            }
            if let Some(lacking) = self.lacking.get_mut(kind) {
                *lacking = *lacking + usize::from(before) - usize::from(self.distinct[group]);
            }
        }
    }
}
