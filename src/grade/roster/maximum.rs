//! Where a teacher's own list says what its marks are out of. Only the forms that the docs name count.

use crate::grade::model::Points;
use crate::text::name_key;
use crate::unpack::{Row, Sheet};

fn says_out_of(text: &str) -> bool {
    name_key(text) == "outof"
}

/// The row straight below the titles, if it starts with `Out of`.
pub(super) fn row_of_maximums(sheet: Sheet<'_>) -> Option<&Row> {
    let label = |row: &Row| row.texts().into_iter().find(|text| text.contains(char::is_alphabetic));
    sheet.rows.first().filter(|row| label(row).is_some_and(|label| says_out_of(&label)))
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

/// `Sudoku (out of 20)` or `Mark /20`, but not the date in `Sudoku 3/10` or `Sudoku 3 / 10`.
pub(super) fn in_title(title: &str) -> Option<String> {
    let title = title.trim_end_matches([')', ']']).to_lowercase();
    let ends_in_digit = |text: &str| text.trim_end().ends_with(|c: char| c.is_ascii_digit());
    let number = |text: &str| text.parse::<Points>().is_ok().then(|| text.trim().to_owned());
    if let Some((before, after)) = title.rsplit_once("out of") {
        // `Week 3 out of 12` may count the weeks.
        return number(after).map(|text| if ends_in_digit(before) { title.clone() } else { text });
    }
    let (before, after) = title.rsplit_once('/')?;
    let is_a_date = ends_in_digit(before) && (after.starts_with(' ') || !before.ends_with(' '));
    number(after).filter(|_| !is_a_date)
}
