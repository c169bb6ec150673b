//! What the page's template is filled with.

use std::io::{self, Write};

use askama::Template;

use super::{Board, Drawing, UnsureCell, UnsureGroup};
use crate::messages::{Audience, Message, Value, say};
use crate::report::drawing::legend;
use crate::report::wording::{status_label, status_word};
use crate::sudoku::Status;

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
    pub figures: Vec<(Value, Message)>,
    pub notices: Vec<String>,
    pub lessons: Vec<Lesson>,
    pub spread: Vec<Bar>,
    pub boards: Vec<Board>,
    pub rows: &'a [Row],
    /// How many need a look, whether or not they have a row.
    pub needing_a_look: u64,
    pub sharers: Vec<Sharers>,
    pub unsure_groups: Vec<UnsureGroup<'a>>,
    pub audience: Audience,
}

/// Something to teach, and who needs it.
pub(crate) struct Lesson {
    pub finding: Message,
    pub names: Value,
}

/// Those who handed in the same wrong grid.
pub(crate) struct Sharers {
    pub number: usize,
    pub names: Value,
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
    /// There is none for a student who is missing.
    pub status: Option<Status>,
    pub score: String,
    pub is_late: bool,
    pub is_corrected: bool,
    pub problems: String,
    pub review: String,
    /// Shown when the row is opened.
    pub remarks: Vec<String>,
    /// What their program did.
    pub transcript: String,
    /// The name and the text of each of its files.
    pub sources: Vec<(String, String)>,
    pub drawings: Vec<Drawing>,
    pub unsure: Vec<UnsureCell>,
    /// Their paper, straightened, as JPEGs in base 64.
    pub pages: Vec<String>,
}

impl Page<'_> {
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        self.write_into(&mut out)?;
        out.flush()
    }

    fn text(&self, words: impl Into<Value>) -> String {
        self.audience.language.shown(words)
    }

    fn status(&self, status: Option<Status>) -> String {
        self.text(status_label(status, self.audience))
    }

    /// How a doubtful cell is named. Only the command takes corrections that are typed so.
    fn place_of(&self, cell: &UnsureCell) -> String {
        if self.audience.is_plain() { self.text(cell.cell) } else { cell.correction.clone() }
    }

    /// A board's own heading, where there are several.
    fn titled(&self, heading: Message, board: &Board) -> String {
        match &*board.title {
            "" => self.text(heading),
            title => self.text(Message::from(Value::from(title)).labelled(Some(heading))),
        }
    }

    fn rows_needing_a_look(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows.iter().enumerate().filter(|(_, row)| !row.review.is_empty())
    }

    fn statuses(&self) -> Vec<Option<Status>> {
        let mut statuses = Vec::from_iter(self.rows.iter().map(|row| row.status));
        statuses.sort_unstable_by_key(|&it| status_word(it));
        statuses.dedup();
        statuses
    }

    /// A bar's length, where the longest is 100.
    fn length_of(&self, bar: &Bar) -> u64 {
        100 * bar.count / self.spread.iter().map(|bar| bar.count).max().unwrap_or(0).max(1)
    }
}
