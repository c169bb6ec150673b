//! The ways in which one line can be a row.

use std::ops::Range;

use super::among_words::{self, label_length, lead, with_words_around};
use super::drawn;
use super::words::{Word, Words, not_a_digit, row_of, stray_character};
use crate::read::grids::{Flaw, Lead, Margin, Row, Style};
use crate::read::{Defect, Notation};
use crate::sudoku::OUT_OF_RANGE;
use crate::text::quoted;

const ARROW_WIDTH: u32 = 100;

pub(super) enum RowLine {
    /// A row, sound or flawed.
    Sure(Row),
    /// A packed row, which is also how a student number or a long word looks. It is a row only
    /// beside another packed row.
    Doubtful(Row),
    /// A flawed row if it stands inside a packed grid, and text anywhere else.
    NearlyPacked(Row),
}

/// The line has at least one word.
pub(super) fn read(line: &Words, notation: &Notation) -> Option<RowLine> {
    let (words, side) = (&line.words[..], notation.shape.side());
    let packed = packed_run(words, notation);
    let is_only_packed = packed.as_ref().is_some_and(|run| run.len() == words.len());
    if is_short_list_item(line, side) && words.iter().all(|word| word.cell.is_some()) {
        return Some(RowLine::Sure(Row::flawed(Flaw::Count(side - 1))));
    }
    if let Some(row) = after_label(line, side).filter(|row| row.lead == Lead::Bullet) {
        return Some(RowLine::Sure(row));
    }
    // In a 4x4, the bars round two boxes are as many as those between four cells.
    if line.bars + 1 == side
        && words.len() < side
        && let Some(row) = drawn::boxed(line, notation)
    {
        return Some(RowLine::Sure(row));
    }
    // `,,215 647 398,,,,` is a packed row with padding, but `,,21,,56,,` is two cells.
    if !(is_only_packed && line.filled_stretches == 1)
        && let Some(row) = in_fields(line, 0, side)
    {
        return Some(RowLine::Sure(row));
    }
    if let Some(row) = (side_by_side(line, notation).or_else(|| after_label(line, side)))
        .or_else(|| among_words::read(line, notation))
    {
        return Some(RowLine::Sure(row));
    }
    if let Some(run) = packed {
        let cells = words[run.clone()].iter().flat_map(|word| word.packed_cells(notation));
        let row = with_words_around(Row::full(Style::Packed, cells), words, run);
        if row.has_trail && matches!(row.lead, Lead::Words(_)) {
            // A long number in the middle of a sentence.
            return None;
        }
        let is_sure = words.len() > 1 && !row.is_worded() && !line.has(char::is_alphabetic);
        return Some(if is_sure { RowLine::Sure(row) } else { RowLine::Doubtful(row) });
    }
    (drawn::boxed(line, notation).map(RowLine::Sure))
        .or_else(|| nearly_packed(words, notation).map(RowLine::NearlyPacked))
        .or_else(|| mostly_cells(words, notation).map(RowLine::Sure))
}

/// The words from `first` on as a row, counting empty fields as blanks if need be.
fn in_fields(line: &Words, first: usize, side: usize) -> Option<Row> {
    let words = &line.words[first..];
    // A long number alone in a spreadsheet's row is a title.
    let is_one_long_number = matches!(words, [only] if only.cell == Some(OUT_OF_RANGE));
    // A label and a sum may stand beside its cells.
    if words.len() > side + 2 || is_one_long_number || words.iter().any(|word| word.cell.is_none())
    {
        return None;
    }
    let row = match drawn::slots(line, side) {
        Some((slots, fields)) if slots[first..].is_sorted_by(|a, b| a < b) => {
            let cells = slots[first..].iter().copied().zip(words.iter().filter_map(|it| it.cell));
            Row { style: Style::Barred, fields, ..Row::in_fields(cells, side) }
        }
        _ => Row { fields: line.fields, ..row_of(words, side) },
    };
    (row.fields as usize >= side + first).then_some(row)
}

/// Any row after a label or a list's mark.
fn after_label(line: &Words, side: usize) -> Option<Row> {
    let words = &line.words[..];
    let is_bullet = words[0].text == "-" && words.len() == side + 1;
    let length = label_length(words).or(is_bullet.then_some(1))?;
    Some(Row { lead: lead(&words[..length]), ..in_fields(line, length, side)? })
}

/// `1. 5 3 4` has lost a value. In `1. 5. 3. 4.` each number has a point.
fn is_short_list_item(line: &Words, side: usize) -> bool {
    let has_point = |word: &&Word| word.text.len() > 1 && word.text.ends_with('.');
    line.fields as usize == side
        && line.words.len() == side
        && has_point(&&line.words[0])
        && line.words.iter().filter(has_point).count() == 1
}

/// The rows of several grids, each set further from the next than its own cells are.
fn side_by_side(line: &Words, notation: &Notation) -> Option<Row> {
    let side = notation.shape.side();
    if line.words.iter().map(|word| word.text.len()).sum::<usize>() < 2 * side {
        return None;
    }
    // An arrow may stand between them.
    let is_arrow = |word: &&Word| word.text.len() <= 3 && word.text.ends_with(['>', '→']);
    let words = Vec::from_iter(line.words.iter().filter(|word| !is_arrow(word)));
    let width = words.first()?.text.len();
    let is_packed =
        width > 1 && words.iter().all(|it| it.text.len() == width && it.can_be_packed(notation));
    let (style, words_in_row) = match is_packed && side.is_multiple_of(width) {
        true if !notation.is_open() => (Style::Packed, side / width),
        _ => (Style::Separated, side),
    };
    if words.len() < 2 * words_in_row || !words.len().is_multiple_of(words_in_row) {
        return None;
    }
    let distance = |at: usize| match words[at].field - words[at - 1].field {
        // An arrow, or an empty field, is wider than any spaces.
        1 => words[at].distance,
        fields => words[at].distance.saturating_add(fields.saturating_mul(ARROW_WIDTH)),
    };
    let is_seam = |at: &usize| at.is_multiple_of(words_in_row);
    let widest_within = (1..words.len()).filter(|at| !is_seam(at)).map(distance).max().unwrap_or(0);
    if (1..words.len()).filter(is_seam).any(|at| distance(at) <= widest_within) {
        return None;
    }
    let values = match style {
        Style::Packed => words.iter().flat_map(|word| word.packed_cells(notation)).collect(),
        _ => words.iter().map(|word| word.cell).collect::<Option<Vec<u8>>>()?,
    };
    // One larger grid with lines between its boxes has larger numbers.
    let is_one_grid =
        !notation.is_open() && values.iter().filter(|&&it| usize::from(it) > side).count() > 2;
    let grids_beside = (words.len() / words_in_row - 1) as u32;
    (!is_one_grid).then(|| Row { grids_beside, ..Row::full(style, values.into_iter()) })
}

/// The words that are a row's cells packed in groups of one length.
fn packed_run(words: &[Word], notation: &Notation) -> Option<Range<usize>> {
    let side = notation.shape.side();
    let mut runs = Vec::new();
    let mut start = 0;
    let is_group =
        |word: &Word| word.text.len() > 1 && word.can_be_packed(notation) && !word.is_date();
    for alike in words.chunk_by(|a, b| a.text.len() == b.text.len() && is_group(a) && is_group(b)) {
        if alike.len() * alike[0].text.len() == side && is_group(&alike[0]) {
            runs.push(start..start + alike.len());
        }
        start += alike.len();
    }
    let [run] = &runs[..] else { return None };
    // Further cells beside them would be a slip, unless they are one label.
    let is_cells = |word: &Word| {
        word.cell.is_some()
            || word.text.len() <= side
                && word.text.contains(['.', '_'])
                && word.can_be_packed(notation)
    };
    let has_more_after = words.get(run.end).is_some_and(is_cells);
    let has_more_before = run.start > 0 && {
        let before = &words[run.start - 1];
        is_cells(before)
            && (before.text.len() > 3 || run.start > 1 && is_cells(&words[run.start - 2]))
    };
    (!has_more_after && !has_more_before).then(|| run.clone())
}

/// A packed row with a digit lost, added or mistyped.
fn nearly_packed(words: &[Word], notation: &Notation) -> Option<Row> {
    let side = notation.shape.side();
    let length: usize = words.iter().map(|word| word.text.len()).sum();
    let cells: usize = words.iter().map(|word| word.packed_cells(notation).count()).sum();
    let is_near = words[0].text.len() > 1 && words.len() <= side / 2 && 2 * cells > side;
    // Where letters are cells, so could any few words be.
    let is_even =
        side <= 9 || words.iter().all(|it| it.text.len().abs_diff(words[0].text.len()) <= 1);
    if !is_near || !is_even || cells + 1 < length || words[0].is_date() || words[0].is_decimal() {
        return None;
    }
    let flaw = match stray_character(words, notation) {
        Some(stray) => not_a_digit(stray).into(),
        None if cells == side => Defect::UnevenGroups.into(),
        None => Flaw::Count(cells),
    };
    Some(Row { style: Style::Packed, ..Row::flawed(flaw) })
}

fn mostly_cells(words: &[Word], notation: &Notation) -> Option<Row> {
    let (side, values) = (notation.shape.side(), words.iter().filter_map(|word| word.cell));
    let cells = values.clone().count();
    // `Each row has the digits 1, 2, 3, ...`
    if cells == side && words.len() > side + 1 && Margin::counts(values, notation) {
        return None;
    }
    let flaw = || match words.iter().find(|word| word.cell.is_none()) {
        None => Flaw::Count(cells),
        Some(word) if side > 9 => Defect::NotANumber(quoted(word.text)).into(),
        Some(word) => not_a_digit(word.text).into(),
    };
    (2 * cells > side && 2 * cells > words.len()).then(|| Row::flawed(flaw()))
}
