//! The teacher's export, with all that is needed to hand it back filled in.

use super::Points;
use crate::text::Quoted;
use crate::unpack::{Dialect, Row};

#[derive(Debug)]
pub(crate) struct Gradebook {
    pub dialect: Dialect,
    pub header: Row,
    pub rows: Vec<Row>,
    /// The title of the marks' column, if that was only the likeliest.
    pub guessed_title: Option<Quoted>,
    pub maximum: Option<Points>,
    /// Those with a student's ids and name.
    pub person_columns: Vec<usize>,
    pub mark_column: usize,
    pub comment_column: Option<usize>,
    /// Other assignments and totals, ascending. Uploading stale ones would undo the teacher's work.
    pub left_out: Vec<usize>,
    /// Where a row that we leave as it is would undo newer marks: how many rows stand above the
    /// students'. Below them, only changed rows are written.
    pub rows_always_kept: Option<usize>,
    /// Those whose mark the LMS will not let be changed, ascending.
    pub locked_rows: Vec<usize>,
    /// Whether the LMS skips a mark above the maximum.
    pub refuses_more: bool,
    pub has_decimal_comma: bool,
    pub comments_are_html: bool,
    /// Whether a number that is there already gives way to ours.
    pub overwrites: bool,
}

impl Gradebook {
    /// Of the first `width` columns, those that are not left out.
    pub(crate) fn written_columns(&self, width: usize) -> impl Iterator<Item = usize> {
        (0..width).filter(|column| self.left_out.binary_search(column).is_err())
    }
}

/// The old mark, which may be empty, if a cell is Blackboard's word for an attempt that has none yet.
pub(crate) fn after_new_attempt(cell: &str) -> Option<&str> {
    let (words, old_mark) = cell.split_once('(').unwrap_or((cell, ""));
    let is_new =
        ["Needs Grading", "Needs Marking"].iter().any(|it| it.eq_ignore_ascii_case(words.trim()));
    is_new.then(|| old_mark.trim_end_matches(')').trim())
}
