//! From what a solver printed to its answer.

use super::trace::{Trace, mishap_of};
use crate::grade::model::{Assignment, Mishap, Printed, Run, Tried};
use crate::read::{FaultKind, Reading, TextReader};
use crate::sudoku::Grid;

/// The last grid is the answer. It is unclear if that fails, and a solution came before it, what may
/// be one follows, or it is only the puzzle again.
pub(super) fn answer(run: &Run, puzzle: usize, assignment: &Assignment) -> (Tried, Trace) {
    let readings = readings(run, assignment);
    let solves = |grid: &Grid| assignment.puzzles[puzzle].is_solved_by(grid);
    let mut grids = readings.iter().filter_map(|reading| reading.grid.as_ref().ok());
    let last = grids.next_back();
    let has_passed = last.is_some_and(solves);
    let mut later = readings.iter().rev().map_while(|reading| reading.grid.as_ref().err());
    let mut trace = Trace::of(puzzle, run);
    let is_an_echo = last == Some(assignment.puzzles[puzzle].puzzle().givens());
    trace.is_unclear = !has_passed
        && (is_an_echo || grids.any(solves) || later.any(|it| it.kind() != FaultKind::NoGrid));
    let answer = last.map(|it| Printed::Grid(it.clone().into()));
    (Tried { answer: answer.ok_or(mishap_of(run).unwrap_or(Mishap::NoGrid)), has_passed }, trace)
}

pub(super) fn last_grid(run: &Run, assignment: &Assignment) -> Option<Grid> {
    readings(run, assignment).into_iter().filter_map(|reading| reading.grid.ok()).next_back()
}

/// Of its output, or of a file that it wrote if that ends with a fuller grid.
fn readings(run: &Run, assignment: &Assignment) -> Vec<Reading> {
    let read = |text: &String| {
        let text = with_rows_unwrapped(&console::strip_ansi_codes(text));
        TextReader::new(assignment.notation()).read_all(text.as_bytes()).0
    };
    let blanks_at_the_end = |readings: &Vec<Reading>| {
        let last = readings.iter().filter_map(|reading| reading.grid.as_ref().ok()).next_back();
        last.map_or(usize::MAX, |grid| grid.blanks())
    };
    let texts = [&run.stdout].into_iter().chain(&run.written).filter(|_| mishap_of(run).is_none());
    let texts = texts.flat_map(|text| [text.clone(), with_prompts_apart(text)]);
    texts.map(|text| read(&text)).min_by_key(blanks_at_the_end).unwrap_or_default()
}

/// What is typed is not shown, so the first row may follow `Press Enter to solve` on its line.
fn with_prompts_apart(output: &str) -> String {
    let apart = |line: &str| match line.find(|c: char| c.is_ascii_digit()) {
        Some(at)
            if line[..at].split_whitespace().count() > 1
                && line.starts_with(char::is_alphabetic) =>
        {
            format!("{}\n{}", &line[..at], &line[at..])
        }
        _ => line.to_owned(),
    };
    output.split_inclusive('\n').map(apart).collect()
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
