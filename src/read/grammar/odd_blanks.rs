//! Packed cells whose blanks are a mark that otherwise means something else. Taken for text, such a
//! puzzle would go unnoticed beside its answer.

use std::borrow::Cow;

use crate::read::Notation;

const FIELD_ENDS: [char; 7] = [',', ';', '\t', '"', '\'', '|', ':'];
const MOST_BYTES_A_MARK: usize = 4;

/// Hyphens also separate cells and draw lines, but not in a word as long as a grid.
pub(super) fn with_dots_for_hyphens<'a>(line: &'a str, notation: &Notation) -> Cow<'a, str> {
    if line.len() < notation.shape.area() || !line.contains('-') {
        return line.into();
    }
    let pieces = line.split_inclusive(ends_a_word).map(|piece| {
        match mark_in_grid(piece.trim_end_matches(ends_a_word), notation) {
            Some('-') => Cow::from(piece.replace('-', ".")),
            _ => piece.into(),
        }
    });
    String::from_iter(pieces).into()
}

/// The mark that a one-line grid on this line has for its blanks.
pub(super) fn in_a_grid(line: &str, notation: &Notation) -> Option<char> {
    // Where letters are cells, any sentence could pass for one.
    if line.len() < notation.shape.area() || notation.is_open() {
        return None;
    }
    line.split(FIELD_ENDS).chain(line.split(ends_a_word)).find_map(|it| mark_in_grid(it, notation))
}

pub(super) fn is_a_row(line: &str, notation: &Notation) -> bool {
    mark_among(line.trim(), notation.shape.side(), 1, notation).is_some_and(|mark| mark != ' ')
}

fn ends_a_word(c: char) -> bool {
    c == ' ' || FIELD_ENDS.contains(&c)
}

fn mark_in_grid(text: &str, notation: &Notation) -> Option<char> {
    mark_among(text, notation.shape.area(), notation.shape.side(), notation)
}

/// The one unknown character that makes some clues up to `length` cells.
fn mark_among(text: &str, length: usize, fewest_clues: usize, notation: &Notation) -> Option<char> {
    if !(length..=MOST_BYTES_A_MARK * length).contains(&text.len()) {
        return None;
    }
    let value = |c: char| notation.character(c.try_into().ok()?).map(usize::from);
    let is_in_range = |value| notation.is_open() || (1..=notation.shape.side()).contains(&value);
    let is_clue = |c: &char| c.is_ascii_alphanumeric() && value(*c).is_some_and(is_in_range);
    let mark = text.chars().find(|c| !is_clue(c)).filter(|&mark| value(mark).is_none())?;
    let is_made_so = text.chars().all(|c| c == mark || is_clue(&c))
        && text.chars().count() == length
        && text.chars().filter(is_clue).count() >= fewest_clues;
    is_made_so.then_some(mark)
}
