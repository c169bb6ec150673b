//! What an export's columns mean, and which of them gets the marks.

use std::ops::Range;

use super::Sheet;
use crate::grade::model::{RosterProblem, number};
use crate::text::quoted;

#[derive(Debug)]
pub(crate) struct Columns {
    /// The first is the id that reports show.
    pub ids: Vec<usize>,
    /// Parts what the export writes before an id from the id itself.
    pub split_id: fn(&str) -> (&str, &str),
    /// Joined by spaces.
    pub name: Vec<usize>,
    pub group: Option<usize>,
    /// Whether a row with no id is a setting rather than a student.
    pub needs_id: bool,
    pub grades: Vec<GradeColumn>,
    /// Assignments and totals, ascending. Uploading stale ones would undo the teacher's work.
    pub left_out: Vec<usize>,
    pub comments_are_html: bool,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns {
            ids: Vec::new(),
            split_id: |id| ("", id),
            name: Vec::new(),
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
    pub maximum: Option<String>,
    pub feedback: Option<usize>,
    /// Whether it may be taken without being named.
    pub is_likely: bool,
}

impl GradeColumn {
    pub(crate) fn at(index: usize) -> GradeColumn {
        GradeColumn { kept: index..index + 1, maximum: None, feedback: None, is_likely: true }
    }

    pub(super) fn index(&self) -> usize {
        self.kept.start
    }
}

impl Columns {
    /// Any CSV with a `name` or an `id` column.
    pub(super) fn of_plain_list(sheet: Sheet) -> Option<Columns> {
        let id_titles = ["id", "student id", "student_id", "username"];
        let ids = Vec::from_iter(id_titles.into_iter().filter_map(|title| sheet.column(&[title])));
        let name = sheet.column(&["name", "full name", "student name", "student"]);
        let name = name.map_or_else(|| sheet.split_name(), |name| vec![name]);
        let feedback = sheet.column(&["feedback", "comments"]);
        let known = sheet.column(&["score", "grade", "mark", "points"]);
        let could_hold_marks = |index: usize| {
            let mut cells = sheet
                .rows
                .iter()
                .map(|row| row.text(index))
                .filter(|cell| !cell.is_empty())
                .peekable();
            cells.peek().is_none() || cells.any(|cell| number(&cell).is_some() || cell == "EX")
        };
        let is_other = |index: &usize| {
            !ids.contains(index) && !name.contains(index) && feedback != Some(*index)
        };
        let grade = |index| {
            let is_likely = known.map_or_else(|| could_hold_marks(index), |known| known == index);
            GradeColumn { feedback, is_likely, ..GradeColumn::at(index) }
        };
        let titled = sheet.columns_where(|title| !title.is_empty());
        let grades = titled.into_iter().filter(is_other).map(grade).collect();
        (!ids.is_empty() || !name.is_empty()).then(|| Columns {
            ids,
            name,
            grades,
            ..Columns::default()
        })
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

/// A title without what the LMS adds, so that `Sudoku 1` is a whole match beside `Sudoku 10`.
fn bare_title(title: &str) -> &str {
    let ends = [title.find(" points grade"), title.rfind(" ["), title.rfind(" (")];
    &title[..ends.into_iter().flatten().next().unwrap_or(title.len())]
}
