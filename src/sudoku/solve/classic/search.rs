//! Whether some givens have no solution, one or several.

use fearless_simd::{Level, dispatch, prelude::*};

use super::board::{Board, Progress};
use super::numbers::Numbers;
use crate::sudoku::solve::solutions::Solutions;

/// A very hard puzzle takes some hundreds of guesses. One that takes more than this is better left
/// to the plain search, which learns from its dead ends.
const GUESS_BUDGET: usize = 10_000;

/// The solutions of the classic puzzle with these givens. It gives up after milliseconds.
pub(crate) fn solutions(givens: &[[u8; 9]; 9]) -> Solutions {
    dispatch!(Level::new(), simd => solutions_with(simd, givens))
}

#[inline(always)]
pub(super) fn solutions_with<S: Simd>(simd: S, givens: &[[u8; 9]; 9]) -> Solutions {
    let Some(mut board) = Board::new(simd, givens) else { return Solutions::None };
    let (mut untried, mut solved, mut guesses) = (Vec::new(), None, 0);
    loop {
        match board.deduce() {
            Progress::Stuck if guesses == GUESS_BUDGET => return Solutions::GaveUp,
            Progress::Stuck => {
                guesses += 1;
                untried.push(board.split(board.guess()));
                continue;
            }
            Progress::Solved if solved.is_some() => return Solutions::Several,
            Progress::Solved => solved = Some(board),
            Progress::Impossible => {}
        }
        match (untried.pop(), &solved) {
            (Some(next), _) => board = next,
            (None, Some(only)) => return Solutions::One(only.grid()),
            (None, None) => return Solutions::None,
        }
    }
}

/// For each cell, the numbers that are not ruled out without a guess.
pub(super) fn candidates(givens: &[[u8; 9]; 9]) -> [Numbers; 81] {
    dispatch!(Level::new(), simd => {
        let Some(mut board) = Board::new(simd, givens) else { return [0; 81] };
        board.deduce();
        board.candidates()
    })
}
