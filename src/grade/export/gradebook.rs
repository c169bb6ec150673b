//! The roster written back with one column filled. An upload must never undo a teacher's work.

use std::collections::HashMap;

use crate::grade::model::{Gradebook, Points, Review, Student, number};
use crate::text::shortened;

/// What becomes of the cell for one student's mark.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Filled,
    AlreadyRight,
    Replaced,
    Kept,
}

fn fate(there: &str, score: Points, gradebook: &Gradebook) -> Fate {
    match number(there) {
        _ if there.is_empty() || there.eq_ignore_ascii_case("Needs Grading") => Fate::Filled,
        Some(mark) if mark == score.as_f64() => Fate::AlreadyRight,
        Some(_) if gradebook.overwrites => Fate::Replaced,
        _ => Fate::Kept,
    }
}

/// Tells the teacher of each mark that differs from one that is there already.
pub(crate) fn review_differing_marks(gradebook: &Gradebook, students: &mut [Student]) {
    for student in students {
        let (Some(row), Some(score)) = (student.roster_row, student.score) else { continue };
        let there = gradebook.rows[row].text(gradebook.mark_column);
        let fate = fate(&there, score, gradebook);
        // A student who is excused and sent nothing needs no look.
        let is_excused = student.status.is_none() && number(&there).is_none();
        if matches!(fate, Fate::Replaced | Fate::Kept) && !is_excused {
            let (mark, is_replaced) = (shortened(&there, 20), fate == Fate::Replaced);
            student.reviews.push(Review::MarkDiffers { mark, is_replaced });
        }
    }
}

pub(crate) fn filled_gradebook(
    gradebook: &Gradebook,
    students: &[Student],
    comment: impl Fn(&Student) -> String,
) -> Vec<u8> {
    let mut edits = Edits::new();
    for student in students {
        let Some(row) = student.roster_row else { continue };
        let (cells, column) = (&gradebook.rows[row], gradebook.mark_column);
        if let Some(score) = student.score
            && let Fate::Filled | Fate::Replaced = fate(&cells.text(column), score, gradebook)
        {
            edits.insert((row, column), score.written(gradebook.has_decimal_comma));
        }
        if let Some(column) = gradebook.comment_column
            && cells.text(column).is_empty()
        {
            edits.insert((row, column), escaped(comment(student), gradebook));
        }
    }
    write(gradebook, &edits)
}

/// New cell contents, by row and column.
type Edits = HashMap<(usize, usize), String>;

fn escaped(comment: String, gradebook: &Gradebook) -> String {
    let Ok(html) = askama::filters::escape(&comment, askama::filters::Html);
    if gradebook.comments_are_html { html.to_string() } else { comment }
}

fn write(gradebook: &Gradebook, edits: &Edits) -> Vec<u8> {
    let editable = [Some(gradebook.mark_column), gradebook.comment_column];
    let rows = gradebook.rows.iter().enumerate().map(|(index, row)| (Some(index), row));
    gradebook.dialect.write([(None, &gradebook.header)].into_iter().chain(rows).map(
        |(index, row)| {
            let edit = |column| edits.get(&(index?, column)).map(String::as_bytes);
            // A short row grows only as far as its last new cell.
            let edited = editable.into_iter().flatten().filter(|&column| edit(column).is_some());
            let width = edited.map(|column| column + 1).fold(row.len(), usize::max);
            let kept =
                (0..width).filter(|column| gradebook.left_out.binary_search(column).is_err());
            kept.map(|column| edit(column).unwrap_or(row.bytes(column))).collect()
        },
    ))
}
