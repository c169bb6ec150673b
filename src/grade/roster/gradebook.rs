//! The roster written back with one column filled. An upload must never undo a teacher's work.

use std::collections::HashMap;

use super::{GradeColumn, Roster};
use crate::grade::points::number;
use crate::grade::student::Student;
use crate::text::shortened;

/// New cell contents, by row and column.
type Edits = HashMap<(usize, usize), String>;

impl Roster {
    /// Fills in the marks, and tells the teacher of each that differs from one already there.
    /// There is no gradebook where no column was chosen.
    pub(in crate::grade) fn fill(
        &self,
        students: &mut [Student],
        overwrites: bool,
    ) -> Option<Vec<u8>> {
        let grade = self.grade.as_ref()?;
        let has_decimal_comma = self.has_decimal_comma(grade);
        let mut edits = Edits::new();
        for student in students {
            let Some(line) = student.roster_line.map(|line| &self.lines[line]) else { continue };
            if let Some(score) = student.score {
                let there = self.cell(line, grade.index());
                let is_free = there.is_empty() || there.eq_ignore_ascii_case("Needs Grading");
                let is_same = number(&there) == Some(score.as_f64());
                let is_replaced = overwrites && number(&there).is_some() && !is_same;
                if is_free || is_replaced {
                    edits.insert((line.row, grade.index()), score.written(has_decimal_comma));
                }
                // A student who is excused and sent nothing needs no look.
                if !is_free && !is_same && (student.status.is_some() || number(&there).is_some()) {
                    let fate = if is_replaced { "is replaced" } else { "is kept" };
                    let there = shortened(&there, 20);
                    student
                        .review
                        .push(format!("the gradebook's mark, {there}, differs and {fate}"));
                }
            }
            if let Some(column) =
                grade.feedback.filter(|&column| self.cell(line, column).is_empty())
            {
                edits.insert((line.row, column), self.comment(&student.problems));
            }
        }
        Some(self.write(grade, &edits))
    }

    fn comment(&self, text: &str) -> String {
        let escaped = askama::filters::escape(text, askama::filters::Html).ok();
        escaped
            .filter(|_| self.columns.comments_are_html)
            .map_or(text.to_owned(), |html| html.to_string())
    }

    /// Follows the export's own numbers; with none to go by, `;` means decimal commas.
    fn has_decimal_comma(&self, grade: &GradeColumn) -> bool {
        let cells = self
            .columns
            .grades
            .iter()
            .flat_map(|column| self.rows.iter().map(|row| row.text(column.index())));
        let mut numbers =
            grade.maximum.clone().into_iter().chain(cells).filter(|text| number(text).is_some());
        let fraction = numbers.find(|text| text.contains(['.', ',']));
        fraction.map_or(self.dialect.delimiter == b';', |text| text.contains(','))
    }

    fn write(&self, grade: &GradeColumn, edits: &Edits) -> Vec<u8> {
        let is_kept = |column: &usize| {
            grade.kept.contains(column) || self.columns.left_out.binary_search(column).is_err()
        };
        let numbered = self.rows.iter().enumerate().map(|(number, row)| (Some(number), row));
        self.dialect.write([(None, &self.header_row)].into_iter().chain(numbered).map(
            |(number, row)| {
                let edit = |column| edits.get(&(number?, column)).map(String::as_bytes);
                let last_edit = [Some(grade.index()), grade.feedback]
                    .into_iter()
                    .flatten()
                    .filter(|&c| edit(c).is_some())
                    .max();
                let width = row.0.len().max(last_edit.map_or(0, |column| column + 1));
                (0..width)
                    .filter(is_kept)
                    .map(|column| edit(column).or(row.0.get(column)).unwrap_or_default())
                    .collect()
            },
        ))
    }
}
