//! A line of text as words, with separators and decoration taken away.

use std::borrow::Cow;

use crate::read::Defect;
use crate::sudoku::{BLANK, OUT_OF_RANGE};
use crate::text::quoted;

/// Up to this side, cells may be packed with no separator.
pub(super) const MAX_PACKED_SIDE: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    /// The word as one cell, if it is one.
    pub cell: Option<u8>,
    /// Its position on the line, counting empty fields as well as words.
    pub field: u32,
}

impl Word<'_> {
    /// Whether every character can be a cell of its own. `7.0` is a number, not three cells.
    pub(super) fn can_be_packed(&self) -> bool {
        self.text.bytes().all(|byte| packed_cell(byte).is_some()) && !self.is_decimal()
    }

    pub(super) fn packed_cells(&self) -> impl Iterator<Item = u8> {
        self.text.bytes().filter_map(packed_cell)
    }

    /// A whole number written with a fraction of zeros.
    pub(super) fn is_decimal(&self) -> bool {
        let is_small = self.cell.is_some_and(|value| value != OUT_OF_RANGE);
        is_small && self.text.len() <= 32 && self.text.contains(".0")
    }
}

#[derive(Debug, Default)]
pub(crate) struct Words<'a> {
    pub words: Vec<Word<'a>>,
    /// Words and empty fields together.
    pub fields: u32,
    /// How many of the stretches between commas, semicolons and tabs hold a word.
    pub filled_stretches: u32,
    /// Whether a comma, semicolon or tab divides the line.
    pub is_delimited: bool,
}

/// Splits a line that has been through [`normalized`].
pub(crate) fn split(line: &str) -> Words<'_> {
    let bytes = line.as_bytes();
    let mut found = Words { words: Vec::with_capacity(16), ..Words::default() };
    let mut field_is_empty = true;
    let mut at = 0;
    while at < bytes.len() {
        let length = (at..bytes.len()).take_while(|&at| is_in_word(bytes, at)).count();
        if length > 0 {
            let text = &line[at..at + length];
            found.words.push(Word { text, cell: cell(text), field: found.fields });
            found.fields += 1;
            found.filled_stretches += u32::from(field_is_empty);
            field_is_empty = false;
        } else if matches!(bytes[at], b',' | b';' | b'\t') {
            found.fields += u32::from(field_is_empty);
            found.is_delimited = true;
            field_is_empty = true;
        }
        at += length.max(1);
    }
    found.fields += u32::from(found.is_delimited && field_is_empty);
    found
}

fn is_in_word(line: &[u8], at: usize) -> bool {
    match line[at] {
        b',' | b';' | b'\t' | b' ' => false,
        b'"' | b'\'' | b'`' | b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'|' | b'!' | b'=' => false,
        b'+' => matches!(line[..at], [.., b'0'..=b'9', b'e' | b'E']),
        b'-' => !line[..at].ends_with(b"-") && line.get(at + 1) != Some(&b'-'),
        _ => true,
    }
}

pub(super) fn packed_cell(byte: u8) -> Option<u8> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        b'.' | b'_' | b'x' | b'X' | b'*' | b'?' => Some(BLANK),
        _ => None,
    }
}

fn cell(word: &str) -> Option<u8> {
    match *word.as_bytes() {
        [b'-'] => Some(BLANK),
        [only] => packed_cell(only),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            let number: f64 = word.parse().ok()?;
            let is_in_a_byte = (0.0..255.0).contains(&number);
            let value = if is_in_a_byte { number as u8 } else { OUT_OF_RANGE };
            (number == number.trunc()).then_some(value)
        }
        _ => None,
    }
}

/// Undoes what keyboards and word processors do to plain characters.
pub(crate) fn normalized(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    for c in line.chars() {
        match c {
            // Padding, the DOS end-of-file mark, zero-width characters and byte-order marks.
            '\0' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
            '\u{FF01}'..='\u{FF5E}' => plain.push((c as u32 - 0xFEE0) as u8 as char),
            '\u{2500}'..='\u{257F}' => plain.push('|'),
            '‘' | '’' | '“' | '”' | '„' => plain.push('"'),
            '‐' | '‑' | '–' | '−' => plain.push('-'),
            '—' => plain.push_str("--"),
            '…' => plain.push_str("..."),
            '、' => plain.push(','),
            _ if c.is_whitespace() && c != '\t' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}

pub(super) fn not_a_digit(text: &str) -> Defect {
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => Defect::Undecodable,
        false => Defect::NotADigit(quoted(text)),
    }
}

/// The first character that cannot be a packed cell.
pub(super) fn stray_character<'a>(words: &[Word<'a>]) -> Option<&'a str> {
    let is_stray = |c: char| u8::try_from(c).ok().and_then(packed_cell).is_none();
    words.iter().find_map(|word| word.text.matches(is_stray).next())
}

/// Whether a table's cell that holds this text can be a cell of a grid. Empty text is a blank.
pub(crate) fn is_cell(text: &str, _notation: crate::read::Notation) -> bool {
    let text = normalized(text);
    text.trim().is_empty() || cell(text.trim()).is_some()
}
