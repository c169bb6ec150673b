//! A table whose header names its fields, in a CSV or a sheet. Each row under it is a record.

use std::cmp::Reverse;

use super::columns::ColumnId;
use super::fields::position;
use super::json::may_be_a_value;
use super::names::Role;
use super::record::{Duty, Place, Records};
use super::routine::{Content, Routine, Use};
use super::{Fields, reply};
use crate::read::text::value_of;
use crate::read::{Notation, PassedOver, Reading, RecordFault};
use crate::sudoku::MIN_SIDE;
use crate::text::{is_number, quoted};
use crate::unpack::{MOST_ROWS_ABOVE_HEADER, Row, Sheet, find_header};

/// The header, and the first record that shows it to be one, are among so many rows.
pub(in crate::read) const MOST_ROWS_SEARCHED: usize = 200;
/// As in a model's name with a date.
const MOST_DIGITS_IN_A_TITLE: usize = 15;
/// Each row is compared with the titles, so wide tables must not cost their square.
const MOST_TITLES_COMPARED: usize = 32;

#[derive(Clone, Debug)]
pub(in crate::read) struct Header {
    titles: Vec<String>,
    places: Vec<Place>,
    id: Option<usize>,
    /// A field that the user named, if several have its name.
    repeated: Option<usize>,
}

impl Header {
    /// The index of the row that has the fields which the user named, or else names an answer, or
    /// else has only words and stands above rows with grids in their fields.
    pub(in crate::read) fn find(rows: &[Row], named: &Fields, notation: Notation) -> Option<usize> {
        let find = |is_header: &dyn Fn(Sheet) -> bool| {
            find_header(rows, |sheet| is_header(sheet).then_some(())).map(|(at, ..)| at)
        };
        if named.has_required() {
            return find(&|sheet| named.are_among(sheet.header));
        }
        let has_id =
            |sheet: Sheet| named.id.as_ref().is_some_and(|id| position(sheet.header, id).is_some());
        let by_name = |sheet: Sheet| {
            (has_id(sheet) && !has_cells(sheet.header)
                || are_titles(sheet.header) && names_an_answer(sheet.header))
                && is_borne_out(sheet, true, notation)
        };
        find(&by_name).or_else(|| {
            find(&|sheet| {
                are_titles(sheet.header) && is_borne_out(sheet, false, notation)
                    || is_a_column_of_values(sheet, notation)
            })
        })
    }

    pub(in crate::read) fn new(row: &Row, records: &mut Records) -> Header {
        let header = Header::of_titles(row.texts(), records);
        // With no title that is known, it may as well be a first record that failed.
        if header.places.iter().all(|place| place.role == Role::Unknown) && header.id.is_none() {
            records.results.passed_over.add(PassedOver::line(row.number));
        }
        header
    }

    fn of_titles(titles: Vec<String>, records: &mut Records) -> Header {
        let Fields { answer, puzzle, id } = &records.named;
        let [answer, puzzle, id] =
            [answer, puzzle, id].map(|name| position(&titles, name.as_deref()?));
        let place = |(at, title): (usize, &String)| {
            let earlier =
                titles[..at].iter().take(MOST_TITLES_COMPARED).filter(|it| *it == title).count();
            let (column, role) = records.columns.find(ColumnId::FILE, earlier as u32, title);
            match Some(at) {
                at if at == answer => Place::named(column, Role::Answer),
                at if at == puzzle => Place::named(column, Role::Puzzle),
                at if at == id => Place { duty: Duty::Never, ..Place::new(column, Role::Thought) },
                _ => Place::new(column, role),
            }
        };
        let places = titles.iter().enumerate().map(place).collect();
        let repeated =
            answer.into_iter().chain(puzzle).find(|&at| titles[at + 1..].contains(&titles[at]));
        (records.has_named, records.lessons) = ([true; 2], records.lessons + 1);
        Header { titles, places, id, repeated }
    }

    pub(in crate::read) fn width(&self) -> usize {
        self.titles.len()
    }

    pub(super) fn has_one_column(&self) -> bool {
        self.titles.len() == 1
    }

    /// Adds the row at this line to the records.
    pub(in crate::read) fn read(
        &mut self,
        line: u64,
        cells: &[impl AsRef<str>],
        records: &mut Records,
    ) {
        if let Some(titles) = self.later_titles(cells, &records.named) {
            *self = Header::of_titles(titles, records);
            return;
        }
        let cell = |at: usize| cells.get(at).map_or("", AsRef::as_ref);
        let (count, titles) = (width(cells), self.titles.len());
        let fault = match self.repeated {
            // In a table of one column, an empty answer is a record all the same.
            _ if count == 0 && !self.has_one_column() => return,
            // A delimiter that should have been quoted has shifted the fields.
            _ if count > titles => Some(RecordFault::TooManyFields { count, titles }),
            repeated => repeated.map(|at| RecordFault::RepeatedField(quoted(&self.titles[at]))),
        };
        if fault.is_none()
            && cells.len() == titles
            && self.read_routine(line, cells, records).is_some()
        {
            return;
        }
        records.open_record(ColumnId::FILE, line, true);
        if let Some(at) = self.id {
            records.set_id(cell(at));
        }
        match fault {
            Some(fault) => records.add_results(vec![fault.reading(line)]),
            None => {
                for (at, &place) in self.places.iter().enumerate() {
                    // A row that has lost a field may have its grids in the wrong columns.
                    let is_suspect = cells.len() < titles && place.role == Role::Unknown;
                    let is_new = is_suspect
                        && !cell(at).is_empty()
                        && !records.columns[place.column].holds_grids;
                    let column = if is_new { ColumnId::SHARED } else { place.column };
                    records.add_cell(Place { column, ..place }, line, cell(at));
                }
            }
        }
        records.close();
    }

    fn read_routine(
        &self,
        line: u64,
        cells: &[impl AsRef<str>],
        records: &mut Records,
    ) -> Option<()> {
        records.is_in_routine().then_some(())?;
        let (id, notation) = (self.id.map(|at| cells[at].as_ref().trim().into()), records.notation);
        let mut record = Routine { fields: Default::default(), id, list: ColumnId::FILE, line };
        for (&place, text) in self.places.iter().zip(cells.iter().map(AsRef::as_ref)) {
            let place = records.as_learned(place);
            match records.use_of(place)? {
                _ if may_be_a_value(text.as_bytes(), notation) => return None,
                Use::Unread => {}
                Use::Nothing => {
                    records.has_no_grid(place, text.as_bytes(), || text.into()).then_some(())?
                }
                own => record.fields.push((own, place, text)),
            }
        }
        records.give_routine(&record, |&text| {
            let grid = reply::bare_grid(text.as_bytes(), notation);
            Some((line, grid.map_or(Content::Text(text.into()), Content::Grid)))
        })
    }

    /// Files that are joined end to end repeat the header, perhaps in another order.
    fn later_titles(&self, cells: &[impl AsRef<str>], named: &Fields) -> Option<Vec<String>> {
        let cells = cells.iter().map(|cell| cell.as_ref().trim_start_matches('\u{FEFF}').trim());
        let is_known = |cell: &&str| {
            cell.starts_with(char::is_alphabetic)
                && self.titles.iter().take(MOST_TITLES_COMPARED).any(|title| title == cell)
        };
        let known = cells.clone().take(MOST_TITLES_COMPARED).filter(is_known).count();
        let is_same = || cells.clone().eq(&self.titles);
        let titles =
            (known > 1 || is_same()).then(|| Vec::from_iter(cells.clone().map(str::to_owned)))?;
        (is_same() || named.are_among(&titles) && !has_cells(&titles)).then_some(titles)
    }
}

/// Whether the rows are records. They may instead be a grid's, under a title such as `Name,Answer`.
fn is_borne_out(sheet: Sheet, is_named: bool, notation: Notation) -> bool {
    let titles = width(sheet.header);
    for cells in sheet.rows.iter().map(Row::texts) {
        let is_value = |cell: &&String| {
            (1..=3).contains(&cell.len()) && value_of(cell, &notation).is_some()
                || cell.len() == notation.shape.side() && is_number(cell)
        };
        let (values, count) = (cells.iter().filter(is_value).count(), width(&cells));
        let has_grid = cells.iter().any(|cell| reply::has_whole_grid(cell, notation));
        let is_grid_row = values >= notation.shape.side() && (!is_named || values + 1 >= count);
        if is_named && has_grid && cells.len() > 1 {
            return true;
        } else if is_grid_row || count > titles || cells.len() == 1 && count == 1 {
            return false;
        } else if has_grid {
            return true;
        }
    }
    // Every answer may have failed. But a column of rows is a grid.
    let is_column_of_rows = |at: usize| {
        let rows = Vec::from_iter(sheet.rows.iter().map(|row| row.text(at)));
        reply::has_whole_grid(&rows.join("\n"), notation)
    };
    is_named
        && sheet.header.iter().any(|title| Role::of(title).is_called_answer())
        && !(0..titles.min(MOST_TITLES_COMPARED)).any(is_column_of_rows)
}

/// A lone title is a grid's, unless a whole object or conversation was saved in the cell under it.
fn is_a_column_of_values(sheet: Sheet, notation: Notation) -> bool {
    let has_members = |text: &str| text.contains('{') && text.contains(',');
    sheet.header.len() == 1
        && !has_cells(sheet.header)
        && sheet.rows.first().is_some_and(|row| {
            row.len() == 1
                && may_be_a_value(row.text(0).as_bytes(), notation)
                && has_members(&row.text(0))
        })
}

/// `Answer` alone is a grid's title, and so are two words with empty cells between them. An index
/// has no title.
fn are_titles(cells: &[String]) -> bool {
    let titles = &cells[..width(cells)];
    let titles = &titles[titles.iter().take_while(|title| title.is_empty()).count()..];
    titles.len() > 1
        && titles.iter().all(|title| !title.is_empty())
        && titles.iter().any(|title| title.contains(char::is_alphabetic))
        && !has_cells(titles)
}

fn names_an_answer(titles: &[String]) -> bool {
    let has = |role| titles.iter().any(|title| Role::of(title) == role);
    has(Role::Answer) || has(Role::AnswerOrCount) || has(Role::Puzzle) && has(Role::Solution)
}

/// `answer,2,1,5,...` is an answer, not a header.
fn has_cells(titles: &[String]) -> bool {
    let digits = |title: &String| title.bytes().filter(u8::is_ascii_digit).count();
    let is_bare = |title: &&String| !title.contains(char::is_alphabetic);
    titles.iter().any(|title| digits(title) > MOST_DIGITS_IN_A_TITLE)
        || titles.iter().filter(is_bare).map(digits).sum::<usize>() >= MIN_SIDE
}

/// How many cells there are, up to the last that is filled.
fn width(cells: &[impl AsRef<str>]) -> usize {
    cells.iter().rposition(|cell| !cell.as_ref().trim().is_empty()).map_or(0, |last| last + 1)
}

/// For a message, where a table lacks a field: the row above any grid that has the most words.
pub(in crate::read) fn likeliest_titles(rows: &[Row]) -> Vec<String> {
    let words =
        |cells: &Vec<String>| cells.iter().filter(|it| it.starts_with(char::is_alphabetic)).count();
    let rows = rows.iter().take(MOST_ROWS_ABOVE_HEADER).map(Row::texts);
    let rows = rows.take_while(|cells| !has_cells(cells)).filter(|cells| words(cells) > 0);
    rows.min_by_key(|cells| Reverse(words(cells))).unwrap_or_default()
}

impl Fields {
    /// The one reading of a table with these titles, which lacks a field that was named.
    pub(in crate::read) fn missing_from(&self, titles: &[String]) -> Option<Reading> {
        let absent = self.required().find(|name| position(titles, name).is_none());
        Some(super::fields::no_such(absent.or(self.required().next())?, titles))
    }
}
