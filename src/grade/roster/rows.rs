//! Each row of a roster becomes a person, or else is accounted for.

use std::collections::HashSet;

use super::Columns;
use super::maximum::states_maximums;
use crate::grade::list::{odd_rows, without_bullet};
use crate::grade::model::{Review, RosterProblem, after_new_attempt};
use crate::grade::people::{People, Person};
use crate::text::{is_email, name_key};
use crate::unpack::{Row, Sheet};

/// With the rows that are nobody's, though they have something in them.
pub(super) fn people<'a>(
    sheet: Sheet<'a>,
    columns: &Columns,
    mark_column: Option<usize>,
) -> Result<(People, Vec<&'a Row>), RosterProblem> {
    let (mut people, mut passed_over) = (Vec::new(), Vec::new());
    let rows = sheet.rows.iter().zip(odd_rows(sheet.rows, &columns.name)).enumerate();
    let telling = Vec::from_iter(columns.name.iter().copied().chain(mark_column));
    for (place, (row, is_odd)) in rows.skip(columns.heading_rows) {
        match person(place, row, columns) {
            Some(person) if columns.nobody == Some(&*person.name) => {}
            _ if repeats_the_titles(row, sheet, &telling)? => passed_over.push(row),
            Some(mut person) => {
                let against_a_zero = &mut person.status.against_a_zero;
                if mark_column.is_some_and(|it| after_new_attempt(&row.text(it)).is_some()) {
                    *against_a_zero = Some(Review::ZeroThoughSubmitted);
                } else if (is_odd || place == 0 && may_be_titles(sheet))
                    && person.all_ids.is_empty()
                {
                    against_a_zero.get_or_insert(Review::ZeroForAnOddRow);
                }
                people.push(person);
            }
            None => passed_over.push(row),
        }
    }
    Ok((People::from_iter(people), passed_over))
}

/// Whether a list with no header starts with a row that has more in it than the next.
fn may_be_titles(sheet: Sheet) -> bool {
    let words =
        |row: &Row| row.texts().iter().filter(|it| it.contains(char::is_alphabetic)).count();
    let has_no_header = sheet.header.iter().all(String::is_empty);
    has_no_header && matches!(sheet.rows, [first, second, ..] if words(first) > words(second))
}

/// Two classes may have been pasted into one sheet, each with its titles. That is one table only if
/// the `telling` columns are the same in both.
fn repeats_the_titles(row: &Row, sheet: Sheet, telling: &[usize]) -> Result<bool, RosterProblem> {
    let titles = telling.iter().filter_map(|&column| Some((column, sheet.header.get(column)?)));
    let mut titles = titles.filter(|(_, title)| title.contains(char::is_alphabetic));
    let cells = row.texts();
    // One title in another column may be a pupil called Mark.
    let is_there = |title: &&String| title.contains(char::is_alphabetic) && cells.contains(title);
    let is_a_header = titles.clone().any(|(column, title)| row.text(column) == *title)
        || HashSet::<_>::from_iter(sheet.header.iter().filter(is_there)).len() > 1
        || cells == sheet.header;
    let differs = is_a_header && titles.any(|(column, title)| row.text(column) != *title);
    if differs || states_maximums(row) {
        return Err(RosterProblem::SecondTable(row.number));
    }
    Ok(is_a_header)
}

fn person(place: usize, row: &Row, columns: &Columns) -> Option<Person> {
    let texts = |columns: &[usize]| Vec::from_iter(columns.iter().map(|&column| row.text(column)));
    let written_ids = texts(&columns.ids);
    let ids = Vec::from_iter(written_ids.iter().map(|id| (columns.split_id)(id)));
    let (id_prefix, id) = ids.iter().copied().find(|(_, id)| !id.is_empty()).unwrap_or_default();
    // A pasted list may have an address where it lacks a name, and a table a dash.
    let (addresses, mut name_parts): (Vec<_>, Vec<_>) = texts(&columns.name)
        .iter()
        .map(|it| without_bullet(it).to_owned())
        .partition(|it| is_email(it));
    if name_key(&name_parts.concat()).is_empty() {
        name_parts.clear();
    }
    let all_ids = ids.iter().map(|(_, id)| id.to_string()).chain(texts(&columns.emails));
    let all_ids = Vec::from_iter(all_ids.chain(addresses).filter(|id| !name_key(id).is_empty()));
    let lacks_main_id = ids.first().is_none_or(|(_, id)| id.is_empty());
    if columns.needs_id && lacks_main_id || name_parts.is_empty() && all_ids.is_empty() {
        return None;
    }
    Some(Person {
        row: place,
        id: id.to_owned(),
        id_prefix: id_prefix.to_owned(),
        all_ids,
        name: name_parts.join(" ").trim().to_owned(),
        name_parts,
        group: columns.group.map(|group| row.text(group)).unwrap_or_default(),
        status: columns.statuses.get(place).cloned().unwrap_or_default(),
    })
}
