//! What a cell and a column hold, by their shape alone.

use std::collections::HashSet;

use crate::grade::model::occurrences;
use crate::text::{is_email, is_number, joined};
use crate::unpack::Row;

/// More rows would say no more of a column.
pub(super) const ROWS_SAMPLED: usize = 200;
/// No class list has its people further to the right.
pub(super) const MOST_COLUMNS: usize = 200;
/// A longer text is a remark.
const MOST_CHARACTERS: usize = 80;
const MOST_WORDS: usize = 8;
/// A shorter number or code may be a mark, a class or a place on the list.
const ID_LENGTHS: std::ops::RangeInclusive<usize> = 4..=24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Holds {
    Nothing,
    Other,
    /// A few words and numbers, such as `Class 7b` or `Pupil 12`.
    Label,
    Number,
    /// One word with digits and letters, such as `7b` or `s1024`.
    Code,
    Email,
    Name,
}

impl Holds {
    pub(super) fn of(cell: &str) -> Holds {
        let cell = without_bullet(cell);
        let is_short = cell.chars().count() <= MOST_CHARACTERS
            && cell.split_whitespace().count() <= MOST_WORDS
            && !cell.contains(['?', '!', ':', ';', '=', '/', '\\', '\n']);
        if cell.is_empty() {
            Holds::Nothing
        } else if is_email(cell) {
            Holds::Email
        } else if is_number(cell) {
            Holds::Number
        } else if !is_short || !cell.contains(char::is_alphabetic) {
            Holds::Other
        } else if !cell.contains(char::is_numeric) {
            Holds::Name
        } else if cell.contains(char::is_whitespace) {
            Holds::Label
        } else {
            Holds::Code
        }
    }
}

/// `Ada` for `1. Ada` or `- Ada`.
pub(crate) fn without_bullet(cell: &str) -> &str {
    let is_bullet = |word: &str| {
        ["-", "*", "•"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
    };
    cell.split_once(' ').filter(|(word, _)| is_bullet(word)).map_or(cell, |(_, name)| name.trim())
}

/// Tells which of a table's rows may be a heading or a total, by the cell where a name should be.
pub(crate) fn odd_rows(rows: &[Row], names: &[usize]) -> Vec<bool> {
    let name = |row: &Row| joined(names.iter().map(|&at| row.text(at)), " ").trim().to_owned();
    let filled = rows.iter().map(name).filter(|name| !name.is_empty());
    let column = Column::new(filled.take(ROWS_SAMPLED).collect());
    rows.iter().map(|row| column.is_unlike_its_names(&name(row))).collect()
}

/// One column of a table's first rows.
pub(super) struct Column {
    /// With the empty ones.
    pub cells: Vec<String>,
    /// What most of its filled cells do.
    pub holds: Holds,
    filled: usize,
    distinct: usize,
}

impl Column {
    pub(super) fn all(rows: &[Row]) -> Vec<Column> {
        let rows = Vec::from_iter(rows.iter().filter(|row| !row.is_blank()).take(ROWS_SAMPLED));
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0).min(MOST_COLUMNS);
        (0..width).map(|at| Column::new(rows.iter().map(|row| row.text(at)).collect())).collect()
    }

    fn new(cells: Vec<String>) -> Column {
        let filled = cells.iter().filter(|cell| !cell.is_empty());
        let kinds = occurrences(filled.clone().map(|cell| Holds::of(cell))).into_iter();
        Column {
            holds: kinds
                .max_by_key(|&(kind, count)| (count, kind))
                .map_or(Holds::Nothing, |it| it.0),
            filled: filled.clone().count(),
            distinct: HashSet::<_>::from_iter(filled).len(),
            cells,
        }
    }

    pub(super) fn mostly(&self, is_so: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| !cell.is_empty() && is_so(cell)).count() > self.filled
    }

    pub(super) fn is_full(&self) -> bool {
        self.filled == self.cells.len()
    }

    /// Whether most rows have something of their own in it, as they do not in a class's name.
    pub(super) fn tells_rows_apart(&self) -> bool {
        2 * self.distinct > self.cells.len()
    }

    pub(super) fn has_several_words(&self) -> bool {
        self.mostly(|cell| without_bullet(cell).contains(char::is_whitespace))
    }

    /// `Total` among full names, or `Class 7b` among any.
    pub(super) fn is_unlike_its_names(&self, cell: &str) -> bool {
        let is_one_word = || !without_bullet(cell).contains(char::is_whitespace);
        self.holds == Holds::Name
            && (Holds::of(cell) != Holds::Name || is_one_word() && self.has_several_words())
    }

    /// As usernames are.
    pub(super) fn is_one_small_word(&self) -> bool {
        !self.has_several_words() && self.mostly(|cell| cell.starts_with(char::is_lowercase))
    }

    pub(super) fn looks_like_ids(&self) -> bool {
        matches!(self.holds, Holds::Number | Holds::Code)
            && self.distinct == self.filled
            && self.tells_rows_apart()
            && self.mostly(|cell| ID_LENGTHS.contains(&cell.len()))
    }

    /// `1`, `2`, `3`, with or without a full stop.
    pub(super) fn counts_the_rows(&self) -> bool {
        self.cells.len() > 1
            && self
                .cells
                .iter()
                .zip(1..)
                .all(|(cell, place)| cell.trim_end_matches('.').parse() == Ok(place))
    }
}
