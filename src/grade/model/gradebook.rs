//! The teacher's export, with all that is needed to hand it back filled in.

use crate::unpack::{Dialect, Row};

#[derive(Debug)]
pub(crate) struct Gradebook {
    pub dialect: Dialect,
    pub header: Row,
    pub rows: Vec<Row>,
    pub mark_column: usize,
    pub comment_column: Option<usize>,
    /// Other assignments and totals, ascending. Uploading stale ones would undo the teacher's work.
    pub left_out: Vec<usize>,
    pub has_decimal_comma: bool,
    pub comments_are_html: bool,
    /// Whether a number that is there already gives way to ours.
    pub overwrites: bool,
}
