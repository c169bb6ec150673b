//! The fewest changes that make a full grid valid.
//!
//! One of the cells of any broken rule must change, so the search tries each in turn, allowing
//! one change, then two, and so on. The first repair found is therefore a smallest one.

use super::rules::Rules;
use crate::sudoku::{BLANK, Grid};

/// A repair of this many changes is searched for to the end.
const ALWAYS_FOUND: usize = 4;
/// How many changes may be tried in search of a larger one.
const STEP_BUDGET: usize = 20_000;

/// The nearest valid grid, or `None` if the search finds none within its budget.
pub(super) fn nearest_valid(grid: &Grid, givens: &Grid, rules: &Rules) -> Option<Grid> {
    let mut repair = Repair::new(grid, givens, rules);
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
    rules: &'a Rules,
    /// A number out of range is held as a blank.
    values: Vec<u8>,
    /// Givens, and cells that this branch has changed or chosen to keep.
    is_settled: Vec<bool>,
    /// How often each rule holds each number.
    counts: Vec<u8>,
    /// How many different numbers each rule holds.
    distinct: Vec<u8>,
    /// How many numbers all rows lack, all columns, and all blocks.
    lacking: [usize; 3],
    steps_left: usize,
}

impl<'a> Repair<'a> {
    fn new(grid: &Grid, givens: &Grid, rules: &'a Rules) -> Repair<'a> {
        let area = grid.values().len();
        let mut repair = Repair {
            rules,
            values: vec![BLANK; area],
            is_settled: givens.values().iter().map(|&given| given != BLANK).collect(),
            counts: vec![0; rules.all.len() * rules.side],
            distinct: vec![0; rules.all.len()],
            lacking: [area; 3],
            steps_left: STEP_BUDGET,
        };
        for (cell, (&number, &given)) in grid.values().iter().zip(givens.values()).enumerate() {
            let number = if given == BLANK { number } else { given };
            if usize::from(number) <= rules.side {
                repair.set(cell, number);
            }
        }
        repair
    }

    /// A change supplies at most one number to one row, one column and one block.
    fn fewest_needed(&self) -> usize {
        self.lacking.into_iter().max().unwrap_or(0)
    }

    /// The same once this blank cell has the number, without the cost of putting it there.
    fn fewest_needed_after(&self, cell: usize, number: u8) -> usize {
        let supplies = |rule: usize| usize::from(self.counts[self.slot(rule, number)] == 0);
        let kinds = self.lacking.iter().zip(&self.rules.of_cell[cell]);
        kinds.map(|(lacking, &rule)| lacking - supplies(rule)).max().unwrap_or(0)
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
            for number in (1..=self.rules.side as u8).filter(|&number| number != old) {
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
        suspects.iter().for_each(|&cell| self.is_settled[cell] = false);
        false
    }

    /// Cells of which at least one must change, or `None` if the grid is valid.
    fn suspects(&self) -> Option<Vec<usize>> {
        if let Some(blank) = memchr::memchr(BLANK, &self.values) {
            return Some(vec![blank]);
        }
        let rules = &self.rules.all;
        let repeats = |&rule: &usize| usize::from(self.distinct[rule]) < rules[rule].cells.len();
        if let Some(rule) = (0..rules.len()).find(repeats) {
            let cells = rules[rule].cells.iter().copied();
            let mut numbers = cells.clone().map(|cell| self.values[cell]);
            let repeated = numbers.find(|&number| self.counts[self.slot(rule, number)] > 1)?;
            return Some(cells.filter(|&cell| self.values[cell] == repeated).take(2).collect());
        }
        let total = |cells: &[usize]| -> u32 {
            cells.iter().map(|&cell| u32::from(self.values[cell])).sum()
        };
        let cage = rules.iter().find(|rule| rule.sum.is_some_and(|sum| sum != total(&rule.cells)));
        cage.map(|cage| cage.cells.clone())
    }

    fn slot(&self, rule: usize, number: u8) -> usize {
        rule * self.rules.side + usize::from(number) - 1
    }

    fn set(&mut self, cell: usize, new: u8) {
        let old = std::mem::replace(&mut self.values[cell], new);
        // A cell's first three rules are its row, its column and its block.
        for (kind, &rule) in self.rules.of_cell[cell].iter().enumerate() {
            let before = self.distinct[rule];
            if old != BLANK {
                let slot = self.slot(rule, old);
                self.counts[slot] -= 1;
                self.distinct[rule] -= u8::from(self.counts[slot] == 0);
            }
            if new != BLANK {
                let slot = self.slot(rule, new);
                self.distinct[rule] += u8::from(self.counts[slot] == 0);
                self.counts[slot] += 1;
            }
            if let Some(lacking) = self.lacking.get_mut(kind) {
                *lacking = *lacking + usize::from(before) - usize::from(self.distinct[rule]);
            }
        }
    }
}
