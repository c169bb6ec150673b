//! The text of one field, through the grammar.

use std::borrow::Cow;

use super::RecordFault;
use crate::read::{FaultKind, Notation, Reader, Reading};
use crate::sudoku::{BLANK, Grid};
use crate::text::quoted;

const MOST_TAG_BYTES: usize = 24;

/// Every grid in the text, sound or broken. `line_of` turns the text's lines into the file's.
pub(super) fn read(text: &str, notation: Notation, line_of: impl Fn(u64) -> u64) -> Vec<Reading> {
    let (mut readings, _) = Reader::new(notation).read_all(text.as_bytes());
    readings.retain(|it| !it.grid.as_ref().is_err_and(|fault| fault.kind() == FaultKind::NoGrid));
    for reading in &mut readings {
        let line = line_of(reading.line.unwrap_or(1));
        reading.line = Some(line);
        if let Err(fault) = &mut reading.grid {
            fault.line = Some(fault.line.map_or(line, &line_of));
        }
    }
    readings
}

/// The grids of a field that is meant to hold one.
pub(super) fn answers(text: &str, line: u64, notation: Notation) -> Vec<Reading> {
    let text = without_markup(text, notation);
    let mut readings = read(&text, notation, |_| line);
    // On one line the grammar takes an unfinished grid for the puzzle. Here it may be the last try.
    if let Some(Reading { grid: Ok(grid), givens: Some(givens), .. }) = readings.last()
        && last_place(givens, &text) > last_place(grid, &text)
    {
        let last_try = Reading::new(Some(line), Ok(givens.clone()));
        readings.iter_mut().for_each(|reading| reading.givens = None);
        readings.push(last_try);
    }
    readings
}

/// The grids of a field that may hold anything. A date or a hash is not a broken grid.
pub(super) fn grids(text: &str, line: u64, notation: Notation) -> Vec<Reading> {
    if text.len() < notation.shape.area() / 2 {
        return Vec::new();
    }
    let mut readings = read(&without_markup(text, notation), notation, |_| line);
    if readings.iter().any(|reading| reading.grid.is_err()) && !may_be_a_grid(text, notation) {
        readings.retain(|reading| reading.grid.is_ok());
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

pub(super) fn may_be_a_grid(text: &str, notation: Notation) -> bool {
    let (side, area) = (notation.shape.side(), notation.shape.area());
    let is_cell = |byte: &u8| {
        matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'*') || side > 9 && byte.is_ascii_alphabetic()
    };
    let is_encoded = !text.contains([' ', ',', '\n'])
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

/// Takes away what a reply puts against a grid: `<answer>` tags, bold marks and a full stop.
fn without_markup(text: &str, notation: Notation) -> Cow<'_, str> {
    let area = notation.shape.area();
    if text.len() <= area || !text.contains(['<', '.', '*']) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for word in without_tags(text).split_inclusive([' ', '\n']) {
        let marked = word.trim_end();
        let bare = marked.trim_end_matches(['.', '*']).trim_start_matches('*');
        // Bare, `123...9.` may be a grid with a blank too many. In a sentence it is not.
        let is_grid = bare.len() == area && bare.bytes().all(|byte| byte.is_ascii_digit());
        plain.push_str(if is_grid && marked.len() < text.len() { bare } else { marked });
        plain.push_str(&word[marked.len()..]);
    }
    plain.into()
}

fn without_tags(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    let is_tag = |name: &str| {
        (1..MOST_TAG_BYTES).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"/_|".contains(&byte))
    };
    for part in parts {
        match part.split_once('>') {
            // A tag round one cell must not break its row.
            Some((name, rest)) if is_tag(name) && name.trim_matches('/').len() <= 2 => {
                plain.extend([if name.starts_with("br") { "\n" } else { "" }, rest]);
            }
            Some((name, rest)) if is_tag(name) => plain.extend(["\n", rest]),
            _ => plain.extend(["<", part]),
        }
    }
    plain
}
