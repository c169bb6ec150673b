//! How well one grid answers one puzzle.

use crate::grade::model::Scoring;
use crate::judge::Judge;
use crate::sudoku::rules::Rule;
use crate::sudoku::{BLANK, Cell, Grid, Place, Puzzle, Status, Verdict};

/// The share of the puzzle's points that the grid earns, from 0 to 1.
pub(super) fn share(scoring: Scoring, grid: &Grid, verdict: &Verdict, judge: &Judge) -> f64 {
    match scoring {
        _ if verdict.status() == Status::Valid => 1.0,
        Scoring::Pass => 0.0,
        Scoring::Cells => cells_share(grid, judge),
        Scoring::Units => units_share(grid, verdict, judge.puzzle()),
    }
}

fn cells_share(grid: &Grid, judge: &Judge) -> f64 {
    let solution = judge.solver().solution().expect("an assignment scored by cells has one");
    let open = judge.puzzle().givens().blanks();
    let wrong = grid.values().iter().zip(solution.values()).filter(|(a, b)| a != b);
    open.saturating_sub(wrong.count()) as f64 / open.max(1) as f64
}

fn units_share(grid: &Grid, verdict: &Verdict, puzzle: &Puzzle) -> f64 {
    let broken = Vec::from_iter(verdict.places());
    let is_broken = |place| broken.binary_search(&place).is_ok();
    let is_sound = |rule: &&dyn Rule| {
        let is_house = matches!(rule.place(), Place::Row(_) | Place::Column(_) | Place::Block(_));
        let changes_a_given = |&cell: &Cell| is_broken(Place::Given(cell));
        rule.cells().iter().all(|&cell| grid[cell] != BLANK)
            // Two clues may share a place.
            && !(is_broken(rule.place()) && rule.is_broken(grid))
            && !(is_house && rule.cells().iter().any(changes_a_given))
    };
    let units = puzzle.units();
    units.iter().filter(|unit| unit.iter().all(is_sound)).count() as f64 / units.len() as f64
}
