//! One answer and what is said of it, for the page's script to lay over its board.

use super::board::area_name;
use crate::judge::Fix;
use crate::report::drawing::{blanks_in_words, drawn, remark_on, write_change};
use crate::report::linework::margin;
use crate::report::wording::hint_line;
use crate::sudoku::logic::Hint;
use crate::sudoku::{BLANK, Cell, Change, Explanation, Place, Wording, written};
use crate::text::joined;

pub(crate) struct Drawing {
    pub(super) board: usize,
    /// Separated by spaces, in reading order.
    pub(super) values: String,
    /// A digit for each cell: 1 for a given, plus 2 for a clash.
    pub(super) marks: String,
    /// `position=number` for each cell to change.
    pub(super) changes: String,
    pub(super) margin: isize,
    pub(super) sentences: Vec<Sentence>,
}

#[cfg_attr(feature = "app", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct Sentence {
    pub text: String,
    /// What it is about: the name of one of the board's areas, a cell's position, or nothing.
    pub lights: String,
}

impl Drawing {
    pub(crate) fn new(board: usize, of: &Explanation, fix: &Fix) -> Drawing {
        let cells = of.givens.values().iter().zip(of.clashes());
        let mark = |(&given, &clashes): (&u8, &u8)| u8::from(given != BLANK) + 2 * clashes.min(1);
        let changes = fix.changes().unwrap_or_default().iter();
        let change =
            |fix: &Change| format!("{}={}", of.grid.shape().index_of(fix.cell), fix.number);
        Drawing {
            board,
            values: joined(of.grid.values().iter().map(|&number| drawn(number)), " "),
            marks: cells.map(|cell| char::from(b'0' + mark(cell))).collect(),
            changes: joined(changes.map(change), " "),
            margin: margin(of.has_margin),
            sentences: sentences(of, fix),
        }
    }

    pub(crate) fn with_hint(mut self, of: &Explanation, hint: Option<&Hint>) -> Drawing {
        let line = |hint| Sentence { text: hint_line(hint, of.wording), lights: String::new() };
        self.sentences.extend(hint.map(line));
        self
    }
}

fn sentences(of: &Explanation, fix: &Fix) -> Vec<Sentence> {
    let position = |cell: Cell| of.grid.shape().index_of(cell).to_string();
    let reasons = of.reasons().map(|(place, reason)| Sentence {
        text: match of.wording {
            Wording::Technical => format!("{}: {reason}", name_of(place, of)),
            Wording::Plain => reason,
        },
        lights: if let Place::Given(cell) = place { position(cell) } else { area_name(place) },
    });
    let changes = fix.changes().unwrap_or_default().iter().map(|&change| Sentence {
        text: written(|out| write_change(change, of.grid[change.cell], of.wording, out)),
        lights: position(change.cell),
    });
    let remarks = blanks_in_words(of).into_iter().chain(remark_on(fix, of).map(str::to_owned));
    let remarks = remarks.map(|text| Sentence { text, lights: String::new() });
    reasons.chain(changes).chain(remarks).collect()
}

/// The broken places, without their reasons.
pub(crate) fn brief_places(of: &Explanation) -> String {
    let mut names = Vec::from_iter(of.reasons().map(|(place, _)| name_of(place, of)));
    names.dedup();
    joined(names, if of.wording == Wording::Plain { "; " } else { " " })
}

fn name_of(place: Place, of: &Explanation) -> String {
    match (of.wording, of.label(place)) {
        (Wording::Technical, Some(label)) => format!("{place} ({label})"),
        (Wording::Technical, None) => place.to_string(),
        (Wording::Plain, Some(label)) => format!("Cage {label}"),
        (Wording::Plain, None) => place.plain_name(),
    }
}
