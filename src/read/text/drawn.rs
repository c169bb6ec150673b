//! Rows of a drawn grid, where a blank may be no more than the space between bars.

use super::words::Words;
use crate::read::Notation;
use crate::read::grids::{Row, Style};

const BARS: [char; 2] = ['|', '!'];

/// With a bar between every two cells, each word's place among the spaces between bars, and how
/// many of those there are. A double bar counts as one.
pub(super) fn slots(line: &Words, side: usize) -> Option<(Vec<u32>, u32)> {
    if line.bars + 1 < side || line.is_delimited {
        return None;
    }
    let bytes = line.text.as_bytes();
    let is_bar = |at: usize| matches!(bytes.get(at), Some(b'|' | b'!'));
    let (mut slots, mut slot, mut counted_to) = (Vec::with_capacity(line.words.len()), 0, 0);
    let bars_in = |from, to| (from..to).filter(|&at| is_bar(at) && !is_bar(at + 1)).count() as u32;
    let mut is_tight = false;
    for word in &line.words {
        slot += bars_in(counted_to, word.start as usize);
        counted_to = word.end();
        is_tight |= word.start > 0 && is_bar(word.start as usize - 1) && is_bar(word.end());
        slots.push(slot);
    }
    let count = slot + bars_in(counted_to, bytes.len()) + 1;
    // In `|1||3|`, the double bar may as well be a blank.
    let is_unclear = is_tight && count as usize <= line.bars;
    (count as usize >= side && !is_unclear).then_some((slots, count))
}

/// Whether the line is bars and spaces alone, as a row of blanks would be drawn.
pub(super) fn is_empty_row(line: &Words, notation: &Notation) -> bool {
    line.text.trim_matches([' ', '|', '!']).is_empty()
        && (slots(line, notation.shape.side()).is_some() || boxed(line, notation).is_some())
}

/// A row such as `| 5 3   |   7   |       |`, read by where its digits stand in their boxes.
pub(super) fn boxed(line: &Words, notation: &Notation) -> Option<Row> {
    let (boxes, width) = (notation.shape.box_rows(), notation.shape.box_columns());
    if line.bars != boxes + 1 || notation.is_open() {
        return None;
    }
    let inside = line.text.trim().strip_prefix(BARS)?.strip_suffix(BARS)?;
    let length = inside.find(BARS)?;
    // Where in its box the first cell stands, and how far the cells are apart.
    let (first, step) =
        [(width, 0, 1), (2 * width - 1, 0, 2), (2 * width + 1, 1, 2), (3 * width, 1, 3)]
            .into_iter()
            .find_map(|(room, first, step)| (room == length).then_some((first, step)))?;
    // `| 1 | 2 | 3 |` is a table of three columns.
    let is_table =
        step == 1 && inside.split(BARS).all(|it| it.trim().len() == 1 && it.ends_with(' '));

    let mut values = Vec::new();
    for text in inside.split(BARS) {
        if text.len() != length || is_table {
            return None;
        }
        for (at, byte) in text.bytes().enumerate() {
            match (at % step == first, byte) {
                (true, b' ') => values.push(notation.blank()),
                (true, _) => values.push(notation.character(byte)?),
                (false, b' ') => {}
                (false, _) => return None,
            }
        }
    }
    Some(Row::full(Style::Boxed, values.into_iter()))
}
