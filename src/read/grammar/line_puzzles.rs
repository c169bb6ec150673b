//! Which of the grids on one line are puzzles, and for which answers.

use crate::sudoku::{BLANK, Grid};

/// The answers, each after its puzzle. That is the grid with the most blanks, unless several
/// puzzles each lead their own answers, as in a printed list of pairs.
pub(super) fn with_their_puzzles(mut grids: Vec<Grid>) -> Vec<(Option<Grid>, Grid)> {
    let emptiest = (0..grids.len()).rev().max_by_key(|&index| grids[index].blanks());
    let puzzle = emptiest.filter(|&index| grids.len() > 1 && !grids[index].is_full());
    if let Some(turns) = puzzle.and_then(|index| turns(&grids, grids[index].blanks())) {
        return turns.into_iter().flat_map(with_the_first).collect();
    }
    let givens = puzzle.map(|index| grids.remove(index));
    grids.into_iter().map(|grid| (givens.clone(), grid)).collect()
}

/// Each puzzle and the grids after it, if there are several.
fn turns(grids: &[Grid], most_blanks: usize) -> Option<Vec<&[Grid]>> {
    let may_be_a_puzzle = |grid: &Grid| 2 * grid.blanks() >= most_blanks;
    if grids.len() < 3 || !may_be_a_puzzle(&grids[0]) {
        return None;
    }
    let (mut turns, mut start) = (Vec::new(), 0);
    for (index, grid) in grids.iter().enumerate().skip(1) {
        let is_its_answer = index == start + 1 && is_a_try_at(grid, &grids[start]);
        if may_be_a_puzzle(grid) && !is_its_answer {
            turns.push(&grids[start..index]);
            start = index;
        }
    }
    turns.push(&grids[start..]);
    // Otherwise it is one puzzle, and answers of which some are hardly begun or far off.
    let is_another = |turn: &&[Grid]| {
        let is_borne_out = is_a_try_at(&turn[turn.len() - 1], &turn[0]);
        !is_a_try_at(&turn[0], &grids[0]) && (is_borne_out || turns[0].len() == turn.len())
    };
    turns[1..].iter().any(is_another).then_some(turns)
}

/// A puzzle with no answer is checked itself, so that it gets a result.
fn with_the_first(turn: &[Grid]) -> Vec<(Option<Grid>, Grid)> {
    match turn {
        [puzzle] => vec![(None, puzzle.clone())],
        _ => turn[1..].iter().map(|answer| (Some(turn[0].clone()), answer.clone())).collect(),
    }
}

/// Whether it keeps at least half of the givens.
fn is_a_try_at(grid: &Grid, puzzle: &Grid) -> bool {
    let givens = puzzle.values().iter().zip(grid.values()).filter(|(given, _)| **given != BLANK);
    2 * givens.clone().filter(|(given, value)| given == value).count() >= givens.count()
}
