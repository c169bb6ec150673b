//! Finding a puzzle's solutions: strike out candidates, and guess when nothing is forced.

use std::collections::VecDeque;

use super::index::Index;
use super::solutions::Solutions;
use crate::sudoku::candidates::numbers_up_to;
use crate::sudoku::rules::{Given, Rule};
use crate::sudoku::{Candidates, Grid, Puzzle, ones};

/// A step is one look at a cell or at a set of numbers. Counting steps, not seconds, gives the
/// same result on every machine.
pub(super) const STEP_BUDGET: u64 = 250_000_000;

pub(super) fn solutions(puzzle: &Puzzle, budget: u64) -> Solutions {
    let shape = puzzle.shape();
    let mut board = vec![numbers_up_to(shape.side()); shape.area()];
    for given in Given::all(puzzle.givens()) {
        let cell = &mut board[shape.index_of(given.cells()[0])..][..1];
        if !given.narrow(&mut Candidates::new(cell, shape.side())) {
            return Solutions::None;
        }
    }
    let index = Index::new(shape, puzzle.rules()).with_leftover_sums();
    let mut search = Search::new(&index, budget);
    search.explore(board, (0..index.rules.len()).collect());

    match &search.found[..] {
        [_, _, ..] => Solutions::Several,
        _ if search.steps > budget => Solutions::GaveUp,
        [] => Solutions::None,
        [only] => {
            let numbers = only.iter().map(|cell| cell.trailing_zeros() as u8);
            Solutions::One(Grid::collect(shape, numbers))
        }
    }
}

/// For each cell, bit `n` says that the number `n` may still stand there.
type Board = Vec<u64>;

struct Search<'a> {
    index: &'a Index,
    /// For each cell, how often its rules led to a dead end. Guessing there first ends a hopeless
    /// branch early.
    dead_ends: Vec<u64>,
    /// Room for the candidates of one rule's cells.
    narrowed: Vec<u64>,
    found: Vec<Board>,
    steps: u64,
    budget: u64,
}

impl<'a> Search<'a> {
    fn new(index: &'a Index, budget: u64) -> Search<'a> {
        let dead_ends = vec![1; index.rules_of.len()];
        let narrowed = vec![0; index.cells.iter().map(Vec::len).max().unwrap_or(0)];
        Search { index, dead_ends, narrowed, found: Vec::new(), steps: 0, budget }
    }

    fn explore(&mut self, mut board: Board, stale_rules: VecDeque<usize>) {
        self.steps += board.len() as u64;
        if self.found.len() > 1 || self.steps > self.budget {
            return;
        }
        if let Err(failed_rule) = self.propagate(&mut board, stale_rules) {
            self.index.cells[failed_rule].iter().for_each(|&cell| self.dead_ends[cell] += 1);
            return;
        }
        let open_cells = (0..board.len()).filter(|&cell| !board[cell].is_power_of_two());
        let urgency =
            |&cell: &usize| (self.dead_ends[cell] << 16) / u64::from(board[cell].count_ones());
        let Some(cell) = open_cells.max_by_key(urgency) else {
            return self.found.push(board);
        };
        for number in ones(board[cell]) {
            let mut guess = board.clone();
            guess[cell] = 1 << number;
            self.explore(guess, self.index.rules_of[cell].iter().copied().collect());
        }
    }

    /// Applies rules until none strikes anything out, or returns one that cannot hold.
    fn propagate(&mut self, board: &mut Board, mut stale: VecDeque<usize>) -> Result<(), usize> {
        let index = self.index;
        let mut is_queued = vec![false; index.rules.len()];
        while let Some(rule) = stale.pop_front() {
            is_queued[rule] = false;
            let cells = &index.cells[rule];
            let narrowed = &mut self.narrowed[..cells.len()];
            narrowed.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = board[cell]);
            let mut candidates = Candidates::new(narrowed, index.side());
            let can_hold = index.rules[rule].narrow(&mut candidates);
            self.steps += candidates.steps as u64;
            if !can_hold {
                return Err(rule);
            }
            for (&cell, &left) in cells.iter().zip(&*narrowed) {
                if std::mem::replace(&mut board[cell], left) != left {
                    let touched = index.rules_of[cell].iter();
                    stale.extend(touched.filter(|&&r| !std::mem::replace(&mut is_queued[r], true)));
                }
            }
        }
        Ok(())
    }
}
