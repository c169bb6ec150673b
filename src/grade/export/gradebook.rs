//! The roster written back with one column filled. An upload must never undo a teacher's work.

use std::collections::HashMap;

use super::letter_file::escaped;
use crate::grade::model::{
    Gradebook, Notice, Number, Points, Review, RosterProblem, Student, after_new_attempt,
};
use crate::text::quoted;
use crate::text::{shortened, starts_as_a_formula};

/// What becomes of the cell for one student's mark.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Filled,
    AlreadyRight,
    Replaced,
    Kept,
}

/// The mark in a row, which is empty if there is none.
fn mark_in(row: usize, gradebook: &Gradebook) -> String {
    let there = gradebook.rows[row].text(gradebook.mark_column);
    after_new_attempt(&there).unwrap_or(&there).to_owned()
}

fn fate(row: usize, score: Points, gradebook: &Gradebook) -> Fate {
    let there = mark_in(row, gradebook);
    match Number::read(&there) {
        Some(mark) if mark.value == score.as_f64() => Fate::AlreadyRight,
        _ if gradebook.locked_rows.binary_search(&row).is_ok() => Fate::Kept,
        _ if there.is_empty() => Fate::Filled,
        Some(_) if gradebook.overwrites => Fate::Replaced,
        _ => Fate::Kept,
    }
}

/// Tells the teacher of each mark that differs from one that is there already. The student is
/// told the one that is kept.
pub(crate) fn compare_marks(gradebook: &Gradebook, students: &mut [Student]) {
    for student in students {
        let Some(row) = student.roster_row else { continue };
        let there = mark_in(row, gradebook);
        let fate = student.score.map(|score| fate(row, score, gradebook));
        let mark = shortened(&there, 20);
        if !there.is_empty() && matches!(fate, None | Some(Fate::Kept)) {
            student.kept_mark = Some((mark.clone(), gradebook.maximum));
        }
        if fate == Some(Fate::Kept) && gradebook.locked_rows.binary_search(&row).is_ok() {
            student.reviews.push(Review::MarkLocked);
        } else if matches!(fate, Some(Fate::Replaced | Fate::Kept)) && !student.is_excused() {
            let is_replaced = fate == Some(Fate::Replaced);
            student.reviews.push(Review::MarkDiffers { mark, is_replaced });
        }
    }
}

/// What the teacher must hear of before she uploads marks out of `points`.
pub(crate) fn vet(
    gradebook: &Gradebook,
    students: &mut [Student],
    points: Points,
    has_groups: bool,
) -> Result<Vec<Notice>, RosterProblem> {
    let most = students.iter().filter_map(|student| student.roster_row.and(student.score)).max();
    if let Some((most, maximum)) = most.zip(gradebook.maximum)
        && most > maximum
        && gradebook.refuses_more
    {
        return Err(RosterProblem::PastMaximum { points: most, maximum });
    }
    for student in students.iter_mut().filter(|student| has_groups && student.files.is_empty()) {
        let has_a_mark = student.score.is_some() || student.kept_mark.is_some();
        student.reviews.extend(has_a_mark.then_some(Review::MarkInAGroup));
    }
    let other_maximum = gradebook.maximum.filter(|&maximum| maximum != points);
    let other_maximum = other_maximum.map(|maximum| Notice::OtherMaximum { points, maximum });
    // "Out of" has a word in every language, but the number looks the same in all.
    let title = gradebook.header.text(gradebook.mark_column);
    let last_number = title.split(|c: char| !c.is_ascii_digit()).rfind(|it| !it.is_empty());
    let may_differ = gradebook.maximum.is_none()
        && last_number.is_some_and(|it| it.parse().ok() != Some(points));
    let in_title = may_differ.then(|| Notice::NumberInTitle { points, title: quoted(&title) });
    let guessed = gradebook.guessed_title.clone().map(Notice::GuessedColumn);
    let is_not_carried = |student: &&Student| {
        let is_kept =
            |score| student.roster_row.is_none_or(|row| fate(row, score, gradebook) == Fate::Kept);
        student.score.is_some_and(is_kept) && !student.is_excused()
    };
    let names = Vec::from_iter(students.iter().filter(is_not_carried).map(|it| it.name.clone()));
    let not_carried = (!names.is_empty()).then_some(Notice::NotCarried(names));
    Ok(other_maximum.into_iter().chain(in_title).chain(guessed).chain(not_carried).collect())
}

/// The roster, and what we write into it.
pub(crate) struct Filled<'a> {
    pub(super) gradebook: &'a Gradebook,
    /// New cell contents, by row and column.
    edits: HashMap<(usize, usize), String>,
}

impl<'a> Filled<'a> {
    pub(crate) fn new(
        gradebook: &'a Gradebook,
        students: &[Student],
        comment: impl Fn(&Student) -> String,
    ) -> Filled<'a> {
        let mut edits = HashMap::new();
        for student in students {
            let Some(row) = student.roster_row else { continue };
            let (cells, column) = (&gradebook.rows[row], gradebook.mark_column);
            if let Some(score) = student.score
                && let Fate::Filled | Fate::Replaced = fate(row, score, gradebook)
            {
                edits.insert((row, column), score.written(gradebook.has_decimal_comma));
            }
            if let Some(column) = gradebook.comment_column
                && cells.text(column).is_empty()
                && let comment = comment(student)
                && !comment.is_empty()
            {
                edits.insert((row, column), harmless_comment(comment, gradebook));
            }
        }
        Filled { gradebook, edits }
    }

    /// Trimmed, and whether or not its row is written.
    pub(super) fn text(&self, row: usize, column: usize) -> String {
        match self.edits.get(&(row, column)) {
            Some(edit) => edit.trim().to_owned(),
            None => self.gradebook.rows[row].text(column),
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let Filled { gradebook, edits } = self;
        let editable = [Some(gradebook.mark_column), gradebook.comment_column];
        let is_kept = |&(index, _): &(usize, _)| {
            gradebook.rows_always_kept.is_none_or(|rows| index < rows)
                || edits.contains_key(&(index, gradebook.mark_column))
        };
        let rows = gradebook
            .rows
            .iter()
            .enumerate()
            .filter(is_kept)
            .map(|(index, row)| (Some(index), row));
        gradebook.dialect.write([(None, &gradebook.header)].into_iter().chain(rows).map(
            |(index, row)| {
                let edit = |column| edits.get(&(index?, column)).map(String::as_bytes);
                // A short row grows only as far as its last new cell.
                let edited =
                    editable.into_iter().flatten().filter(|&column| edit(column).is_some());
                let width = edited.map(|column| column + 1).fold(row.len(), usize::max);
                let kept = gradebook.written_columns(width);
                kept.map(|column| edit(column).unwrap_or(row.bytes(column))).collect()
            },
        ))
    }
}

/// A comment may start with a file's name. Its student will read it, so it gets a space and no `'`.
fn harmless_comment(comment: String, gradebook: &Gradebook) -> String {
    let space = if starts_as_a_formula(comment.as_bytes()) { " " } else { "" };
    let comment = if gradebook.comments_are_html { escaped(&comment) } else { comment };
    format!("{space}{comment}")
}
