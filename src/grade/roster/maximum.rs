//! Where a teacher's own list says what its marks are out of. Only the forms that the docs name count.

use crate::grade::model::Points;
use crate::text::{name_key, word_keys};
use crate::unpack::{Row, Sheet};

/// Straight after any other word, which may be a month, `/20` is asked about.
const MARK_WORDS: [&str; 8] =
    ["grade", "mark", "nota", "note", "points", "punkte", "score", "sudoku"];

fn says_out_of(text: &str) -> bool {
    name_key(text) == "outof"
}

/// Whether its first words are `Out of`.
pub(super) fn states_maximums(row: &Row) -> bool {
    let label = row.texts().into_iter().find(|text| text.contains(char::is_alphabetic));
    label.is_some_and(|label| says_out_of(&label))
}

/// It stands straight below the titles.
pub(super) fn row_of_maximums(sheet: Sheet<'_>) -> Option<&Row> {
    sheet.rows.first().filter(|row| states_maximums(row))
}

/// As it is written. Where the list leaves it in doubt, that is no number.
pub(super) fn maximum_of(column: usize, sheet: Sheet) -> Option<String> {
    let below = row_of_maximums(sheet).map(|row| row.text(column)).filter(|it| !it.is_empty());
    below.or_else(|| beside(column, sheet)).or_else(|| in_title(&sheet.header[column]))
}

fn beside(column: usize, sheet: Sheet) -> Option<String> {
    sheet.header.get(column + 1).filter(|title| says_out_of(title))?;
    let mut stated = sheet.rows.iter().map(|row| row.text(column + 1)).filter(|it| !it.is_empty());
    let first = stated.next()?;
    match stated.find(|other| other.parse::<Points>().ok() != first.parse().ok()) {
        Some(other) => Some(format!("{first} or {other}")),
        None => Some(first),
    }
}

/// `Sudoku (out of 20)` or `Mark /20`, but not the date in `Sudoku Oct/26` or `Sudoku 3 / 10`.
pub(super) fn in_title(title: &str) -> Option<String> {
    let title = title.trim_end_matches([')', ']']).to_lowercase();
    let ends_in_digit = |text: &str| text.trim_end().ends_with(|c: char| c.is_ascii_digit());
    let number = |text: &str| text.parse::<Points>().is_ok().then(|| text.trim().to_owned());
    if let Some((before, after)) = title.rsplit_once("out of") {
        // `Week 3 out of 12` may count the weeks.
        return number(after).map(|text| if ends_in_digit(before) { title.clone() } else { text });
    }
    let (before, after) = title.rsplit_once('/')?;
    let is_of_marks = word_keys(before).last().is_some_and(|word| MARK_WORDS.contains(&&**word));
    let may_be_a_date = before.ends_with(char::is_alphanumeric) && !is_of_marks
        || ends_in_digit(before) && after.starts_with(' ');
    number(after).filter(|_| !may_be_a_date)
}

/// A number that ends a title counts the weeks. Any other, as in `Sudoku (20 pts)`, may be the points.
pub(super) fn may_state_a_maximum(title: &str) -> bool {
    title.trim_end().trim_end_matches(char::is_numeric).contains(char::is_numeric)
}
