//! A teacher's own list: its table among those that the file may be, and its header if it has one.

use super::cells::{Column, Holds};
use super::levels::{about_levels, header_over_levels};
use super::titles::Title;
use super::{PersonColumns, Senders, named_columns};
use crate::grade::model::RosterProblem;
use crate::text::{is_number, quoted};
use crate::unpack::{Headed, MOST_ROWS_ABOVE_HEADER, Row, RowSource, Rows, TableError};

/// What is known beside the list itself.
#[derive(Clone, Copy)]
pub(crate) struct Hints<'a> {
    pub senders: &'a Senders<'a>,
    /// As the teacher has named them.
    pub name_columns: &'a [String],
    pub level_column: Option<&'a str>,
    /// A part of the title of the column for the marks.
    pub mark_column: Option<&'a str>,
}

pub(crate) struct List {
    /// Where it has no header, its titles are empty.
    pub table: Headed<PersonColumns>,
    pub has_header: bool,
    pub rows_above: Vec<Row>,
}

impl List {
    pub(crate) fn read(ways: &[Rows], hints: Hints) -> Result<List, RosterProblem> {
        List::of(likeliest(ways, hints)?, hints)
    }

    fn of(rows: &Rows, hints: Hints) -> Result<List, RosterProblem> {
        let header = titled_header(&rows.all, hints)
            .or_else(|| header_over_levels(top(&rows.all)))
            .or_else(|| header_by_shape(&rows.all, hints));
        let start = header.unwrap_or_else(|| first_person(&rows.all));
        let mut table = rows.table_from(start, PersonColumns::default())?;
        if header.is_none() {
            let no_titles = Row::new(0, table.titles.iter().map(|_| ""));
            table.rows.insert(0, std::mem::replace(&mut table.header, no_titles));
            table.titles = table.header.texts();
        }
        let levels = about_levels(table.sheet());
        if levels.is_empty() && (header.is_none() || table.titles.len() == 1) {
            join_names_cut_at_a_comma(&mut table);
        }
        let chosen = named_columns(table.sheet(), hints.name_columns).map_err(|wanted| {
            RosterProblem::NoSuchNameColumn {
                wanted: quoted(wanted),
                columns: table.column_names(),
            }
        })?;
        let is_taken = |column| chosen.contains(&column) || levels.contains(&column);
        table.meaning = PersonColumns::find(table.sheet(), hints.senders, is_taken);
        let PersonColumns { names, rivals, ids, untitled_ids, emails, .. } = &mut table.meaning;
        let title = |column: usize| table.titles.get(column).filter(|title| !title.is_empty());
        let is_twice = |title: &&String| table.titles.iter().filter(|it| it == title).count() > 1;
        if !chosen.is_empty() {
            *names = chosen;
        } else if let Some(title) = names.iter().filter_map(|&it| title(it)).find(is_twice) {
            return Err(RosterProblem::SideBySide(quoted(title)));
        } else if !rivals.is_empty() {
            let rivals = rivals.clone();
            let all = table.column_names();
            let columns = rivals.iter().map(|&column| all[column].clone()).collect();
            return Err(RosterProblem::WhichNames { columns });
        } else if names.len() + ids.len() + untitled_ids.len() + emails.len() == 0 {
            if table.rows.iter().any(|row| row.len() > 1) {
                return Err(RosterProblem::NoNames { columns: table.column_names() });
            }
            ids.push(0);
        }
        Ok(List { table, has_header: header.is_some(), rows_above: rows.all[..start].to_vec() })
    }
}

/// Of a text, the delimiter that cuts its header or most of its rows. Of a workbook, the only sheet
/// that has known titles, or else the names on the work.
fn likeliest<'a>(ways: &'a [Rows], hints: Hints) -> Result<&'a Rows, RosterProblem> {
    let filled = ways.iter().filter(|rows| rows.all.iter().any(|row| !row.is_blank()));
    let mut left = Vec::from_iter(filled);
    let titles = |rows: &Rows| titled_header(&rows.all, hints).map_or(0, |at| rows.all[at].len());
    if let Some(Rows { source: RowSource::Text(..), .. }) = left.first() {
        let cut =
            |rows: &Rows| 2 * rows.all.iter().filter(|it| it.len() > 1).count() > rows.all.len();
        // A name may have a comma in it, so any other delimiter that cuts as many comes first.
        let rank = |(place, rows): &(usize, &Rows)| {
            (titles(rows), cut(rows).then_some(*place), *place == 0)
        };
        return Ok(left.into_iter().enumerate().max_by_key(rank).expect("there is a first").1);
    }
    let is_titled = |rows: &&Rows| titles(rows) > 0;
    let has_senders = |rows: &&Rows| rows.all.iter().any(|row| is_a_sender(row, hints.senders));
    if left.iter().any(is_titled) {
        left.retain(is_titled);
    } else if left.iter().any(has_senders) {
        left.retain(has_senders);
    }
    match left[..] {
        [only] => Ok(only),
        [
            Rows { source: RowSource::Sheet(first), .. },
            Rows { source: RowSource::Sheet(second), .. },
            ..,
        ] => Err(TableError::SeveralSheets([first.clone(), second.clone()]).into()),
        _ => Err(RosterProblem::Nobody),
    }
}

fn is_a_sender(row: &Row, senders: &Senders) -> bool {
    let texts = row.texts();
    let names = texts.iter().map(String::as_str).filter(|cell| Holds::of(cell) == Holds::Name);
    let names = Vec::from_iter(names);
    names.chunks(1).chain(names.windows(2)).any(|cells| senders.has(cells))
}

fn top(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(MOST_ROWS_ABOVE_HEADER + 1)]
}

/// Whether a row holds what the rows of people do, in each column that tells those apart.
fn fits(row: &Row, columns: &[Column]) -> bool {
    let telling = columns.iter().enumerate().filter(|(_, column)| column.tells_rows_apart());
    !row.is_blank() && telling.clone().all(|(at, column)| Holds::of(&row.text(at)) == column.holds)
}

/// The row with a title that the teacher has named, or else with the most that we know. Under
/// other people, such a word is a person too.
fn titled_header(rows: &[Row], hints: Hints) -> Option<usize> {
    let named = hints.name_columns.iter().map(String::as_str).chain(hints.level_column);
    let named = Vec::from_iter(named.filter(|name| !is_number(name.trim())));
    let has_title = |row: &Row, wanted: &str| {
        row.texts().iter().any(|title| title.to_lowercase() == wanted.trim().to_lowercase())
    };
    if let Some(at) = top(rows).iter().position(|row| named.iter().any(|it| has_title(row, it))) {
        return Some(at);
    }
    let rank = |row: &Row| {
        let (texts, filled) = (row.texts(), |cell: &&String| !cell.is_empty());
        let known = texts.iter().filter(|cell| Title::is_plain(cell)).count();
        let has_the_marks = hints.mark_column.is_some_and(|wanted| {
            let is_with_its_maximum = |title: &String| {
                let title = title.split(['/', '(']).next().unwrap_or_default();
                title.trim().to_lowercase() == wanted.trim().to_lowercase()
            };
            has_title(row, wanted) || texts.iter().any(is_with_its_maximum)
        });
        (known + usize::from(has_the_marks), texts.iter().filter(filled).count())
    };
    let ranks = top(rows).iter().map(rank).enumerate().filter(|(_, (known, _))| *known > 0);
    let (at, (known, _)) = ranks.rev().max_by_key(|&(_, rank)| rank)?;
    if at == 0 || known > 1 {
        return Some(at);
    }
    let columns = Column::all(&rows[at + 1..]);
    let people = Vec::from_iter(rows[..at].iter().filter(|row| fits(row, &columns)));
    // One line of words may well name the class or the school.
    (people.len() < 2 && !people.iter().any(|row| is_a_sender(row, hints.senders))).then_some(at)
}

/// A row of words that stands over addresses, ids or a count of the rows. Where it may as well be a
/// person, it is taken for one, which costs nobody a mark.
fn header_by_shape(rows: &[Row], hints: Hints) -> Option<usize> {
    let is_header = |&at: &usize| {
        let (row, columns) = (&rows[at], Column::all(&rows[at + 1..]));
        let is_words = |at: usize| {
            matches!(Holds::of(&row.text(at)), Holds::Name | Holds::Label | Holds::Other)
        };
        let is_over_data = |(at, column): (usize, &Column)| {
            let is_data = matches!(column.holds, Holds::Email | Holds::Code) && column.is_full()
                || column.looks_like_ids()
                || column.counts_the_rows();
            is_data && is_words(at)
        };
        let names =
            Vec::from_iter((0..columns.len()).filter(|&at| columns[at].holds == Holds::Name));
        let is_unlike = |&at: &usize| columns[at].is_unlike_its_names(&row.text(at));
        let is_over_marks = |at: usize| {
            is_words(at)
                && columns
                    .get(at)
                    .is_none_or(|it| matches!(it.holds, Holds::Nothing | Holds::Number))
        };
        let has_all_titles = names.first().is_none_or(|&at| is_words(at));
        has_all_titles
            && !rows[..at].iter().any(|above| fits(above, &columns) && above.len() > 1)
            && row.texts().iter().filter(|cell| !cell.is_empty()).count() >= columns.len().min(2)
            && (columns.iter().enumerate().any(is_over_data)
                || names.iter().any(is_unlike) && (0..row.len()).any(is_over_marks))
    };
    let above_the_work = top(rows).iter().take_while(|row| !is_a_sender(row, hints.senders));
    (0..above_the_work.count().min(rows.len() - 1))
        .filter(|&at| !rows[at].is_blank())
        .find(is_header)
}

/// The first row that has a name where the others do. A line such as `Class 7b` may stand above it.
fn first_person(rows: &[Row]) -> usize {
    let columns = Column::all(rows);
    let names = columns.iter().position(|it| it.holds == Holds::Name && it.tells_rows_apart());
    let is_a_person = |row: &Row| match names {
        Some(column) => matches!(Holds::of(&row.text(column)), Holds::Name | Holds::Email),
        None => !row.is_blank(),
    };
    top(rows).iter().position(is_a_person).unwrap_or(0)
}

/// `Amber, Ada` is one name where people typed it, though it is two cells of a CSV.
fn join_names_cut_at_a_comma<T>(table: &mut Headed<T>) {
    let is_one_name = |row: &Row| {
        let is_cut = row.len() == 2 && row.bytes(1).starts_with(b" ");
        row.len() < 2 || is_cut && row.texts().iter().all(|it| Holds::of(it) == Holds::Name)
    };
    if table.dialect.delimiter == b',' && table.rows.iter().all(is_one_name) {
        for row in &mut table.rows {
            *row = Row::new(row.number, [row.texts().join(", ")]);
        }
        table.titles.truncate(1);
        table.header = Row::new(table.header.number, &table.titles);
    }
}
