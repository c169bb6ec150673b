//! What an export's columns mean, and which of them gets the marks.

use std::ops::Range;

use super::maximum::{maximum_of, row_of_maximums};
use crate::grade::list::about_levels;
use crate::grade::model::{ListedStatus, Number, Review, RosterProblem};
use crate::text::{is_email, quoted, shortened, word_keys};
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
    /// One for each row, where the list has any.
    pub statuses: Vec<ListedStatus>,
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

impl Default for Columns {
    fn default() -> Columns {
        Columns {
            ids: Vec::new(),
            split_id: |id| ("", id),
            emails: Vec::new(),
            name: Vec::new(),
            statuses: Vec::new(),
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
    /// Why it can take no marks.
    pub refusal: Option<RosterProblem>,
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
            refusal: None,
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
    pub(crate) fn of_own_list(sheet: Sheet, name: Vec<usize>, ids: Vec<usize>) -> Columns {
        let (feedback, status) =
            (sheet.column(&["feedback", "comments"]), sheet.column(&["status"]));
        let levels = about_levels(sheet);
        let known = sheet.column(&["score", "grade", "mark", "points"]);
        let could_hold_marks = |index: usize| {
            let cells = sheet.rows.iter().map(|row| row.text(index));
            let mut cells = cells.filter(|cell| !cell.is_empty()).peekable();
            let is_a_mark = |cell: String| Number::read(&cell).is_some() || cell == "EX";
            // Before the names stands a count of the rows, or a class.
            name.iter().all(|&name| name < index)
                && !levels.contains(&index)
                && (cells.peek().is_none() || cells.any(is_a_mark))
        };
        let is_other = |index: &usize| {
            !ids.contains(index)
                && !name.contains(index)
                && ![feedback, status].contains(&Some(*index))
        };
        let grade = |index| {
            let is_likely = known.map_or_else(
                || could_hold_marks(index) && !is_about_the_student(&sheet.header[index]),
                |known| known == index,
            );
            GradeColumn {
                maximum: maximum_of(index, sheet),
                feedback,
                is_likely,
                is_a_guess: known.is_none(),
                ..GradeColumn::at(index)
            }
        };
        let titled = sheet.columns_where(|title| !title.is_empty());
        let grades = titled.into_iter().filter(is_other).map(grade).collect();
        // Under any title, words that only some rows have may say why nothing was handed in.
        let has_words = |cell: &String| cell.contains(char::is_alphabetic) && !is_email(cell);
        let is_for_remarks = |&column: &usize| {
            let cells = sheet.rows.iter().map(|row| row.text(column));
            !name.contains(&column)
                && !ids.contains(&column)
                && !levels.contains(&column)
                && 2 * cells.filter(has_words).count() <= sheet.rows.len()
        };
        let remarks = Vec::from_iter((0..sheet.header.len()).filter(is_for_remarks));
        let statuses = sheet.rows.iter().map(|row| {
            let remarks = remarks.iter().map(|&column| row.text(column)).filter(has_words);
            let text =
                status.map(|it| row.text(it)).into_iter().chain(remarks).find(|it| !it.is_empty());
            let doubt = text.map(|text| Review::ZeroDespiteStatus { status: shortened(&text, 80) });
            ListedStatus { against_a_zero: doubt, ..ListedStatus::default() }
        });
        let statuses = statuses.collect();
        let heading_rows = usize::from(row_of_maximums(sheet).is_some());
        Columns { ids, name, grades, statuses, heading_rows, ..Columns::default() }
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
                matching(&|column| has_part(&title(column), &wanted)),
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

/// `Sudoku 1` is no part of `Sudoku 12`.
fn has_part(title: &str, part: &str) -> bool {
    let cuts_a_number = |at: usize| {
        title[..at].ends_with(char::is_numeric) && title[at..].starts_with(char::is_numeric)
    };
    title.match_indices(part).any(|(at, _)| !cuts_a_number(at) && !cuts_a_number(at + part.len()))
}

fn is_about_the_student(title: &str) -> bool {
    const WORDS: [&str; 13] = [
        "email", "mail", "notes", "age", "year", "class", "group", "section", "phone", "number",
        "id", "seat", "room",
    ];
    word_keys(title).iter().any(|word| WORDS.contains(&&**word))
}

/// A title without what the LMS adds, so that `Sudoku 1` is a whole match beside `Sudoku 10`.
fn bare_title(title: &str) -> &str {
    let ends = [title.find(" points grade"), title.rfind(" ["), title.rfind(" (")];
    &title[..ends.into_iter().flatten().next().unwrap_or(title.len())]
}
