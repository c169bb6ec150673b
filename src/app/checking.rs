//! Where one grid went wrong, or what to do next.

use serde::Serialize;
use tsify::Tsify;

use super::trouble::Trouble;
use super::work::Slate;
use crate::judge::{Fix, Judge};
use crate::report::{Sketch, plain};
use crate::sudoku::logic::Hint;
use crate::sudoku::{Grid, Solutions, Status, Wording};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    state: State,
    sketch: Sketch,
    /// As `sketch`, with the cells to change.
    fixed: Option<Sketch>,
    /// The first says where to look, and the last gives the number away.
    hints: Vec<String>,
    /// What is wrong with the puzzle itself.
    of_puzzle: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum State {
    Empty,
    Right,
    Wrong,
    Unfinished,
    /// It breaks no rule yet, but cannot be finished.
    Stuck,
    Unsure,
}

/// The puzzle's numbers stand where the answer has none. With no answer, the puzzle is drawn.
pub fn check(puzzle_slate: &Slate, answer: Option<&Slate>) -> Result<Checked, Trouble> {
    let puzzle = puzzle_slate.rough_puzzle()?;
    let written = answer.filter(|it| it.side == puzzle.shape().side());
    let grid = match written.and_then(|it| Grid::new(puzzle.shape(), &it.numbers)) {
        Some(grid) => grid.or(puzzle.givens()),
        None => puzzle.givens().clone(),
    };
    let judge = Judge::new(puzzle.clone()).worded(Wording::Plain);
    let verdict = judge.verdict(&grid, None);
    let is_empty = grid.blanks() == grid.values().len() && puzzle.is_blank();
    let hint = if is_empty { None } else { judge.hint(&grid, None, &verdict) };
    let has_doubts = answer.into_iter().chain([puzzle_slate]).any(|it| !it.unsure.is_empty());
    let state = match (verdict.status(), &hint) {
        (Status::Valid, _) => State::Right,
        _ if has_doubts => State::Unsure,
        (Status::Incomplete, None) => State::Empty,
        (Status::Incomplete, Some(Hint::Mistake)) => State::Stuck,
        (Status::Incomplete, _) => State::Unfinished,
        _ => State::Wrong,
    };
    let explanation = judge.explain(&grid, None, &verdict);
    let fix =
        matches!(state, State::Wrong | State::Stuck).then(|| judge.fix(&grid, None, &verdict));
    let hint = hint.filter(|_| matches!(state, State::Unfinished));
    let hints = hint.iter().flat_map(|it| {
        plain::nudge(it, Wording::Plain).into_iter().chain([plain::hint_line(it, Wording::Plain)])
    });
    let of_puzzle = match judge.solver().solutions {
        _ if puzzle.is_blank() => None,
        Solutions::None => Some("The puzzle has no solution. Check its numbers."),
        Solutions::Several => Some("The puzzle has several solutions. Is a number missing?"),
        Solutions::One(_) | Solutions::GaveUp => None,
    };
    Ok(Checked {
        sketch: Sketch::new(&puzzle, &explanation, &Fix::NotSought),
        fixed: fix
            .filter(|it| it.changes().is_some())
            .map(|fix| Sketch::new(&puzzle, &explanation, &fix)),
        hints: hints.collect(),
        of_puzzle: puzzle.warnings().first().map(plain::sentence).or(of_puzzle.map(str::to_owned)),
        state,
    })
}
