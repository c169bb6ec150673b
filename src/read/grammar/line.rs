//! What one line of text is. `docs/formats.md` shows each kind by example.

use super::row::Row;
use super::whole_grids::{self, WholeGrids};
use super::words::{self, MAX_PACKED_SIDE, Word, Words, not_a_digit, stray_character};
use crate::read::Defect;
use crate::sudoku::{OUT_OF_RANGE, Shape};
use crate::text::quoted;

#[derive(Debug)]
pub(super) enum Line {
    Comment,
    /// Only decoration and separators, which make this many empty fields.
    Gap {
        fields: u32,
    },
    Grids(WholeGrids),
    /// A row, sound or broken.
    Row(Row),
    /// One packed row and nothing else, which is also how a student number looks.
    PackedNumber(Row),
    /// A broken row if it stands inside a packed grid, and prose anywhere else.
    NearlyPacked(Row),
    /// Cells alone, but too few for a row: prose, yet worth naming if no grid is found.
    FewCells(usize),
    Prose,
}

/// Classifies a line that has been through [`words::normalized`].
pub(super) fn classify(text: &str, number: u64, shape: Shape) -> Line {
    let start = text.trim_start_matches([' ', '\t', '"']);
    if start.starts_with('#') || start.starts_with("//") {
        return Line::Comment;
    }
    let line = words::split(without_array_name(text));
    if is_gap(&line, shape) {
        return Line::Gap { fields: if line.words.is_empty() { line.fields } else { 0 } };
    }
    match whole_grids::find(&line, shape) {
        Some(grids) => Line::Grids(grids),
        None => classify_row(&line, number, shape.side()),
    }
}

/// Drops the `grid = ` or `{"grid": ` before an array's first row.
fn without_array_name(text: &str) -> &str {
    match text.split_once("[[") {
        Some((name, rest)) if !name.contains(|c: char| c.is_ascii_digit() || c == ',') => rest,
        _ => text,
    }
}

fn is_gap(line: &Words, shape: Shape) -> bool {
    let is_dashes = |word: &Word| word.text.bytes().all(|byte| matches!(byte, b'-' | b':'));
    match &line.words[..] {
        [] => true,
        // A rule drawn with one blank character, unless it is as long as a row or a grid.
        [word] if word.text.len() > shape.side() && word.text.len() != shape.area() => {
            word.text.bytes().all(|byte| matches!(byte, b'_' | b'*' | b'.'))
        }
        words => !line.is_delimited && words.iter().all(is_dashes),
    }
}

fn classify_row(line: &Words, number: u64, side: usize) -> Line {
    let words = &line.words[..];
    let may_be_packed = side <= MAX_PACKED_SIDE && !is_date(words[0].text);
    let is_packed = may_be_packed && is_packed_row(words, side);
    // `,,215 647 398,,,,` is a packed row with padding, but `,,21,,56,,` is two cells.
    if may_be_fields(line, side) && !(is_packed && line.filled_stretches == 1) {
        Line::Row(Row::separated(number, line))
    } else if is_packed && words.len() == 1 {
        Line::PackedNumber(Row::packed(number, line))
    } else if is_packed {
        Line::Row(Row::packed(number, line))
    } else if let Some(row) = may_be_packed.then(|| nearly_packed(words, number, side)).flatten() {
        Line::NearlyPacked(row)
    } else {
        broken_row_or_prose(words, number, side)
    }
}

/// Whether the line is a row of cells, counting its empty fields as blanks if need be.
fn may_be_fields(line: &Words, side: usize) -> bool {
    // A long number alone in a spreadsheet's row is a title.
    let is_one_long_number = matches!(line.words[..], [only] if only.cell == Some(OUT_OF_RANGE));
    (line.words.len()..=line.fields as usize).contains(&side)
        && line.words.iter().all(|word| word.cell.is_some())
        && !is_one_long_number
}

fn is_packed_row(words: &[Word], side: usize) -> bool {
    let width = words[0].text.len();
    width > 1
        && width * words.len() == side
        && words.iter().all(|word| word.text.len() == width && word.can_be_packed())
}

/// A packed row with a digit lost, added or mistyped.
fn nearly_packed(words: &[Word], number: u64, side: usize) -> Option<Row> {
    let length: usize = words.iter().map(|word| word.text.len()).sum();
    let cells: usize = words.iter().map(|word| word.packed_cells().count()).sum();
    let is_near = words[0].text.len() > 1 && words.len() <= side / 2 && 2 * cells > side;
    (is_near && cells + 1 >= length).then(|| match stray_character(words) {
        Some(stray) => Row::broken(number, not_a_digit(stray)),
        None if cells == side => Row::broken(number, Defect::UnevenGroups),
        None => Row::miscounted(number, cells, None, side),
    })
}

fn broken_row_or_prose(words: &[Word], number: u64, side: usize) -> Line {
    let cells = words.iter().filter(|word| word.cell.is_some()).count();
    let is_mostly_a_row = 2 * cells > side && 2 * cells > words.len();
    match words.iter().find(|word| word.cell.is_none()) {
        None if is_mostly_a_row => Line::Row(Row::miscounted(number, cells, words[0].cell, side)),
        None => Line::FewCells(cells),
        Some(word) if is_mostly_a_row && side > MAX_PACKED_SIDE => {
            Line::Row(Row::broken(number, Defect::NotANumber(quoted(word.text))))
        }
        Some(word) if is_mostly_a_row => Line::Row(Row::broken(number, not_a_digit(word.text))),
        Some(_) => Line::Prose,
    }
}

/// `5.10.2026` has nine characters, and each could be a cell.
fn is_date(word: &str) -> bool {
    let mut parts = word.split('.');
    [1..=31, 1..=31, 2000..=2099].iter().all(|range| {
        parts
            .next()
            .and_then(|part| part.parse().ok())
            .is_some_and(|number: u32| range.contains(&number))
    }) && parts.next().is_none()
}
