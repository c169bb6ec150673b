//! Each row of a roster becomes a person, or else is accounted for.

use super::Columns;
use crate::grade::list::without_bullet;
use crate::grade::model::{Review, after_new_attempt};
use crate::grade::people::{People, Person};
use crate::text::{is_email, name_key};
use crate::unpack::{Row, Sheet};

/// With the rows that are nobody's, though they have something in them.
pub(super) fn people<'a>(
    sheet: Sheet<'a>,
    columns: &Columns,
    mark_column: Option<usize>,
) -> (People, Vec<&'a Row>) {
    let (mut people, mut passed_over) = (Vec::new(), Vec::new());
    for (place, row) in sheet.rows.iter().enumerate().skip(columns.heading_rows) {
        match person(place, row, columns) {
            Some(person) if columns.nobody == Some(&*person.name) => {}
            // Two classes may have been pasted into one sheet, each with its titles.
            Some(_) if row.text(0) == sheet.header[0] && row.texts() == sheet.header => {
                passed_over.push(row)
            }
            Some(mut person) => {
                if mark_column.is_some_and(|it| after_new_attempt(&row.text(it)).is_some()) {
                    person.status.against_a_zero = Some(Review::ZeroThoughSubmitted);
                }
                people.push(person);
            }
            None => passed_over.push(row),
        }
    }
    (People::from_iter(people), passed_over)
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
