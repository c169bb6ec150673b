//! From what a solver printed to its answer.

use crate::grade::model::{Assignment, Mishap, Printed, Tried};
use crate::read::{FaultKind, Reader};
use crate::sudoku::Status;

/// The last grid is the answer. It is unclear if that fails, and what may be another follows it.
pub(super) fn answer(output: &str, puzzle: usize, assignment: &Assignment) -> (Tried, bool) {
    let output = console::strip_ansi_codes(output);
    let (readings, _) = Reader::new(assignment.notation()).read_all(output.as_bytes());
    let last = readings.iter().rposition(|reading| reading.grid.is_ok());
    let grid = last.and_then(|last| readings[last].grid.clone().ok());
    let judge = &assignment.puzzles[puzzle].judge;
    let has_passed =
        grid.as_ref().is_some_and(|it| judge.verdict(it, None).status() == Status::Valid);
    let mut later = readings[last.map_or(0, |last| last + 1)..].iter();
    let is_unclear =
        later.any(|it| it.grid.as_ref().is_err_and(|it| it.kind() != FaultKind::NoGrid));
    let answer = grid.map(|it| Printed::Grid(Box::new(it))).ok_or(Mishap::NoGrid);
    (Tried { answer, has_passed }, is_unclear)
}
