//! Which columns of a form's responses say who it is.

use super::response_columns::{is_time, named};
use crate::grade::model::{Identity, ImportProblem};
use crate::grade::roster::split_name;
use crate::text::{is_email, name_key, word_keys};
use crate::unpack::{Row, Sheet};

const NAME_WORDS: [&str; 7] = ["name", "nom", "nombre", "nome", "naam", "student", "pupil"];
const ID_WORDS: [&str; 4] = ["id", "number", "username", "login"];
/// A name or a number that has one of these in its title is not the student's own.
const OTHERS: [&str; 12] = [
    "teacher", "tutor", "class", "team", "group", "parent", "guardian", "partner", "phone",
    "puzzle", "sudoku", "response",
];
/// A longer cell is a remark.
const MOST_TELLING_BYTES: usize = 40;

#[derive(Default)]
pub(super) struct Who {
    email: Option<usize>,
    id: Option<usize>,
    name: Vec<usize>,
}

/// In Microsoft's forms, `ID` only counts the responses.
fn is_counter(sheet: Sheet, column: usize) -> bool {
    let counts =
        || sheet.rows.iter().zip(1..).all(|(row, number)| row.text(column).parse() == Ok(number));
    let has_two_times = || (1..3).all(|next| sheet.mostly(next, is_time));
    column == 0 && (counts() || has_two_times() || sheet.column(&["Start time"]).is_some())
}

impl Who {
    pub(super) fn find(sheet: Sheet, field: Option<&str>) -> Result<Who, ImportProblem> {
        if let Some(field) = field {
            return Ok(Who { id: Some(named(sheet, field)?), ..Who::default() });
        }
        let title = |column: usize| word_keys(&sheet.header[column]);
        let is_own = |&column: &usize| {
            !title(column).iter().any(|word| OTHERS.iter().any(|other| word.starts_with(other)))
                && sheet.rows.iter().any(|row| !row.text(column).is_empty())
                && !is_counter(sheet, column)
        };
        let own = (0..sheet.header.len()).filter(is_own);
        let (emails, others): (Vec<_>, Vec<_>) = own.partition(|&it| sheet.mostly(it, is_email));
        let has_word = |column: usize, wanted: &[&str]| {
            let is_short = |cell: &str| cell.len() <= MOST_TELLING_BYTES;
            title(column).len() <= 6
                && title(column).iter().any(|word| wanted.contains(&&**word))
                && sheet.mostly(column, is_short)
        };
        let (ids, others): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|&it| has_word(it, &ID_WORDS));
        let mut names = Vec::from_iter(others.into_iter().filter(|&it| has_word(it, &NAME_WORDS)));
        if let Some(whole) = sheet.column(&["name", "full name"]).filter(|it| names.contains(it)) {
            names = vec![whole];
        }
        let only =
            |columns: Vec<usize>| Some(columns).filter(|it| it.len() == 1).unwrap_or_default();
        let name =
            Some(split_name(sheet)).filter(|parts| parts.len() == 2).unwrap_or_else(|| only(names));
        let who = Who { email: emails.first().copied(), id: only(ids).pop(), name };
        match who.email.is_some() || who.id.is_some() || !who.name.is_empty() {
            true => Ok(who),
            false => Err(ImportProblem::WhichIdField { titles: sheet.header.to_vec() }),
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

    /// The columns in which one student's responses should agree. An address is surely one
    /// student's, but two may share a name or a number, and differ only in their class.
    pub(super) fn telling_columns(&self, sheet: Sheet, answers: &[Vec<usize>]) -> Vec<usize> {
        let is_telling = |&column: &usize| match self.email {
            Some(_) => self.name.contains(&column) || self.id == Some(column),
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
