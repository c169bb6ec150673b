//! What the page's template is filled with.

use std::io::{self, Write};

use askama::Template;

use super::Board;
use crate::judge::Fix;
use crate::report::drawing::{advise, drawn};
use crate::sudoku::{BLANK, Change, Explanation, written};
use crate::text::joined;

const FIRST_LINES: &str = "<!DOCTYPE html><!-- sudoku-check report -->";
/// How many failures are drawn, and how many valid grids.
pub(crate) const MOST_DRAWN: usize = 2_000;
const MOST_NEEDING_A_LOOK: usize = 12;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/html/askama.toml")]
pub(crate) struct Page<'a> {
    pub title: String,
    /// A class's page has marks; a plain run's has only verdicts.
    pub is_class: bool,
    /// Each figure's value and what it counts.
    pub figures: Vec<(String, String)>,
    pub notices: Vec<String>,
    pub spread: Vec<Bar>,
    pub boards: Vec<Board>,
    pub rows: &'a [Row],
}

pub(crate) struct Bar {
    pub label: String,
    pub count: u64,
}

#[derive(Default)]
pub(crate) struct Row {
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
pub(crate) struct Drawing {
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
    pub(crate) fn new(board: usize, of: &Explanation, fix: &Fix) -> Drawing {
        let cells = of.givens.values().iter().zip(of.clashes());
        let mark = |(&given, &clashes): (&u8, &u8)| u8::from(given != BLANK) + 2 * clashes.min(1);
        let changes = fix.changes().unwrap_or_default().iter();
        let change =
            |fix: &Change| format!("{}={}", of.grid.shape().index_of(fix.cell), fix.number);
        let sentences = written(|out| {
            of.write_reasons(out);
            advise(&of.grid, fix, out);
        });
        Drawing {
            board,
            values: joined(of.grid.values().iter().map(|&number| drawn(number)), " "),
            marks: cells.map(|cell| char::from(b'0' + mark(cell))).collect(),
            changes: joined(changes.map(change), " "),
            sentences: sentences.lines().map(str::to_owned).collect(),
        }
    }
}

impl Page<'_> {
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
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
