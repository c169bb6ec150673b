//! Which columns of a form's responses say who it is.

use std::collections::HashSet;

use super::response_columns::{is_time, named};
use crate::grade::list::{PersonColumns, Senders, is_about_another};
use crate::grade::model::{Identity, ImportProblem, NamesInResponse};
use crate::text::{is_email, joined, name_key, word_keys};
use crate::unpack::{Row, Sheet};

/// A longer cell is a remark.
const MOST_TELLING_BYTES: usize = 40;

#[derive(Default)]
pub(super) struct Who {
    pub email: Option<usize>,
    pub id: Option<usize>,
    pub name: Vec<usize>,
    /// Other columns in which they may have typed their name.
    other_names: Vec<usize>,
    /// Whether only the shape of its cells says so.
    pub is_a_guess: bool,
}

/// In Microsoft's forms, `ID` only counts the responses.
fn is_counter(sheet: Sheet, column: usize) -> bool {
    let counts =
        || sheet.rows.iter().zip(1..).all(|(row, number)| row.text(column).parse() == Ok(number));
    let has_two_times = || (1..3).all(|next| sheet.mostly(next, is_time));
    column == 0 && (counts() || has_two_times() || sheet.column(&["Start time"]).is_some())
}

impl Who {
    pub(super) fn find(
        sheet: Sheet,
        field: Option<&str>,
        answers: &[Vec<usize>],
    ) -> Result<Who, ImportProblem> {
        if let Some(field) = field {
            return Ok(Who { id: Some(named(sheet, field)?), ..Who::default() });
        }
        let is_taken = |column: usize| {
            answers.iter().flatten().any(|&answer| answer == column)
                || sheet.header.get(column).is_some_and(|title| is_about_another(title))
                || sheet.rows.iter().all(|row| row.text(column).is_empty())
                || is_counter(sheet, column)
        };
        let found = PersonColumns::find(sheet, &Senders::default(), is_taken);
        let only = |columns: &[usize]| if let [only] = columns { Some(*only) } else { None };
        let (email, id) = (found.emails.first().copied(), only(&found.ids));
        // A short remark looks like a name, so it stands for one only where nothing else can.
        if email.is_some() || id.is_some() || found.has_titled_names {
            let (mut name, mut other_names) = (found.names, found.other_names);
            if !found.has_titled_names {
                other_names.splice(..0, name.drain(..));
            }
            return Ok(Who { email, id, name, other_names, is_a_guess: false });
        }
        let names =
            sheet.rows.iter().map(|row| Vec::from_iter(found.names.iter().map(|&it| row.text(it))));
        let tells_rows_apart = 2 * HashSet::<_>::from_iter(names).len() > sheet.rows.len();
        match (only(&found.untitled_ids), if tells_rows_apart { found.names } else { Vec::new() }) {
            (None, name) if name.is_empty() => {
                Err(ImportProblem::WhichIdField { titles: sheet.header.to_vec() })
            }
            (id, name) => {
                let (id, other_names) = (id.filter(|_| name.is_empty()), found.other_names);
                Ok(Who { email, id, name, other_names, is_a_guess: true })
            }
        }
    }

    /// Its id is empty where the row names nobody.
    pub(super) fn of(&self, row: &Row) -> Identity {
        let text = |column: Option<usize>| column.map(|it| row.text(it)).unwrap_or_default();
        let email = Some(text(self.email)).filter(|it| is_email(it)).unwrap_or_default();
        let name = Vec::from_iter(self.name.iter().map(|&part| row.text(part))).join(" ");
        let first =
            |texts: [&str; 3]| texts.into_iter().find(|it| !it.is_empty()).map(str::to_owned);
        let (id, name) = (text(self.id), name.trim());
        Identity {
            name: first([name, &email, &id]).unwrap_or_default(),
            id: first([&email, &id, name]).unwrap_or_default(),
            email,
        }
    }

    /// Two neighbours may be a first and a last name.
    pub(super) fn names_in(&self, row: &Row) -> NamesInResponse {
        let others = self.other_names.chunks(1).chain(self.other_names.windows(2));
        let text = |columns: &[usize]| joined(columns.iter().map(|&it| row.text(it)), " ");
        let is_short = |cell: &String| (1..=4 * MOST_TELLING_BYTES).contains(&cell.trim().len());
        NamesInResponse {
            own: others.chain([&self.name[..]]).map(text).filter(is_short).collect(),
            cells: row.texts().into_iter().filter(is_short).collect(),
        }
    }

    /// The columns in which one student's responses should agree. An address is surely one
    /// student's, but two may share a name or a number, and differ only in their class.
    pub(super) fn telling_columns(&self, sheet: Sheet, answers: &[Vec<usize>]) -> Vec<usize> {
        let is_telling = |&column: &usize| match self.email {
            Some(_) => {
                self.name.iter().chain(&self.other_names).chain(&self.id).any(|&it| it == column)
            }
            None => {
                !answers.iter().flatten().any(|&answer| answer == column)
                    && !is_counter(sheet, column)
                    && sheet
                        .mostly(column, |cell| cell.len() <= MOST_TELLING_BYTES && !is_time(cell))
            }
        };
        (0..sheet.header.len()).filter(is_telling).collect()
    }
}

/// `Ada` and `Ada Amber` may be one student, but a friend at her keyboard is another.
pub(super) fn may_be_two_people(rows: [&Row; 2], columns: &[usize]) -> bool {
    columns.iter().any(|&column| {
        let [a, b] = rows.map(|row| row.text(column));
        let is_within =
            |a: &str, b: &str| word_keys(a).iter().all(|word| word_keys(b).contains(word));
        name_key(&a) != name_key(&b)
            && (a.len().max(b.len()) > 4 * MOST_TELLING_BYTES
                || !is_within(&a, &b) && !is_within(&b, &a))
    })
}
