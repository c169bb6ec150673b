//! Where one grid went wrong, or what to do next.

use serde::Serialize;
use tsify::Tsify;

use super::trouble::Trouble;
use super::work::GridInput;
use crate::judge::{Fix, Judge};
use crate::messages::{Language, Value, say};
use crate::report::{Sketch, steps};
use crate::sudoku::logic::Hint;
use crate::sudoku::{BLANK, Cell, Grid, Puzzle, Solutions, Solver, Status};

/// With more cells that may be the slip, naming them is no help.
const MOST_SUSPECTS: usize = 6;
/// Each cell costs a search, which in a larger grid would hold up the typing.
const LARGEST_SEARCHED: usize = 9;
/// Fewer changed givens may be slips of the pen.
const FEWEST_CHANGED_GIVENS: usize = 3;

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
    /// Where the mistake may be, if nothing clashes and no solution shows it. `sketch` has the cells lit.
    likely_slip: Option<String>,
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
    /// The answer has other numbers where most of the puzzle's stand.
    OtherPuzzle,
}

/// The puzzle's numbers stand where the answer has none. With no answer, the puzzle is drawn.
pub fn check(
    puzzle_input: &GridInput,
    answer: Option<&GridInput>,
    language: Language,
) -> Result<Checked, Trouble> {
    let puzzle = puzzle_input.rough_puzzle()?;
    let written = answer.filter(|it| it.side == puzzle.shape().side());
    let grid = match written.and_then(|it| Grid::new(puzzle.shape(), &it.numbers)) {
        Some(grid) => grid.or(puzzle.givens()),
        None => puzzle.givens().clone(),
    };
    let judge = Judge::new(puzzle.clone());
    let verdict = judge.verdict(&grid, None);
    let is_empty = grid.blanks() == grid.values().len() && puzzle.is_blank();
    let hint = if is_empty { None } else { judge.hint(&grid, None, &verdict) };
    let has_doubts = answer.into_iter().chain([puzzle_input]).any(|it| !it.unsure.is_empty());
    let state = match (verdict.status(), &hint) {
        (Status::Valid, _) => State::Right,
        _ if is_for_another(written, puzzle.givens()) => State::OtherPuzzle,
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
    let fix = fix.filter(|it| it.changes().is_some());
    let is_a_dead_end = matches!(state, State::Stuck) && fix.is_none();
    let suspects = if is_a_dead_end { suspects(&puzzle, &grid, &judge) } else { Vec::new() };
    let likely_slip = (!suspects.is_empty())
        .then(|| language.shown(say!(likely_slip { cells: Value::any(suspects.iter().copied()) })));
    Ok(Checked {
        sketch: sketch(&Fix::NotSought).with_lit(&suspects),
        fixed: fix.map(|fix| sketch(&fix)),
        likely_slip,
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

fn is_for_another(answer: Option<&GridInput>, givens: &Grid) -> bool {
    let pairs = answer.iter().flat_map(|it| it.numbers.iter().zip(givens.values()));
    let both = Vec::from_iter(pairs.filter(|&(&number, &given)| number != BLANK && given != BLANK));
    let changed = both.iter().filter(|(number, given)| number != given).count();
    changed >= FEWEST_CHANGED_GIVENS && 2 * changed > both.len()
}

/// The few cells without any one of which the grid can be finished. A puzzle is meant to have one
/// solution, so those that leave just one are the likeliest.
fn suspects(puzzle: &Puzzle, grid: &Grid, judge: &Judge) -> Vec<Cell> {
    if !puzzle.has_only_givens() || grid.shape().side() > LARGEST_SEARCHED {
        return Vec::new();
    }
    let is_the_puzzles = judge.solver().solutions == Solutions::None;
    let (numbers, rules) = (
        if is_the_puzzles { puzzle.givens() } else { grid },
        Solver::new(Puzzle::blank(grid.shape())),
    );
    let may_be_wrong =
        |&cell: &Cell| numbers[cell] != BLANK && is_the_puzzles == (puzzle.givens()[cell] != BLANK);
    let (mut leaving_one, mut leaving_several) = (Vec::new(), Vec::new());
    for cell in grid.shape().cells().filter(may_be_wrong) {
        let mut without = numbers.clone();
        without[cell] = BLANK;
        match rules.solutions_keeping(&without) {
            Solutions::One(_) => leaving_one.push(cell),
            Solutions::Several => leaving_several.push(cell),
            Solutions::None | Solutions::GaveUp => {}
        }
    }
    let likeliest = if leaving_one.is_empty() { leaving_several } else { leaving_one };
    if likeliest.len() <= MOST_SUSPECTS { likeliest } else { Vec::new() }
}
