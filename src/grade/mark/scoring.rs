//! How well one grid answers one puzzle.

use crate::grade::model::Scoring;
use crate::judge::Judge;
use crate::sudoku::rules::SharedRule;
use crate::sudoku::{BLANK, Grid, Place, Puzzle, Status, Verdict};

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
    let is_sound = |rule: &&SharedRule| {
        let is_house = matches!(rule.place(), Place::Row(_) | Place::Column(_) | Place::Block(_));
        let changes_a_given = || rule.cells().iter().any(|&cell| is_broken(Place::Given(cell)));
        rule.cells().iter().all(|&cell| grid[cell] != BLANK)
            && !is_broken(rule.place())
            && !(is_house && changes_a_given())
    };
    puzzle.rules().filter(is_sound).count() as f64 / puzzle.rules().count() as f64
}
