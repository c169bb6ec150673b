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

/// `names` are the columns that hold the students' names. A row with none goes by its first cell.
pub(super) fn row_of_maximums<'a>(sheet: Sheet<'a>, names: &[usize]) -> Option<&'a Row> {
    let is_called = |row: &Row, titles: &[&str]| {
        let mut texts = names.iter().copied().chain(0..row.len()).map(|column| row.text(column));
        let label = texts.find(|text| !text.is_empty());
        label.is_some_and(|label| titles.contains(&&*name_key(&label)))
    };
    let on_top = sheet.rows.first().filter(|row| is_called(row, &OTHER_TITLES));
    on_top.or_else(|| sheet.rows.iter().find(|row| is_called(row, &SURE_TITLES)))
}

/// As it is written. Where the list leaves it in doubt, that is no number.
pub(super) fn maximum_of(column: usize, sheet: Sheet, row: Option<&Row>) -> Option<String> {
    let in_row = row.and_then(|row| number_in(&row.text(column))).map(|(text, _)| text);
    in_row.or_else(|| in_next_column(column, sheet)).or_else(|| in_title(&sheet.header[column]))
}

/// It may be `Out of`, or `Sudoku 3 - Max Points` after `Sudoku 3`.
fn in_next_column(column: usize, sheet: Sheet) -> Option<String> {
    let next = name_key(sheet.header.get(column + 1)?);
    let own = name_key(&sheet.header[column]);
    let is_sure = is_a_title(&next) || next.strip_prefix(&own).is_some_and(is_a_title);
    if !is_sure && next != "max" {
        return None;
    }
    let stated = Vec::from_iter(sheet.rows.iter().filter_map(|it| number_in(&it.text(column + 1))));
    let (text, points) = stated.first()?;
    let is_a_total = |other: Points| {
        stated.len() > 2 && other.as_f64() == points.as_f64() * (stated.len() - 1) as f64
    };
    match stated.iter().find(|(_, other)| other != points && !is_a_total(*other)) {
        None => Some(text.clone()),
        // A bare `Max` that varies is each student's best mark.
        Some((other, _)) => is_sure.then(|| format!("{text} or {other}")),
    }
}

/// `Sudoku (out of 20)` or `Mark /20`, but not the date in `Sudoku 3/10` or `Sudoku 3 / 10`.
fn in_title(title: &str) -> Option<String> {
    let title = title.trim_end_matches([')', ']']).to_lowercase();
    let ends_in_digit = |text: &str| text.trim_end().ends_with(|c: char| c.is_ascii_digit());
    if let Some((before, after)) = title.rsplit_once("out of") {
        let (text, _) = number_in(after)?;
        // `Week 3 out of 12` may count the weeks.
        return Some(if ends_in_digit(before) { title.clone() } else { text });
    }
    let (before, after) = title.rsplit_once('/')?;
    let is_a_date = ends_in_digit(before) && after.starts_with(' ');
    number_in(after).filter(|_| before.ends_with([' ', '(']) && !is_a_date).map(|(text, _)| text)
}

/// `20`, `/20` or `20 marks`.
fn number_in(cell: &str) -> Option<(String, Points)> {
    let cell = cell.trim_start_matches('/');
    let bare = ["marks", "points", "pts"].into_iter().find_map(|unit| cell.strip_suffix(unit));
    let text = bare.unwrap_or(cell).trim();
    Some((text.to_owned(), text.parse().ok()?))
}
