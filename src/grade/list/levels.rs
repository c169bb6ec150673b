//! The column of a class list that says how hard each student's puzzles are.

use super::cells::{Column, Holds};
use super::titles::Title;
use crate::grade::model::{LevelColumn, SettingProblem};
use crate::messages::{Language, say};
use crate::sudoku::logic::Level;
use crate::text::{plain_key, quoted};
use crate::unpack::{Headed, Row, Sheet};

/// Gives whether a title is a word for level or difficulty, in any language.
fn level_titles() -> impl Fn(&str) -> bool {
    let words = say!(level_column_titles);
    let mut keys = Vec::new();
    Language::all()
        .for_each(|language| keys.extend(words.text(language).split(',').map(plain_key)));
    move |title| keys.contains(&plain_key(title))
}

/// Where a column of levels has its title, though no other title is known.
pub(super) fn header_over_levels(rows: &[Row]) -> Option<usize> {
    let (is_a_title, level) = (level_titles(), Level::by_name());
    rows.iter().enumerate().position(|(at, row)| {
        let is_over_levels = |column| rows[at..].iter().any(|it| level(&it.text(column)).is_some());
        (0..row.len()).any(|column| is_a_title(&row.text(column)) && is_over_levels(column))
    })
}

/// The columns that speak of levels, by their titles or by their cells. They hold nobody's name.
pub(crate) fn about_levels(sheet: Sheet) -> Vec<usize> {
    let (is_a_title, level, columns) = (level_titles(), Level::by_name(), Column::all(sheet.rows));
    let is_a_level = |cell: &str| level(cell).is_some();
    let is_about_levels = |&at: &usize| {
        let title = sheet.header.get(at).map_or("", String::as_str);
        let has_levels = |column: &Column| {
            let words = Vec::from_iter(column.cells.iter().filter(|cell| is_a_level(cell)));
            // With no title, a lone `Anna, Leicht` may be a first and a last name.
            let may_be_a_surname = title.is_empty()
                && matches!(words[..], [only] if only.starts_with(char::is_uppercase))
                && !columns[0].has_several_words();
            column.holds == Holds::Name && column.mostly(is_a_level) && !may_be_a_surname
        };
        is_a_title(title)
            || columns.len() > 1
                && !Title::is_plain(title)
                && columns.get(at).is_some_and(has_levels)
    };
    (0..columns.len().max(sheet.header.len())).filter(is_about_levels).collect()
}

/// Level words under another title may be about reading, so the teacher is asked about those.
pub(crate) fn level_column<T>(
    table: &Headed<T>,
    wanted: &LevelColumn,
) -> Result<Option<usize>, SettingProblem> {
    let mut found = match wanted {
        LevelColumn::None => return Ok(None),
        LevelColumn::Named(name) => super::named_columns(table.sheet(), std::slice::from_ref(name))
            .map_err(|wanted| SettingProblem::NoSuchLevelColumn {
                wanted: quoted(wanted),
                columns: table.column_names(),
            })?,
        LevelColumn::Any => about_levels(table.sheet()),
    };
    // A school's `Level` of year groups may stand beside the teacher's `Difficulty`.
    let level = Level::by_name();
    let has_levels = |&at: &usize| table.rows.iter().any(|row| level(&row.text(at)).is_some());
    if found.iter().any(has_levels) {
        found.retain(has_levels);
    }
    let is_a_title = level_titles();
    let is_plainly_meant = |&at: &usize| {
        *wanted != LevelColumn::Any
            || table.titles.get(at).is_none_or(|it| it.is_empty() || is_a_title(it))
    };
    if found.iter().any(|at| is_plainly_meant(at) && has_levels(at)) {
        found.retain(is_plainly_meant);
    }
    if found.len() > 1 || !found.iter().all(is_plainly_meant) {
        let names = table.column_names();
        let columns = found.iter().map(|&at| names[at].clone()).collect();
        return Err(SettingProblem::WhichLevels { columns });
    }
    Ok(found.pop())
}

/// For each of these rows. An empty cell has none.
pub(crate) fn levels_in<T>(
    table: &Headed<T>,
    column: usize,
    rows: impl Iterator<Item = usize>,
) -> Result<Vec<Option<Level>>, SettingProblem> {
    let level = Level::by_name();
    let of_row = |row: &Row| {
        let cell = row.text(column);
        let unknown = || SettingProblem::NotALevel {
            row: row.number,
            column: quoted(&table.column_names()[column]),
            cell: quoted(&cell),
        };
        (!cell.is_empty()).then(|| level(&cell).ok_or_else(unknown)).transpose()
    };
    rows.map(|row| of_row(&table.rows[row])).collect()
}
