//! The text of one field, through the grammar.

use super::RecordFault;
use super::markup::without_markup;
use crate::read::{Cause, Defect, Notation, Reader, Reading};
use crate::sudoku::{BLANK, Grid};
use crate::text::{is_number, quoted};

/// Every grid in the text, sound or broken. `line_of` turns the text's lines into the file's.
pub(super) fn read(text: &str, notation: Notation, line_of: impl Fn(u64) -> u64) -> Vec<Reading> {
    let (mut readings, _) = Reader::new(notation).read_all(text.as_bytes());
    readings.retain(|it| !it.found_nothing());
    for reading in &mut readings {
        let line = line_of(reading.line.unwrap_or(1));
        reading.line = Some(line);
        if let Err(fault) = &mut reading.grid {
            fault.line = Some(fault.line.map_or(line, &line_of));
        }
    }
    readings
}

/// The same, for a text whose lines stand at these lines of the file.
pub(super) fn read_spread(text: &str, lines: &[u64], notation: Notation) -> Vec<Reading> {
    read(text, notation, |line| *lines.get(line as usize - 1).or(lines.last()).unwrap_or(&1))
}

/// The grids of a field that is meant to hold one.
pub(super) fn answers(text: &str, line: u64, notation: Notation) -> Vec<Reading> {
    let text = without_markup(text, notation);
    let readings = read(&text, notation, |_| line);
    let (count, mut tries) = (readings.len(), Vec::new());
    for (index, mut reading) in readings.into_iter().enumerate() {
        // On one line the grammar takes an unfinished grid for the puzzle. Here it is one more try.
        let (Some(unfinished), Ok(grid)) = (reading.givens.take(), &reading.grid) else {
            tries.push(reading);
            continue;
        };
        let is_later =
            index + 1 == count && last_place(&unfinished, &text) > last_place(grid, &text);
        let other = Reading::new(Some(line), Ok(unfinished));
        if let Some(repeated) = tries.iter().rev().take(2).position(|earlier| *earlier == other) {
            tries.remove(tries.len() - 1 - repeated);
        }
        tries.extend(if is_later { [reading, other] } else { [other, reading] });
    }
    tries
}

/// The grids of a field that may hold anything. A date or a hash is not a broken grid.
pub(crate) fn grids(text: &str, line: u64, notation: Notation) -> Vec<Reading> {
    // A spreadsheet turns a grid's digits into `2.15647E+80`, which must not pass in silence.
    if text.len() < 32 && (text.contains("E+") || text.contains("e+")) {
        return read(text, notation, |_| line);
    }
    if text.len() < notation.shape.area() / 2 {
        return Vec::new();
    }
    let mut readings = read(&without_markup(text, notation), notation, |_| line);
    if readings.iter().any(|reading| reading.grid.is_err()) && !may_be_a_grid(text, notation) {
        // Blanks of an unknown kind were not counted as cells.
        readings.retain(|reading| match &reading.grid {
            Ok(_) => true,
            Err(fault) => matches!(fault.cause, Cause::Broken(Defect::UnknownBlank(_))),
        });
    }
    readings
}

pub(super) fn has_whole_grid(text: &str, notation: Notation) -> bool {
    grids(text, 1, notation).iter().any(|reading| reading.grid.is_ok())
}

/// The result of an answer that holds no grid.
pub(super) fn no_grid(name: &str, is_empty: bool, line: u64) -> Reading {
    let fault = if is_empty { RecordFault::EmptyField } else { RecordFault::NoGridInField };
    fault(quoted(name.trim())).reading(line)
}

pub(super) fn is_no_grid(reading: &Reading) -> bool {
    use RecordFault::{EmptyField, NoGridInField};
    let cause = reading.grid.as_ref().err().map(|fault| &fault.cause);
    matches!(cause, Some(Cause::Record(EmptyField(_) | NoGridInField(_))))
}

/// Whether the text has enough cells for a fault in it to be worth a result.
pub(super) fn may_be_a_grid(text: &str, notation: Notation) -> bool {
    let (side, area) = (notation.shape.side(), notation.shape.area());
    let is_one_word = !text.contains([' ', ',', '\n']);
    let has_hyphens_for_blanks = is_one_word && text.contains("--");
    let is_cell = |byte: &u8| match byte {
        b'0'..=b'9' | b'.' | b'_' | b'*' => true,
        b'-' => has_hyphens_for_blanks,
        _ => side > 9 && byte.is_ascii_alphabetic(),
    };
    let is_encoded = is_one_word
        && (text.len() > 4 * area || side <= 9 && text.matches(char::is_alphabetic).count() > 3);
    !is_encoded && text.bytes().filter(is_cell).count() >= (area / 2).max(12)
}

/// Where the grid's digits last stand among the text's.
fn last_place(grid: &Grid, text: &str) -> Option<usize> {
    let digits = |text: &str| String::from_iter(text.matches(|c| matches!(c, '1'..='9')));
    let numbers = grid.values().iter().filter(|&&value| value != BLANK).map(u8::to_string);
    let wanted = digits(&String::from_iter(numbers));
    let start = digits(text).rfind(&wanted).filter(|_| !wanted.is_empty());
    start.map(|start| start + wanted.len())
}

/// The grids that a person typed or pasted into a cell, or else one fault. `row` is the cell's.
pub(crate) fn typed_in_cell(title: &str, text: &str, row: u64, notation: Notation) -> Vec<Reading> {
    /// A spreadsheet keeps no more digits than this, and may show zeros for the rest.
    const DIGITS_KEPT: usize = 17;
    let (kept, lost) = text.split_at_checked(DIGITS_KEPT).unwrap_or_default();
    if is_number(kept) && lost.len() > DIGITS_KEPT && lost.bytes().all(|byte| byte == b'0') {
        return vec![Reading::new(Some(row), Err(Defect::Rounded.at(row)))];
    }
    let readings = answers(text, row, notation);
    if readings.is_empty() { vec![no_grid(title, text.is_empty(), row)] } else { readings }
}
