//! Finding a puzzle's solutions: strike out candidates, and guess when nothing is forced.

use std::collections::VecDeque;

use super::rules::Rules;
use super::sums;
use crate::sudoku::{BLANK, Grid, MAX_SIDE, Puzzle, ones};

/// A step is one look at a cell or at a set of numbers. Counting steps, not seconds, gives the
/// same result on every machine.
const STEP_BUDGET: u64 = 250_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Grid),
    Several,
    GaveUp,
}

impl Solutions {
    pub(crate) fn of(puzzle: &Puzzle) -> Solutions {
        let rules = Rules::new(puzzle).with_leftover_sums();
        let any_number = (1 << (rules.side + 1)) - 2;
        let candidates = puzzle.givens.values().iter().map(|&given| match given {
            BLANK => any_number,
            _ => 1u64.checked_shl(given.into()).unwrap_or(0) & any_number,
        });
        let mut search = Search::new(&rules);
        search.explore(candidates.collect(), (0..rules.all.len()).collect());

        match &search.found[..] {
            [_, _, ..] => Solutions::Several,
            _ if search.steps > STEP_BUDGET => Solutions::GaveUp,
            [] => Solutions::None,
            [only] => {
                let numbers = only.iter().map(|cell| cell.trailing_zeros() as u8);
                Solutions::One(Grid::collect(puzzle.shape(), numbers))
            }
        }
    }

    pub(crate) fn only(&self) -> Option<&Grid> {
        match self {
            Solutions::One(solution) => Some(solution),
            _ => None,
        }
    }
}

/// For each cell, bit `n` says that the number `n` may still stand there.
type Candidates = Vec<u64>;

struct Search<'a> {
    rules: &'a Rules,
    /// For each rule with a sum, the sets of numbers that make it.
    sets: Vec<Option<Vec<u64>>>,
    /// For each cell, how often its rules led to a dead end. Guessing there first ends a hopeless
    /// branch early.
    dead_ends: Vec<u64>,
    found: Vec<Candidates>,
    steps: u64,
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules) -> Search<'a> {
        let sets =
            rules.all.iter().map(|rule| sums::sets_making(rule.sum?, rule.cells.len(), rules.side));
        let dead_ends = vec![1; rules.of_cell.len()];
        Search { rules, sets: sets.collect(), dead_ends, found: Vec::new(), steps: 0 }
    }

    fn explore(&mut self, mut candidates: Candidates, stale_rules: VecDeque<usize>) {
        self.steps += candidates.len() as u64;
        if self.found.len() > 1 || self.steps > STEP_BUDGET {
            return;
        }
        if let Err(failed_rule) = self.propagate(&mut candidates, stale_rules) {
            self.rules.all[failed_rule].cells.iter().for_each(|&cell| self.dead_ends[cell] += 1);
            return;
        }
        let open_cells = (0..candidates.len()).filter(|&cell| !candidates[cell].is_power_of_two());
        let urgency =
            |&cell: &usize| (self.dead_ends[cell] << 16) / u64::from(candidates[cell].count_ones());
        let Some(cell) = open_cells.max_by_key(urgency) else {
            return self.found.push(candidates);
        };
        for number in ones(candidates[cell]) {
            let mut guess = candidates.clone();
            guess[cell] = 1 << number;
            self.explore(guess, self.rules.of_cell[cell].iter().copied().collect());
        }
    }

    /// Applies rules until none strikes anything out, or returns one that cannot hold.
    fn propagate(&mut self, all: &mut Candidates, mut stale: VecDeque<usize>) -> Result<(), usize> {
        let mut is_queued = vec![false; self.rules.all.len()];
        while let Some(rule) = stale.pop_front() {
            is_queued[rule] = false;
            let cells = &self.rules.all[rule].cells;
            let narrowed = &mut [0; MAX_SIDE][..cells.len()];
            narrowed.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = all[cell]);
            if !self.narrow(rule, narrowed) {
                return Err(rule);
            }
            for (&cell, &left) in cells.iter().zip(&*narrowed) {
                if std::mem::replace(&mut all[cell], left) != left {
                    let touched = self.rules.of_cell[cell].iter();
                    stale.extend(touched.filter(|&&r| !std::mem::replace(&mut is_queued[r], true)));
                }
            }
        }
        Ok(())
    }

    /// Applies one rule to its cells. Returns whether it can still hold.
    fn narrow(&mut self, rule: usize, cells: &mut [u64]) -> bool {
        self.steps += cells.len() as u64;
        let mut placed = 0;
        for &cell in cells.iter().filter(|cell| cell.is_power_of_two()) {
            if placed & cell != 0 {
                return false;
            }
            placed |= cell;
        }
        cells.iter_mut().filter(|cell| !cell.is_power_of_two()).for_each(|cell| *cell &= !placed);

        let mut required = 0;
        if let Some(sets) = &self.sets[rule] {
            self.steps += sets.len() as u64;
            required = sums::narrow_by_sets(cells, sets);
        } else if let Some(sum) = self.rules.all[rule].sum {
            self.steps += (cells.len() * self.rules.side) as u64;
            sums::narrow_by_bounds(cells, sum);
        } else if cells.len() == self.rules.side {
            required = (1 << (self.rules.side + 1)) - 2;
        }
        place_required(cells, required)
    }
}

/// A required number that fits only one cell goes there. Returns whether all can be placed.
fn place_required(cells: &mut [u64], required: u64) -> bool {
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
