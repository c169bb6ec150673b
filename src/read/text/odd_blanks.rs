//! Packed cells whose blanks are a mark that otherwise means something else. Taken for text, such a
//! puzzle would go unnoticed beside its answer.

use std::borrow::Cow;
use std::iter::once;

use crate::read::Notation;
use crate::sudoku::MIN_SIDE;

const MOST_BYTES_A_MARK: usize = 4;
const GROUP_GAPS: [char; 3] = [' ', '\t', '|'];

/// Hyphens also separate cells and draw lines, but not where they fill out a row or a grid.
pub(super) fn with_dots_for_hyphens<'a>(line: &'a str, notation: &Notation) -> Cow<'a, str> {
    if !line.contains('-') {
        return line.into();
    }
    if is_a_hyphenated_row(line, notation) {
        return line.replace('-', ".").into();
    }
    // One that has lost or gained a few cells must not pass for text either.
    let (side, area) = (notation.shape.side(), notation.shape.area());
    let leeway = side - MIN_SIDE;
    let is_hyphenated = |word: &str| {
        let is_near = word.len().abs_diff(area) <= leeway && word.contains("--");
        (is_near || word.len() == area) && mark_among(word, word.len(), side, notation) == Some('-')
    };
    if !long_pieces(line, ends_a_word, area - leeway).any(is_hyphenated) {
        return line.into();
    }
    let is_end = |c: char| u8::try_from(c).is_ok_and(ends_a_word);
    let dotted = |piece: &'a str| match is_hyphenated(piece.trim_end_matches(is_end)) {
        true => Cow::from(piece.replace('-', ".")),
        false => piece.into(),
    };
    String::from_iter(line.split_inclusive(is_end).map(dotted)).into()
}

/// The mark that a one-line grid on this line has for its blanks.
pub(super) fn in_a_grid(line: &str, notation: &Notation) -> Option<char> {
    // Where letters are cells, any sentence could pass for one.
    if notation.is_open() {
        return None;
    }
    let (side, area) = (notation.shape.side(), notation.shape.area());
    long_pieces(line, ends_a_field, area).find_map(|field| {
        let words = long_pieces(field, ends_a_word, area).filter(|it| it.len() < field.len());
        // With spaces for blanks, a grid that shares its field with another is known by its length.
        let ends = [field.get(..area), field.get(field.len() - area..)].into_iter().flatten();
        let ends = ends.filter(|_| field.len() == 2 * area + 1 && field.as_bytes()[area] == b' ');
        once(field).chain(words).chain(ends).find_map(|it| mark_among(it, area, side, notation))
    })
}

pub(super) fn is_a_row(line: &str, notation: &Notation) -> bool {
    mark_in_row(line, notation).is_some_and(|mark| mark != ' ')
}

/// `3---5-4-9`, or the same in groups of one width.
fn is_a_hyphenated_row(line: &str, notation: &Notation) -> bool {
    let mut groups = line.split(GROUP_GAPS).filter(|group| !group.is_empty());
    let Some(first) = groups.clone().next().filter(|first| first.len() > 1) else { return false };
    groups.all(|group| group.len() == first.len()) && {
        let cells = line.replace(GROUP_GAPS, "");
        mark_in_row(&cells, notation) == Some('-') && !is_a_heading(&cells)
    }
}

/// `----1----`, or `--Easy--` where letters are cells.
fn is_a_heading(line: &str) -> bool {
    let title = line.trim_matches('-');
    title.len() == 1 && line.find(title) == Some(line.len() / 2)
        || line.contains(char::is_alphabetic)
}

fn mark_in_row(line: &str, notation: &Notation) -> Option<char> {
    mark_among(line.trim(), notation.shape.side(), 1, notation)
}

fn ends_a_field(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t' | b'"' | b'\'' | b'|' | b':')
}

fn ends_a_word(byte: u8) -> bool {
    byte == b' ' || ends_a_field(byte)
}

/// Every line of a slow layout comes here, so it goes by bytes.
fn long_pieces(
    text: &str,
    is_end: impl Fn(u8) -> bool,
    shortest: usize,
) -> impl Iterator<Item = &str> {
    let bytes = if text.len() < shortest { &[] } else { text.as_bytes() };
    let pieces = bytes.split(move |&byte| is_end(byte)).filter(move |it| it.len() >= shortest);
    pieces.filter_map(|piece| str::from_utf8(piece).ok())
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
