//! A line of text as words, with separators and decoration taken away.

use super::markup::normalized;
use crate::read::{Defect, Notation};
use crate::sudoku::OUT_OF_RANGE;
use crate::text::quoted;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    /// The word as one cell, if it is one.
    pub(super) cell: Option<u8>,
    /// Its position on the line, counting empty fields as well as words.
    pub(super) field: u32,
    /// Its first byte on the line.
    pub(super) start: u32,
}

impl Word<'_> {
    /// Whether every character can be a cell of its own. `7.0` is a number, not three cells.
    pub(super) fn can_be_packed(&self, notation: &Notation) -> bool {
        self.text.bytes().all(|byte| notation.character(byte).is_some()) && !self.is_decimal()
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

    pub(super) fn end(&self) -> usize {
        self.start as usize + self.text.len()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Words<'a> {
    pub(super) text: &'a str,
    pub words: Vec<Word<'a>>,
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
            b' ' | b'"' | b'\'' | b'`' | b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'=' => {
                Class::Decoration
            }
            b'+' | b'-' => Class::Sign,
            _ => Class::Letter,
        };
        byte += 1;
    }
    classes
};

/// Splits a line that has been through [`normalized`].
pub(crate) fn split<'a>(text: &'a str, notation: &Notation) -> Words<'a> {
    let bytes = text.as_bytes();
    let mut found = Words { text, words: Vec::with_capacity(16), ..Words::default() };
    let mut field_is_empty = true;
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        while at < bytes.len() && is_in_word(bytes, at) {
            at += 1;
        }
        if at > start {
            let (text, field, start) = (&text[start..at], found.fields, start as u32);
            found.words.push(Word { text, cell: cell(text, notation), field, start });
            found.fields += 1;
            found.filled_stretches += u32::from(field_is_empty);
            field_is_empty = false;
        }
        match bytes.get(at).map(|&byte| CLASSES[usize::from(byte)]) {
            Some(Class::Delimiter) => {
                found.fields += u32::from(field_is_empty);
                found.is_delimited = true;
                field_is_empty = true;
            }
            Some(Class::Bar) => found.bars += 1,
            _ => {}
        }
        at += 1;
    }
    found.fields += u32::from(found.is_delimited && field_is_empty);
    found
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

/// Whether a table's cell that holds this text can be a cell of a grid. Empty text is a blank.
pub(crate) fn is_cell(text: &str, notation: Notation) -> bool {
    let text = normalized(text);
    text.trim().is_empty() || cell(text.trim(), &notation).is_some()
}
