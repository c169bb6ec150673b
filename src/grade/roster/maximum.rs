//! Where a list says what its marks are out of: in a row among the students, a column, or a title.

use crate::grade::model::Points;
use crate::text::name_key;
use crate::unpack::{Row, Sheet};

/// As [`name_key`]s.
const SURE_TITLES: [&str; 3] = ["fullmarks", "outof", "pointspossible"];
/// Under the students, these may as well be the class's best mark.
const OTHER_TITLES: [&str; 6] =
    ["maximummarks", "maximumpoints", "maximumscore", "maxmarks", "maxpoints", "maxscore"];

pub(crate) fn names_the_maximum(text: &str) -> bool {
    is_a_title(&name_key(text))
}

fn is_a_title(key: &str) -> bool {
    SURE_TITLES.contains(&key) || OTHER_TITLES.contains(&key)
}

/// `names` are the columns that hold the students' names.
pub(super) fn row_of_maximums<'a>(sheet: Sheet<'a>, names: &[usize]) -> Option<&'a Row> {
    let is_called = |row: &Row, titles: &[&str]| {
        let first = (0..row.len()).find(|&column| !row.text(column).is_empty());
        names.iter().chain(&first).any(|&column| titles.contains(&&*name_key(&row.text(column))))
    };
    let on_top = sheet.rows.first().filter(|row| is_called(row, &OTHER_TITLES));
    on_top.or_else(|| sheet.rows.iter().find(|row| is_called(row, &SURE_TITLES)))
}

/// Where the students' maximums differ, it is no number.
pub(super) fn maximum_of(column: usize, sheet: Sheet, row: Option<&Row>) -> Option<String> {
    let title = &sheet.header[column];
    // The next column may be `Out of`, or `Sudoku 3 - Max Points` after `Sudoku 3`.
    let next = name_key(sheet.header.get(column + 1).map_or("", String::as_str));
    let is_maximum = |key: &str| is_a_title(key) || ["max", "maximum"].contains(&key);
    if !is_maximum(&next) && !next.strip_prefix(&name_key(title)).is_some_and(is_maximum) {
        let stated = row.and_then(|row| number_in(&row.text(column))).or_else(|| in_title(title));
        return stated.map(|(text, _)| text);
    }
    let mut stated = sheet.rows.iter().filter_map(|row| number_in(&row.text(column + 1)));
    let (text, points) = stated.next()?;
    let other = stated.find(|(_, other)| *other != points);
    Some(other.map_or(text.clone(), |(other, _)| format!("{text} or {other}")))
}

/// `Sudoku (out of 20)` or `Mark /20`, but not the date in `Sudoku 3/10`.
fn in_title(title: &str) -> Option<(String, Points)> {
    let title = title.trim_end_matches([')', ']']).to_lowercase();
    let (_, rest) = ["out of", " /", "(/"].into_iter().find_map(|it| title.rsplit_once(it))?;
    number_in(rest)
}

/// `20`, `/20` or `20 marks`.
fn number_in(cell: &str) -> Option<(String, Points)> {
    let text = cell.trim_start_matches('/').trim_end_matches(char::is_alphabetic).trim();
    Some((text.to_owned(), text.parse().ok()?))
}
