//! Finding a puzzle's solutions: strike out candidates, and guess when nothing is forced.

use super::network::Network;
use super::solutions::Solutions;
use crate::sudoku::candidates::numbers_up_to;
use crate::sudoku::rules::{Given, Rule};
use crate::sudoku::{Candidates, Grid, Puzzle};

/// A step is one look at a cell or at a set of numbers. Counting steps, not seconds, gives the
/// same result on every machine.
pub(super) const STEP_BUDGET: u64 = 400_000_000;
/// A cell that was a dead end whichever way it was guessed counts as this many.
const BLAME_FOR_A_GUESS: u64 = 5;

pub(super) fn solutions(puzzle: &Puzzle, budget: u64) -> Solutions {
    let shape = puzzle.shape();
    let mut board = vec![numbers_up_to(shape.side()); shape.area()];
    for given in Given::all(puzzle.givens()) {
        let cell = &mut board[shape.index_of(given.cells()[0])..][..1];
        if !given.narrow(&mut Candidates::new(cell, shape.side())) {
            return Solutions::None;
        }
    }
    let mut network = Network::new(puzzle);
    for cell in 0..board.len() {
        let candidates = board[cell];
        network.set(&mut board, cell, candidates);
    }
    let mut search = Search { network, dead_ends: vec![1; board.len()], found: Vec::new(), budget };
    search.explore(board);

    match &search.found[..] {
        [_, _, ..] => Solutions::Several,
        _ if search.network.steps > budget => Solutions::GaveUp,
        [] => Solutions::None,
        [only] => {
            let numbers = only.iter().map(|cell| cell.trailing_zeros() as u8);
            Solutions::One(Grid::collect(shape, numbers))
        }
    }
}

/// For each cell, bit `n` says that the number `n` may still stand there.
type Board = Vec<u64>;

struct Search {
    network: Network,
    /// For each cell, how often it had a part in a dead end. Guessing there first ends a hopeless
    /// branch early.
    dead_ends: Vec<u64>,
    found: Vec<Board>,
    budget: u64,
}

impl Search {
    /// Each guess is tried, and then ruled out.
    fn explore(&mut self, mut board: Board) {
        let mut guessed: Option<usize> = None;
        while self.found.len() < 2 && self.network.steps <= self.budget {
            self.network.steps += board.len() as u64;
            if let Err(dead_end) = self.network.settle(&mut board) {
                for &cell in self.network.cells_at(&dead_end) {
                    self.dead_ends[cell] += 1;
                }
                if let Some(cell) = guessed {
                    self.dead_ends[cell] += BLAME_FOR_A_GUESS;
                }
                return;
            }
            let open_cells = (0..board.len()).filter(|&cell| !board[cell].is_power_of_two());
            let urgency =
                |&cell: &usize| (self.dead_ends[cell] << 16) / u64::from(board[cell].count_ones());
            guessed = open_cells.max_by_key(urgency);
            let Some(cell) = guessed else {
                self.found.push(board);
                return;
            };
            let (mut guess, candidates) = (board.clone(), board[cell]);
            let lowest = 1 << candidates.trailing_zeros();
            self.network.set(&mut guess, cell, lowest);
            self.explore(guess);
            self.network.set(&mut board, cell, candidates & !lowest);
        }
    }
}
