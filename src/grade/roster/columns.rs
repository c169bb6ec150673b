//! What an export's columns mean, and which of them gets the marks.

use std::ops::Range;

use super::maximum::{maximum_of, row_of_maximums};
use crate::grade::model::{Number, RosterProblem};
use crate::text::{name_key, quoted, word_keys};
use crate::unpack::Sheet;

#[derive(Debug)]
pub(crate) struct Columns {
    /// The first is the id that reports show.
    pub ids: Vec<usize>,
    /// Parts what the export writes before an id from the id itself.
    pub split_id: fn(&str) -> (&str, &str),
    /// These are found by what they hold, in every format.
    pub emails: Vec<usize>,
    /// Joined by spaces.
    pub name: Vec<usize>,
    pub group: Option<usize>,
    /// The column that tells of drafts and lateness, and how to read it.
    pub status: Option<(usize, ReadStanding)>,
    /// How many rows of settings stand above the students.
    pub heading_rows: usize,
    /// The name of a student whom the LMS makes up.
    pub nobody: Option<&'static str>,
    /// Whether a row with no id is a setting rather than a student.
    pub needs_id: bool,
    pub grades: Vec<GradeColumn>,
    /// Assignments and totals, ascending. Uploading stale ones would undo the teacher's work.
    pub left_out: Vec<usize>,
    /// Whether the LMS clears a mark that is empty in an upload.
    pub takes_only_changed_rows: bool,
    pub comments_are_html: bool,
}

type ReadStanding = fn(&str) -> Standing;

/// What an export says of a student's submission.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub has_sent: bool,
    pub is_draft: bool,
    pub has_extension: bool,
    pub is_late: Option<bool>,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns {
            ids: Vec::new(),
            split_id: |id| ("", id),
            emails: Vec::new(),
            name: Vec::new(),
            status: None,
            heading_rows: 0,
            nobody: None,
            takes_only_changed_rows: false,
            group: None,
            needs_id: false,
            grades: Vec::new(),
            left_out: Vec::new(),
            comments_are_html: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct GradeColumn {
    /// The column itself, then those that belong with it.
    pub kept: Range<usize>,
    /// As it is written.
    pub maximum: Option<String>,
    /// Whether the LMS skips a mark above that.
    pub refuses_more: bool,
    pub is_scale: bool,
    pub feedback: Option<usize>,
    /// Whether it may be taken without being named.
    pub is_likely: bool,
    /// Whether only its cells, and not its title, say that it may hold marks.
    pub is_a_guess: bool,
}

impl GradeColumn {
    pub(crate) fn at(index: usize) -> GradeColumn {
        GradeColumn {
            kept: index..index + 1,
            maximum: None,
            refuses_more: false,
            is_scale: false,
            feedback: None,
            is_likely: true,
            is_a_guess: false,
        }
    }

    pub(super) fn index(&self) -> usize {
        self.kept.start
    }
}

impl Columns {
    /// Any table with a column of names, ids or email addresses.
    pub(super) fn of_plain_list(sheet: Sheet) -> Option<Columns> {
        let id_titles = ["id", "student id", "student_id", "username", "sid", "github_username"];
        let has_email =
            sheet.column(&["email", "e-mail", "email address", "e-mail address"]).is_some();
        let ids = Vec::from_iter(id_titles.into_iter().filter_map(|title| sheet.column(&[title])));
        let name = sheet.column(&["name", "full name", "student name", "student"]);
        let parts = split_name(sheet);
        let name = name.filter(|name| !parts.contains(name)).map_or(parts, |name| vec![name]);
        if ids.is_empty() && name.is_empty() && !has_email {
            return None;
        }
        let feedback = sheet.column(&["feedback", "comments"]);
        let known = sheet.column(&["score", "grade", "mark", "points"]);
        let could_hold_marks = |index: usize| {
            let mut cells = sheet
                .rows
                .iter()
                .map(|row| row.text(index))
                .filter(|cell| !cell.is_empty())
                .peekable();
            cells.peek().is_none()
                || cells.any(|cell| Number::read(&cell).is_some() || cell == "EX")
        };
        let is_other = |index: &usize| {
            !ids.contains(index) && !name.contains(index) && feedback != Some(*index)
        };
        let maximums = row_of_maximums(sheet, &name);
        let grade = |index| {
            let is_likely = known.map_or_else(
                || could_hold_marks(index) && !is_about_the_student(&sheet.header[index]),
                |known| known == index,
            );
            GradeColumn {
                maximum: maximum_of(index, sheet, maximums),
                feedback,
                is_likely,
                is_a_guess: known.is_none(),
                ..GradeColumn::at(index)
            }
        };
        let titled = sheet.columns_where(|title| !title.is_empty());
        let grades = titled.into_iter().filter(is_other).map(grade).collect();
        Some(Columns { ids, name, grades, ..Columns::default() })
    }

    /// The column that `wanted` names, or the only likely one. `Ok(None)` means there is none.
    pub(super) fn choose(
        &self,
        header: &[String],
        wanted: Option<&str>,
    ) -> Result<Option<GradeColumn>, RosterProblem> {
        let title = |column: &GradeColumn| header[column.index()].to_lowercase();
        let matching = |is_match: &dyn Fn(&GradeColumn) -> bool| -> Vec<&GradeColumn> {
            self.grades.iter().filter(|column| is_match(column)).collect()
        };
        let found = match wanted.map(|wanted| wanted.trim().to_lowercase()) {
            None => matching(&|column| column.is_likely),
            Some(wanted) => [
                matching(&|column| title(column) == wanted),
                matching(&|column| bare_title(&title(column)) == wanted),
                matching(&|column| title(column).contains(&wanted)),
            ]
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default(),
        };
        let titles = |columns: Vec<&GradeColumn>| {
            columns.into_iter().map(|column| header[column.index()].clone()).collect()
        };
        match (&found[..], wanted) {
            ([only], _) => Ok(Some((*only).clone())),
            ([], None) => Ok(None),
            ([], Some(_)) if self.grades.is_empty() => Err(RosterProblem::NoColumn),
            ([], Some(wanted)) => {
                let titles = titles(matching(&|_| true));
                Err(RosterProblem::NoSuchColumn { wanted: quoted(wanted), titles })
            }
            _ => Err(RosterProblem::SeveralColumns { titles: titles(found) }),
        }
    }
}

fn is_about_the_student(title: &str) -> bool {
    const WORDS: [&str; 13] = [
        "email", "mail", "notes", "age", "year", "class", "group", "section", "phone", "number",
        "id", "seat", "room",
    ];
    word_keys(title).iter().any(|word| WORDS.contains(&&**word))
}

/// The columns of the first and last name, where there are any.
pub(crate) fn split_name(sheet: Sheet) -> Vec<usize> {
    const FIRST: [&str; 8] = [
        "firstname",
        "givenname",
        "forename",
        "prénom",
        "prenom",
        "vorname",
        "voornaam",
        "yourfirstname",
    ];
    const LAST: [&str; 11] = [
        "lastname",
        "familyname",
        "surname",
        "lastinitial",
        "nachname",
        "apellido",
        "apellidos",
        "cognome",
        "achternaam",
        "sobrenome",
        "yourlastname",
    ];
    let column =
        |titles: &[&str]| sheet.header.iter().position(|it| titles.contains(&&*name_key(it)));
    // Beside one part, `Name` is the other, unless it holds both.
    let other = |part: usize| {
        let holds_part = |name: &usize| {
            sheet.rows.iter().take(100).all(|row| row.text(*name).contains(&row.text(part)))
        };
        column(&["name", "nom", "nombre", "nome", "naam"]).filter(|name| !holds_part(name))
    };
    let parts = match (column(&FIRST), column(&LAST)) {
        (Some(first), None) => [Some(first), other(first)],
        (None, Some(last)) => [other(last), Some(last)],
        (first, last) => [first, last],
    };
    parts.into_iter().flatten().collect()
}

/// A title without what the LMS adds, so that `Sudoku 1` is a whole match beside `Sudoku 10`.
fn bare_title(title: &str) -> &str {
    let ends = [title.find(" points grade"), title.rfind(" ["), title.rfind(" (")];
    &title[..ends.into_iter().flatten().next().unwrap_or(title.len())]
}
