//! One self-contained page. The template escapes all text, and the script only moves elements.

mod board;
mod gallery;

use std::io::{self, Write};

use askama::Template;

use super::drawing::{advice, drawn, reasons};
use crate::sudoku::{BLANK, Change, Explanation};
use crate::text::joined;

pub(super) use board::{Board, Heat};
pub(crate) use gallery::{Gallery, Room};

pub(super) const FIRST_LINES: &str = "<!DOCTYPE html><!-- sudoku-check report -->";
/// How many failures are drawn, and how many valid grids.
pub(super) const MOST_DRAWN: usize = 2_000;
pub(super) const MOST_NEEDING_A_LOOK: usize = 12;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/html/askama.toml")]
pub(super) struct Page {
    pub title: String,
    /// A class's page has marks; a plain run's has only verdicts.
    pub is_class: bool,
    /// Each figure's value and what it counts.
    pub figures: Vec<(String, String)>,
    pub notices: Vec<String>,
    pub spread: Vec<Bar>,
    pub boards: Vec<Board>,
    pub rows: Vec<Row>,
}

pub(super) struct Bar {
    pub label: String,
    pub count: u64,
}

#[derive(Default)]
pub(super) struct Row {
    pub name: String,
    /// A student's id, or a grid's line.
    pub id: String,
    pub status: &'static str,
    pub score: String,
    pub is_late: bool,
    pub problems: String,
    pub review: String,
    /// Shown when the row is opened.
    pub remarks: Vec<String>,
    pub drawings: Vec<Drawing>,
}

/// One answer, for the script to lay over its board.
pub(super) struct Drawing {
    board: usize,
    /// Separated by spaces, in reading order.
    values: String,
    /// A digit for each cell: 1 for a given, plus 2 for a clash.
    marks: String,
    /// `position=number` for each cell to change.
    changes: String,
    sentences: Vec<String>,
}

impl Drawing {
    /// `fix` is as in an `Outcome`.
    pub(super) fn new(board: usize, of: &Explanation, fix: Option<Option<&[Change]>>) -> Drawing {
        let cells = of.givens.values().iter().zip(of.clashes());
        let mark = |(&given, clashes): (&u8, u8)| u8::from(given != BLANK) + 2 * clashes.min(1);
        let changes = fix.flatten().unwrap_or_default().iter();
        let change =
            |fix: &Change| format!("{}={}", of.grid.shape().index_of(fix.cell), fix.number);
        Drawing {
            board,
            values: joined(of.grid.values().iter().map(|&number| drawn(number)), " "),
            marks: cells.map(|cell| char::from(b'0' + mark(cell))).collect(),
            changes: joined(changes.map(change), " "),
            sentences: reasons(of)
                .chain(fix.into_iter().flat_map(|f| advice(&of.grid, f)))
                .collect(),
        }
    }
}

impl Page {
    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        self.write_into(&mut out)?;
        out.flush()
    }

    fn needing_a_look(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows.iter().enumerate().filter(|(_, row)| !row.review.is_empty())
    }

    fn statuses(&self) -> Vec<&'static str> {
        let mut statuses = Vec::from_iter(self.rows.iter().map(|row| row.status));
        statuses.sort_unstable();
        statuses.dedup();
        statuses
    }

    /// A bar's length, where the longest is 100.
    fn length_of(&self, bar: &Bar) -> u64 {
        100 * bar.count / self.spread.iter().map(|bar| bar.count).max().unwrap_or(0).max(1)
    }
}
