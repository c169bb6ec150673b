//! Tables that are not written a record at a time, as pandas and Hugging Face may save them.

use super::arrays;
use super::value::{Kind, Value};
use crate::read::Notation;
use crate::read::records::names::Role;
use crate::read::records::{Fields, field_text};

/// How many items of a column are searched for a grid.
const MOST_SAMPLED: usize = 50;
/// Each record gets a copy of every title.
const LONGEST_TITLE: usize = 1000;

/// The object's records, if it is such a table. Each is made only when it is asked for.
pub(super) fn records<'a>(
    object: &'a Value,
    notation: Notation,
    fields: &Fields,
) -> Option<Box<dyn Iterator<Item = Value> + 'a>> {
    if object.kind != Kind::Object {
        return None;
    }
    if let Some((titles, rows)) = titles_and_rows(object, notation) {
        let record = move |row: &Value| {
            let untitled = titles.iter().map(|title| &*title.text).chain(std::iter::repeat(""));
            record(untitled.zip(&row.children), row.line, object.is_on_one_line)
        };
        return Some(Box::new(rows.iter().map(record)));
    }
    let length = column_length(object, notation, fields)?;
    Some(Box::new((0..length).map(move |index| {
        let item = |column: &'a Value| column.children.get(index).unwrap_or(column);
        let items = object.children.iter().map(|column| (&*column.key, item(column)));
        let line = items.clone().map(|(_, item)| item.line).max().unwrap_or(object.line);
        record(items, line, object.is_on_one_line)
    })))
}

fn record<'a>(
    items: impl Iterator<Item = (&'a str, &'a Value)>,
    line: u64,
    is_on_one_line: bool,
) -> Value {
    let children = items.map(|(key, item)| Value { key: key.into(), ..item.clone() }).collect();
    Value { children, is_on_one_line, ..Value::new(Kind::Object, Box::default(), line) }
}

/// `{"columns": [...], "data": [[...], ...]}`, unless the data is itself one grid.
fn titles_and_rows(object: &Value, notation: Notation) -> Option<(&[Value], &[Value])> {
    let (titles, data) = (&object.member("columns")?.children, object.member("data")?);
    let is_table = !titles.is_empty()
        && titles.iter().all(|title| title.is_scalar() && title.text.len() < LONGEST_TITLE)
        && object.children.iter().all(|it| matches!(&*it.key, "columns" | "index" | "data"))
        && data.kind == Kind::Array
        && data.children.iter().all(|row| row.kind == Kind::Array)
        && data.children.first().is_none_or(|row| arrays::as_grid(row, notation).is_none())
        && arrays::as_grid(data, notation).is_none();
    is_table.then_some((titles, &data.children))
}

/// `{"puzzle": [...], "answer": [...]}`: lists of one length, perhaps beside a few short values.
fn column_length(object: &Value, notation: Notation, fields: &Fields) -> Option<usize> {
    let is_short =
        |member: &&Value| member.is_scalar() && member.text.len() < notation.shape.area();
    let columns = object.children.iter().filter(|member| !is_short(member));
    let first = columns.clone().next()?;
    let is_column = |column: &Value| {
        let mut pairs = column.children.iter().zip(&first.children);
        !column.is_scalar()
            && !column.is_cut
            && column.children.len() == first.children.len()
            && pairs.all(|(item, other)| item.key == other.key && item.kind != Kind::Object)
    };
    let is_telling = |column: &Value| {
        Role::of(&column.key).is_telling()
            || fields.required().any(|name| column.key.eq_ignore_ascii_case(name))
    };
    let has_titles = object.children.iter().all(|member| member.key.len() < LONGEST_TITLE);
    if !has_titles || !columns.clone().all(is_column) || !columns.clone().any(is_telling) {
        return None;
    }
    let is_grid = |item: &Value| match item.is_scalar() {
        true => field_text::has_whole_grid(&item.text, notation),
        false => arrays::as_grid(item, notation).is_some() || is_grid_in_lines(item, notation),
    };
    let has_grids = |column: &&Value| column.children.iter().take(MOST_SAMPLED).any(is_grid);
    let (count, shorts) =
        (columns.clone().count(), object.children.iter().filter(is_short).count());
    let is_table = match columns.filter(has_grids).count() {
        0 => false,
        1 => shorts == 0 && (count > 1 || first.kind == Kind::Object && first.is_list()),
        _ => shorts <= MOST_SAMPLED,
    };
    is_table.then_some(first.children.len())
}

/// `["530070000", "600195000", ...]`
fn is_grid_in_lines(list: &Value, notation: Notation) -> bool {
    let lines = Vec::from_iter(&list.children);
    list.kind == Kind::Array
        && lines.iter().all(|line| line.kind == Kind::Text)
        && matches!(&arrays::as_lines(&lines, notation)[..], [only] if only.grid.is_ok())
        && !lines.iter().any(|line| field_text::has_whole_grid(&line.text, notation))
}
