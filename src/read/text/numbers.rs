//! How much of a grid a line of text may hold, in a layout that we do not know.
//!
//! This only ever turns silence into `MALFORMED`, so it goes by looks and need not be exact.

use crate::read::grids::is_a_grids_worth;
use crate::text::is_number;

/// A line this short that has a small number in it may be one cell: `<td>5</td>`.
pub(super) const SHORT_LINE: usize = 24;

/// Whether a line holds a grid's worth of plain text that was taken for UTF-16, two bytes to a
/// character. A shell's `>>` adds such text to what PowerShell wrote.
pub(super) fn is_paired_up(line: &[u8], side: usize) -> bool {
    let is_of_a_grid = |byte: &u8| byte.is_ascii_digit() || b" ,.\r\n".contains(byte);
    let digits = |pair: [u8; 2]| match pair.iter().all(is_of_a_grid) {
        true => pair.iter().filter(|byte| byte.is_ascii_digit()).count(),
        false => 0,
    };
    let in_line =
        |text: &str| text.encode_utf16().map(|unit| digits(unit.to_le_bytes())).sum::<usize>();
    !line.is_ascii() && str::from_utf8(line).is_ok_and(|it| is_a_grids_worth(in_line(it), side))
}

/// How many cells the line may hold, or 0 if it looks like any other text.
pub(super) fn count(text: &str, side: usize) -> usize {
    if is_a_verdict(text) {
        return 0;
    }
    let text = text.trim();
    if let Some(symbols) = only_symbols(text, side) {
        return symbols;
    }
    let (mut small, mut packed, mut groups, mut others) = (0, 0, 0, 0);
    let terms = words_with_numbers(text).filter(|word| !is_timestamp(word) && !is_cell_name(word));
    let runs = terms.flat_map(|word| word.split(|c: char| !c.is_numeric() && c != '.'));
    for run in runs.filter(|run| run.contains(char::is_numeric)) {
        let whole = run.trim_matches('.').trim_end_matches(".0");
        let length = run.chars().count();
        let is_small = match whole.parse::<usize>() {
            Ok(number) => number <= side,
            Err(_) => whole.chars().count() == 1,
        };
        let is_fraction = whole.matches('.').count() == 1;
        match length {
            _ if is_small && whole.len() < side => small += 1,
            _ if is_fraction => others += 1,
            _ if length + 1 >= side => packed += length,
            _ if length > 1 && side.is_multiple_of(length) => groups += length,
            _ => others += 1,
        }
    }
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let letters = if side > 9 { words.clone().filter(|word| word.len() == 1).count() } else { 0 };
    let has_words = words.clone().any(|word| word.len() > 1);
    let marks = if has_words { 0 } else { text.matches(['-', '·', '□']).count().min(side) };

    let all = small + letters + packed + if groups >= side || !has_words { groups } else { 0 };
    let is_bare = !has_words && others == 0;
    if small > 0 && has_unknown_blanks(text.as_bytes(), side) {
        side
    } else if all >= nearly_a_row(side) && 4 * others <= all {
        all
    } else if is_bare && all > 0 {
        (all + marks).min(side)
    } else {
        usize::from(text.len() <= SHORT_LINE && small > 0 && others == 0)
    }
}

pub(super) fn nearly_a_row(side: usize) -> usize {
    (3 * side / 4 + 1).max(4)
}

/// A verdict of ours lists up to 27 small numbers.
fn is_a_verdict(text: &str) -> bool {
    text.contains("INVALID ")
}

/// Most words of prose have none, and are passed at the speed of a search.
fn words_with_numbers(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let at = text.bytes().position(|byte| byte.is_ascii_digit() || !byte.is_ascii())?;
        let start =
            text.as_bytes()[..at].iter().rposition(|&byte| byte == b' ').map_or(0, |it| it + 1);
        let end = text.as_bytes()[at..]
            .iter()
            .position(|&byte| byte == b' ')
            .map_or(text.len(), |it| at + it);
        let word = &text[start..end];
        text = &text[end..];
        Some(word)
    })
}

/// `R1C5`, as where a sheet lists its clues.
fn is_cell_name(word: &str) -> bool {
    let parts = word.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    parts.is_some_and(|(row, column)| is_number(row) && is_number(column))
}

/// `2026-10-05`, `09:07:31` or both.
fn is_timestamp(word: &str) -> bool {
    let is_like = |pattern: &str| {
        let fits =
            |(byte, wanted): (u8, u8)| byte == wanted || wanted == b'0' && byte.is_ascii_digit();
        word.len() >= pattern.len() && word.bytes().zip(pattern.bytes()).all(fits)
    };
    word.len() < 30 && is_like("2000-00-00") || word.len() < 16 && is_like("00:00:00")
}

/// How many letters and digits there are, if no letter is beyond those that a large grid uses.
fn only_symbols(text: &str, side: usize) -> Option<usize> {
    let is_in_range =
        |c: char| c == 'x' || c.to_digit(36).is_some_and(|it| (it as usize) < 10 + side);
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let is_lettered = side > 9
        && letters().all(|c| is_in_range(c.to_ascii_lowercase()))
        && 4 * letters().count() > side;
    let count = is_lettered.then(|| text.chars().filter(char::is_ascii_alphanumeric).count());
    count.filter(|count| count + 1 >= side)
}

/// Whether the line has a row's worth of words, and all but the numbers are one short mark.
pub(super) fn has_unknown_blanks(text: &[u8], side: usize) -> bool {
    let is_a_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'|');
    let words = || text.split(is_a_gap).filter(|word| !word.is_empty());
    let mut marks = words().filter(|word| word.len() > 2 || !word.iter().all(u8::is_ascii_digit));
    marks.next().is_some_and(|first| first.len() <= 4 && marks.all(|mark| mark == first))
        && words().take(side + 1).count() == side
}
