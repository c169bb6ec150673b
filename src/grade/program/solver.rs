//! From what a solver printed to its answer.

use crate::grade::model::{Assignment, Mishap, Printed, Tried};
use crate::read::{FaultKind, TextReader};
use crate::sudoku::Grid;

/// The last grid is the answer. It is unclear if that fails, and a solution came before it or what may
/// be one follows.
pub(super) fn answer(output: &str, puzzle: usize, assignment: &Assignment) -> (Tried, bool) {
    let output = with_rows_unwrapped(&console::strip_ansi_codes(output));
    let (readings, _) = TextReader::new(assignment.notation()).read_all(output.as_bytes());
    let solves = |grid: &Grid| assignment.puzzles[puzzle].is_solved_by(grid);
    let mut grids = readings.iter().filter_map(|reading| reading.grid.as_ref().ok());
    let last = grids.next_back();
    let has_passed = last.is_some_and(solves);
    let mut later = readings.iter().rev().map_while(|reading| reading.grid.as_ref().err());
    let is_unclear =
        !has_passed && (grids.any(solves) || later.any(|it| it.kind() != FaultKind::NoGrid));
    let answer = last.map(|it| Printed::Grid(it.clone().into())).ok_or(Mishap::NoGrid);
    (Tried { answer, has_passed }, is_unclear)
}

/// JavaScript's console breaks each `[…]` of nine numbers over several lines.
fn with_rows_unwrapped(output: &str) -> String {
    let unwrapped = |part: &str| {
        let is_a_row = |inside: &str| {
            inside.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ",'".contains(c))
        };
        match part.split_once(']').filter(|(inside, _)| is_a_row(inside) && inside.contains(",\n"))
        {
            Some((row, rest)) => format!("{}]{rest}", row.replace(['\r', '\n'], "")),
            None => part.to_owned(),
        }
    };
    let mut parts = output.split('[');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| text + "[" + &unwrapped(part))
}
