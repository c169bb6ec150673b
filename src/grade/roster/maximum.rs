//! Where a list says what its marks are out of: in a row among the students, or in a column.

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
        names.iter().any(|&name| titles.contains(&&*name_key(&row.text(name))))
    };
    let on_top = sheet.rows.first().filter(|row| is_called(row, &OTHER_TITLES));
    on_top.or_else(|| sheet.rows.iter().find(|row| is_called(row, &SURE_TITLES)))
}

/// The next column may be `Out of`, or `Sudoku 3 - Max Points` after `Sudoku 3`.
pub(super) fn maximum_of(column: usize, sheet: Sheet, row: Option<&Row>) -> Option<String> {
    let next = name_key(sheet.header.get(column + 1).map_or("", String::as_str));
    let own = name_key(&sheet.header[column]);
    let stated = match is_a_title(&next) || next.strip_prefix(&own).is_some_and(is_a_title) {
        true => sheet.rows.iter().map(|row| row.text(column + 1)).find(|it| !it.is_empty())?,
        false => row?.text(column),
    };
    let stated = stated.trim_start_matches('/').trim();
    stated.parse::<Points>().is_ok().then(|| stated.to_owned())
}
