//! A line of text as words, with separators and decoration taken away.

use smallvec::SmallVec;

use super::markup::normalized;
use crate::read::grids::{Content, Row};
use crate::read::{Defect, Notation};
use crate::sudoku::OUT_OF_RANGE;
use crate::text::quoted;
use crate::unpack::document::UNCALCULATED;

/// How much further apart a tab, or the step to a table's next column, sets two words than a space.
const TAB_WIDTH: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    /// The word as one cell, if it is one.
    pub(super) cell: Option<u8>,
    /// Its position on the line, counting empty fields as well as words.
    pub(super) field: u32,
    /// How far it stands from the word before.
    pub(super) distance: u32,
    /// Whether an opening or a closing bracket lies between the two.
    pub(super) follows_a_bracket: bool,
    /// Its first byte, in a line of text.
    pub(super) start: u32,
}

impl Word<'_> {
    /// Whether every character can be a cell of its own. `7.0` is a number, not three cells.
    pub(super) fn can_be_packed(&self, notation: &Notation) -> bool {
        self.text.bytes().all(|byte| notation.character(byte).is_some())
            && !self.is_decimal()
            && !self.is_a_time(notation)
    }

    pub(super) fn packed_cells(&self, notation: &Notation) -> impl Iterator<Item = u8> {
        self.text.bytes().filter_map(|byte| notation.character(byte))
    }

    /// A whole number written with a fraction of zeros.
    pub(super) fn is_decimal(&self) -> bool {
        let is_small = self.cell.is_some_and(|value| value != OUT_OF_RANGE);
        is_small && self.text.len() <= 32 && self.text.contains(".0")
    }

    /// `5.10.2026` has nine characters, and each could be a cell.
    pub(super) fn is_date(&self) -> bool {
        let mut parts = self.text.split('.');
        let mut next = || parts.next().and_then(|part| part.parse::<u32>().ok());
        matches!([next(), next(), next()], [Some(1..=31), Some(1..=31), Some(2000..=2099)])
            && parts.next().is_none()
    }

    /// So could each of a time such as `0.00031280517578125`.
    pub(super) fn is_fraction(&self) -> bool {
        self.text.find('.').is_some_and(|at| (1..=3).contains(&at))
            && self.text.parse::<f64>().is_ok()
    }

    /// A fraction with no more digits than a float prints, of which some are too large for a cell.
    pub(super) fn is_a_time(&self, notation: &Notation) -> bool {
        self.text.len() < 25
            && self.is_fraction()
            && self.packed_cells(notation).any(|cell| !notation.is_in_range(cell))
    }

    pub(super) fn end(&self) -> usize {
        self.start as usize + self.text.len()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Words<'a> {
    /// Empty for a table's row.
    pub(super) text: &'a str,
    pub words: SmallVec<[Word<'a>; 20]>,
    /// Words and empty fields together.
    pub(super) fields: u32,
    /// How many of the stretches between commas, semicolons and tabs hold a word.
    pub(super) filled_stretches: u32,
    /// Whether a comma, semicolon or tab divides the line.
    pub(super) is_delimited: bool,
    pub(super) bars: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Letter,
    Delimiter,
    Bar,
    Bracket,
    Decoration,
    /// `+` and `-`, which are part of a word or of a drawn line by what stands beside them.
    Sign,
}

static CLASSES: [Class; 256] = {
    let (mut classes, mut byte) = ([Class::Letter; 256], 0);
    while byte < 128 {
        classes[byte as usize] = match byte {
            b',' | b';' | b'\t' => Class::Delimiter,
            b'|' | b'!' => Class::Bar,
            b'[' | b']' | b'(' | b')' | b'{' | b'}' => Class::Bracket,
            b' ' | b'"' | b'\'' | b'`' | b'=' => Class::Decoration,
            b'+' | b'-' => Class::Sign,
            _ => Class::Letter,
        };
        byte += 1;
    }
    classes
};

impl<'a> Words<'a> {
    /// Splits a line that has been through [`normalized`].
    pub(crate) fn of_text(text: &'a str, notation: &Notation) -> Words<'a> {
        let mut words = Words { text, ..Words::default() };
        words.add(text, 0, notation);
        words
    }

    /// A table's row of `width` cells, from the filled ones and their columns.
    pub(super) fn of_cells(
        cells: impl Iterator<Item = (u32, &'a str)>,
        width: u32,
        notation: &Notation,
    ) -> Words<'a> {
        let (mut words, mut next_column) = (Words::default(), 0);
        for (column, text) in cells {
            let (empty, fields) = (column - next_column, words.fields);
            words.fields += empty;
            words.add(text, (empty + 1) * TAB_WIDTH, notation);
            (words.fields, next_column) = (words.fields.max(fields + empty + 1), column + 1);
        }
        words.fields += width.saturating_sub(next_column);
        Words { is_delimited: true, ..words }
    }

    /// `distance` is from the last word to the start of the text.
    fn add(&mut self, text: &'a str, mut distance: u32, notation: &Notation) {
        let bytes = text.as_bytes();
        let (mut field_is_empty, mut is_delimited, mut follows_a_bracket) = (true, false, false);
        let mut at = 0;
        while at < bytes.len() {
            let start = at;
            while at < bytes.len() && is_in_word(bytes, at) {
                at += 1;
            }
            if at > start {
                let (text, field, start) = (&text[start..at], self.fields, start as u32);
                let cell = cell(text, notation);
                self.words.push(Word { text, cell, field, distance, follows_a_bracket, start });
                self.fields += 1;
                self.filled_stretches += u32::from(field_is_empty);
                (field_is_empty, follows_a_bracket, distance) = (false, false, 0);
            }
            let Some(&byte) = bytes.get(at) else { break };
            match CLASSES[usize::from(byte)] {
                Class::Delimiter => {
                    self.fields += u32::from(field_is_empty);
                    (is_delimited, field_is_empty) = (true, true);
                }
                Class::Bar => self.bars += 1,
                Class::Bracket => follows_a_bracket = true,
                _ => {}
            }
            distance += if byte == b'\t' { TAB_WIDTH } else { 1 };
            at += 1;
        }
        self.fields += u32::from(is_delimited && field_is_empty);
        self.is_delimited |= is_delimited;
    }

    pub(super) fn has(&self, is_wanted: impl Fn(char) -> bool + Copy) -> bool {
        self.words.iter().any(|word| word.text.contains(is_wanted))
    }
}

/// The words, which are cells, as a row.
pub(super) fn row_of(words: &[Word], side: usize) -> Row {
    Row::in_fields(words.iter().filter_map(|word| Some((word.field, word.cell?))), side)
}

#[inline]
fn is_in_word(line: &[u8], at: usize) -> bool {
    match CLASSES[usize::from(line[at])] {
        Class::Letter => true,
        Class::Sign if line[at] == b'+' => matches!(line[..at], [.., b'0'..=b'9', b'e' | b'E']),
        Class::Sign => !line[..at].ends_with(b"-") && line.get(at + 1) != Some(&b'-'),
        _ => false,
    }
}

#[inline]
fn cell(word: &str, notation: &Notation) -> Option<u8> {
    match *word.as_bytes() {
        [b'-'] => Some(notation.blank()),
        [only] => notation.character(only),
        _ => long_cell(word, notation),
    }
}

fn long_cell(word: &str, notation: &Notation) -> Option<u8> {
    match *word.as_bytes() {
        // Programs mark a given as `*7*` or `.7`.
        [b'*', .., b'*'] | [b'.', b'1'..=b'9'] | [b'.', b'1'..=b'9', b'0'..=b'9'] => {
            let inner = word.trim_matches('*').trim_start_matches('.');
            let is_plain = inner.len() <= 2 && inner.bytes().all(|b| b.is_ascii_alphanumeric());
            is_plain.then(|| cell(inner, notation)).flatten()
        }
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            let number: f64 = word.parse().ok()?;
            (number == number.trunc()).then(|| notation.number(number))
        }
        _ => matches!(word, "None" | "null" | "nan" | "NaN" | "NA" | "<NA>")
            .then(|| notation.blank()),
    }
}

pub(super) fn not_a_digit(text: &str) -> Defect {
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => Defect::Undecodable,
        false => Defect::NotADigit(quoted(text)),
    }
}

/// The first character that cannot be a packed cell.
pub(super) fn stray_character<'a>(words: &[Word<'a>], notation: &Notation) -> Option<&'a str> {
    let is_stray = |c: char| u8::try_from(c).ok().and_then(|it| notation.character(it)).is_none();
    words.iter().find_map(|word| word.text.matches(is_stray).next())
}

/// The one value that a table's cell, or an item of an array, holds. Empty text is a blank.
#[inline]
pub(crate) fn value_of(text: &str, notation: &Notation) -> Option<u8> {
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return notation.character(digit);
    }
    let text = normalized(text);
    if text.trim().is_empty() { Some(notation.blank()) } else { cell(text.trim(), notation) }
}

/// What a table's cell holds. Brackets, quotes or stars may mark a given.
pub(super) fn content_of(text: &str, notation: &Notation) -> Content {
    let inside = text.trim_matches(['"', '\'', '(', ')', '[', ']', '{', '}', '*', '|', ',', ' ']);
    let is_drawn = |c| matches!(c, '-' | '|' | '+' | '=' | '—' | '\u{2500}'..='\u{257F}');
    match value_of(if inside.is_empty() { text } else { inside }, notation) {
        Some(value) => Content::of_value(value, notation),
        None if text == UNCALCULATED => Content::Formula,
        None if text.chars().all(is_drawn) => Content::Drawing,
        None => Content::Words,
    }
}
