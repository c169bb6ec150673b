//! Where one grid went wrong, or what to do next.

use serde::Serialize;
use tsify::Tsify;

use super::trouble::Trouble;
use super::work::Slate;
use crate::judge::{Fix, Judge};
use crate::messages::{Language, say};
use crate::report::{Sketch, steps};
use crate::sudoku::logic::Hint;
use crate::sudoku::{Grid, Solutions, Status};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    state: State,
    sketch: Sketch,
    /// As `sketch`, with the cells to change.
    fixed: Option<Sketch>,
    /// The first says where to look, and the last gives the number away.
    hints: Vec<HintStep>,
    /// What is wrong with the puzzle itself.
    of_puzzle: Option<String>,
}

#[derive(Serialize, Tsify)]
struct HintStep {
    text: String,
    /// With the step's cells lit.
    sketch: Sketch,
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
pub fn check(
    puzzle_slate: &Slate,
    answer: Option<&Slate>,
    language: Language,
) -> Result<Checked, Trouble> {
    let puzzle = puzzle_slate.rough_puzzle()?;
    let written = answer.filter(|it| it.side == puzzle.shape().side());
    let grid = match written.and_then(|it| Grid::new(puzzle.shape(), &it.numbers)) {
        Some(grid) => grid.or(puzzle.givens()),
        None => puzzle.givens().clone(),
    };
    let judge = Judge::new(puzzle.clone());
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
    let sketch = |fix: &Fix| Sketch::new(&puzzle, &explanation, fix, language);
    let hints = hint.iter().flat_map(steps).map(|step| HintStep {
        text: step.message.text(language),
        sketch: sketch(&Fix::NotSought).with_lit(&step.cells),
    });
    let of_puzzle = match judge.solver().solutions {
        _ if puzzle.is_blank() => None,
        Solutions::None => Some(say!(puzzle_unsolvable)),
        Solutions::Several => Some(say!(puzzle_ambiguous)),
        Solutions::One(_) | Solutions::GaveUp => None,
    };
    Ok(Checked {
        sketch: sketch(&Fix::NotSought),
        fixed: fix.filter(|it| it.changes().is_some()).map(|fix| sketch(&fix)),
        hints: hints.collect(),
        of_puzzle: puzzle
            .warning_messages()
            .first()
            .cloned()
            .or(of_puzzle)
            .map(|it| language.shown(it.sentence())),
        state,
    })
}
