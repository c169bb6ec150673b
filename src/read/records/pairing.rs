//! Which of a record's grids is its puzzle.

use super::RecordFault;
use super::names::Role;
use crate::read::Reading;
use crate::sudoku::Grid;
use crate::text::quoted;

/// A reading, and what its place in the record says of it.
pub(super) struct Found {
    pub reading: Reading,
    pub role: Role,
    /// It is one of several in its field, so it is not the record's puzzle.
    pub is_listed: bool,
    /// It belongs to a record of its own, further in.
    pub is_settled: bool,
}

impl Found {
    pub(super) fn all(readings: Vec<Reading>, role: Role) -> impl Iterator<Item = Found> {
        let is_listed = readings.len() > 1;
        readings.into_iter().map(move |reading| {
            let is_settled = reading.givens.is_some();
            Found { reading, role, is_listed, is_settled }
        })
    }

    pub(super) fn settled(self) -> Found {
        Found { is_settled: true, ..self }
    }

    /// Whether it is this record's own, and could not be its puzzle.
    pub(super) fn is_answer(&self) -> bool {
        !self.is_settled && self.unfinished().is_none() && self.role != Role::Puzzle
    }

    pub(super) fn unfinished(&self) -> Option<&Grid> {
        let grid = self.reading.grid.as_ref().ok();
        grid.filter(|grid| !self.is_settled && !self.role.is_called_answer() && !grid.is_full())
    }
}

/// Takes the grid with the most blanks for the puzzle, and holds the others to it.
pub(super) fn pair(record: &mut Vec<Found>) {
    let Some(index) = puzzle_among(record) else { return };
    let givens = record.remove(index).reading.grid.ok();
    for found in record.iter_mut().filter(|found| !found.is_settled) {
        found.reading.givens = givens.clone();
        found.is_settled = true;
    }
}

fn puzzle_among(record: &[Found]) -> Option<usize> {
    if record.iter().filter(|found| !found.is_settled).count() < 2 {
        return None;
    }
    let candidates = record.iter().enumerate().rev().filter(|(_, found)| !found.is_listed);
    let candidates = candidates.filter_map(|(index, found)| Some((index, found.unfinished()?)));
    let is_named = |index: usize| record[index].role == Role::Puzzle;
    let (index, puzzle) =
        candidates.max_by_key(|&(index, grid)| (is_named(index), grid.blanks()))?;
    // `{"easy": ..., "hard": ...}` is two puzzles, not a puzzle and a wrong answer.
    let mut others = record.iter().filter_map(Found::unfinished);
    (is_named(index) || others.all(|other| other.keeps(puzzle))).then_some(index)
}

/// Holds an answer to the last grid of the field that the user named as the puzzle.
pub(super) fn hold_to(answer: &mut Reading, puzzle: &[Reading], name: &str) {
    match puzzle.last() {
        _ if answer.grid.is_err() => {}
        Some(Reading { grid: Ok(givens), .. }) => answer.givens = Some(givens.clone()),
        _ => {
            let fault = RecordFault::NoPuzzleInField(quoted(name));
            answer.grid = Err(fault.at(answer.line.unwrap_or(1)));
        }
    }
}
