//! The class list: an LMS's gradebook export, or any CSV with a name or id column.

mod columns;
mod gradebook;
mod matching;
mod table;

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::lms::{self, Lms, Sender};
use super::points::Points;
use table::{Dialect, Row};

pub(super) use columns::{Columns, GradeColumn};
pub(super) use matching::Match;
pub(super) use table::Sheet;

/// Titles and `sep=;` may stand above the header.
const MOST_ROWS_ABOVE_HEADER: usize = 10;

/// One student's line.
#[derive(Debug)]
pub(super) struct Line {
    row: usize,
    pub id: String,
    pub name: String,
    pub group: String,
}

type Index = HashMap<String, Vec<usize>>;

pub(crate) struct Roster {
    /// Whose export it is, if anyone's.
    lms: Option<&'static dyn Lms>,
    dialect: Dialect,
    header_row: Row,
    header: Vec<String>,
    rows: Vec<Row>,
    columns: Columns,
    grade: Option<GradeColumn>,
    pub(super) lines: Vec<Line>,
    by_id: Index,
    by_name: Index,
    by_group: Index,
}

impl Roster {
    /// `download` is the LMS that the submissions came from.
    pub(super) fn read(file: Vec<u8>, download: Option<&dyn Lms>) -> Result<Roster, String> {
        let bytes = table::as_bytes(file)?;
        let mut widest: Option<Roster> = None;
        for delimiter in [b',', b';', b'\t'] {
            let roster = Roster::with_delimiter(&bytes, delimiter, download)?;
            let width = |roster: &Option<Roster>| roster.as_ref().map(|roster| roster.header.len());
            if width(&roster) > width(&widest) {
                widest = roster;
            }
        }
        let cause = "it is not an LMS's gradebook export, and has no \"name\" or \"id\" column";
        let mut roster = widest.ok_or(cause)?;
        (0..roster.rows.len()).for_each(|row| roster.add_line(row));
        Ok(roster)
    }

    fn with_delimiter(
        bytes: &[u8],
        delimiter: u8,
        download: Option<&dyn Lms>,
    ) -> Result<Option<Roster>, String> {
        let mut rows = table::rows(bytes, delimiter)?;
        let found = (0..rows.len().min(MOST_ROWS_ABOVE_HEADER)).find_map(|at| {
            let header = Vec::from_iter((0..rows[at].0.len()).map(|column| rows[at].text(column)));
            let sheet = Sheet { header: &header, rows: &rows[at + 1..] };
            let of_lms = |lms: &'static dyn Lms| {
                let is_expected = download.is_some_and(|download| download.title() == lms.title());
                Some((Some(lms), lms.columns(sheet, is_expected)?))
            };
            let plain = || Some((None, Columns::of_plain_list(sheet)?));
            let (lms, columns) = lms::ALL.into_iter().find_map(of_lms).or_else(plain)?;
            Some((at, header, lms, columns))
        });
        Ok(found.map(|(at, header, lms, columns)| Roster {
            lms,
            dialect: Dialect::of(bytes, &rows[at], delimiter),
            header_row: rows[at].clone(),
            header,
            rows: rows.split_off(at + 1),
            columns,
            grade: None,
            lines: Vec::new(),
            by_id: Index::new(),
            by_name: Index::new(),
            by_group: Index::new(),
        }))
    }

    fn add_line(&mut self, row: usize) {
        let (cells, columns) = (&self.rows[row], &self.columns);
        let ids = Vec::from_iter(
            columns.ids.iter().map(|&id| (columns.clean_id)(&cells.text(id)).to_owned()),
        );
        let parts = Vec::from_iter(columns.name.iter().map(|&part| cells.text(part)));
        let name = parts.join(" ").trim().to_owned();
        let id = ids.iter().find(|id| !id.is_empty()).cloned().unwrap_or_default();
        let lacks_main_id = ids.first().is_none_or(String::is_empty);
        if columns.needs_id && lacks_main_id || id.is_empty() && name.is_empty() {
            return;
        }
        let group = columns.group.map(|group| cells.text(group)).unwrap_or_default();
        // Downloads write a name in either order.
        let reversed = match &parts[..] {
            [first, last] => Some((&**first, &**last)),
            _ => name.split_once(',').or(name.rsplit_once(' ')),
        };
        let reversed = reversed.map(|(first, last)| format!("{last}{first}")).unwrap_or_default();

        let line = self.lines.len();
        let add = |index: &mut Index, key: String| {
            if !key.is_empty() && index.get(&key).and_then(|lines| lines.last()) != Some(&line) {
                index.entry(key).or_default().push(line);
            }
        };
        ids.iter().for_each(|id| add(&mut self.by_id, id_key(id)));
        [&name, &reversed].into_iter().for_each(|name| add(&mut self.by_name, name_key(name)));
        add(&mut self.by_group, name_key(&group));
        self.lines.push(Line { row, id, name, group });
    }

    /// Settles which column holds this assignment. It may stay open where nothing depends on it.
    pub(super) fn choose_column(
        &mut self,
        wanted: Option<&str>,
        needs_marks: bool,
        needs_points: bool,
    ) -> Result<(), String> {
        let is_needed = wanted.is_some() || needs_marks || needs_points && self.lms.is_some();
        self.grade = match self.columns.choose(&self.header, wanted) {
            Err(cause) if is_needed => return Err(cause),
            Ok(None) if needs_marks && self.lms.is_some() => {
                return Err(columns::NO_COLUMN.to_owned());
            }
            Ok(None) if needs_marks => Some(self.add_score_column()),
            found => found.unwrap_or_default(),
        };
        Ok(())
    }

    fn add_score_column(&mut self) -> GradeColumn {
        let index = self.rows.iter().map(|row| row.0.len()).fold(self.header.len(), usize::max);
        (self.header.len()..index).for_each(|_| self.header_row.0.push_field(b""));
        self.header_row.0.push_field(b"score");
        GradeColumn::at(index)
    }

    /// The points that the export states for the chosen column.
    pub(super) fn maximum(&self) -> Option<Points> {
        self.grade.as_ref()?.maximum.as_ref()?.parse().ok()
    }

    pub(super) fn cell(&self, line: &Line, column: usize) -> String {
        self.rows[line.row].text(column)
    }

    pub(super) fn with_id(&self, id: &str) -> Vec<usize> {
        self.by_id.get(&id_key(id)).cloned().unwrap_or_default()
    }

    /// The same in the first id column alone: an LMS's number may equal another's student number.
    pub(super) fn with_main_id(&self, id: &str) -> Vec<usize> {
        let mut lines = self.with_id(id);
        lines.retain(|&line| id_key(&self.lines[line].id) == id_key(id));
        lines
    }

    pub(super) fn with_name(&self, name: &str) -> Vec<usize> {
        self.by_name.get(&name_key(name)).cloned().unwrap_or_default()
    }

    pub(super) fn in_group(&self, group: &str) -> Vec<usize> {
        self.by_group.get(&name_key(group)).cloned().unwrap_or_default()
    }

    /// The lines with the sender's id, or else with their name.
    pub(super) fn find(&self, sender: &Sender) -> Match {
        let lines = self.with_id(&sender.id);
        if lines.is_empty() {
            Match::by_name(self.with_name(&sender.name))
        } else {
            Match::by_id(lines)
        }
    }
}

/// A table that has been through a script may hold `101.0` for `101`.
fn id_key(id: &str) -> String {
    let whole = id.strip_suffix(".0").filter(|digits| digits.bytes().all(|b| b.is_ascii_digit()));
    whole.unwrap_or(id).nfc().flat_map(char::to_lowercase).collect()
}

/// A name without what file names lose or change: case, normal form, spaces and punctuation.
pub(super) fn name_key(name: &str) -> String {
    id_key(name).chars().filter(|c| c.is_alphanumeric()).collect()
}
