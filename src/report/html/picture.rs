//! One answer and what is said of it, for the page's script to lay over its board.

use super::board::area_name;
use crate::judge::Fix;
use crate::messages::Audience;
use crate::report::drawing::{blanks_in_words, drawn, remark_on, write_change};
use crate::report::linework::margin;
use crate::report::wording::{Step, hint_lines, place_name, reason_lines};
use crate::sudoku::logic::Hint;
use crate::sudoku::{BLANK, Cell, Change, Explanation, Place, written};
use crate::text::joined;

pub(crate) struct Drawing {
    pub(super) board: usize,
    /// Separated by spaces, in reading order.
    pub(super) values: String,
    /// A digit for each cell: 1 for a given, plus 2 for a clash, plus 4 if it is lit.
    pub(super) marks: String,
    /// `position=number` for each cell to change.
    pub(super) changes: String,
    pub(super) margin: isize,
    pub(super) sentences: Vec<Sentence>,
}

#[cfg_attr(feature = "app", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct Sentence {
    pub text: String,
    /// What it is about: the name of one of the board's areas, cells' positions, or nothing.
    pub lights: String,
}

impl Drawing {
    pub(crate) fn new(board: usize, of: &Explanation, fix: &Fix, audience: Audience) -> Drawing {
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
            sentences: sentences(of, fix, audience),
        }
    }

    pub(crate) fn with_hint(
        mut self,
        of: &Explanation,
        hint: Option<&Hint>,
        audience: Audience,
    ) -> Drawing {
        let line = |Step { message, cells }| Sentence {
            text: message.text(audience.language),
            lights: joined(cells.iter().map(|&cell| of.grid.shape().index_of(cell)), " "),
        };
        self.sentences.extend(hint.into_iter().flat_map(|it| hint_lines(it, audience)).map(line));
        self
    }
}

fn sentences(of: &Explanation, fix: &Fix, audience: Audience) -> Vec<Sentence> {
    let position = |cell: Cell| of.grid.shape().index_of(cell).to_string();
    let reasons = of.reasons().iter().zip(reason_lines(of, audience));
    let reasons = reasons.map(|(&(place, _), text)| Sentence {
        text,
        lights: if let Place::Given(cell) = place { position(cell) } else { area_name(place) },
    });
    let changes = fix.changes().unwrap_or_default().iter().map(|&change| Sentence {
        text: written(|out| write_change(change, of.grid[change.cell], audience, out)),
        lights: position(change.cell),
    });
    let remarks = blanks_in_words(of, audience).into_iter().chain(remark_on(fix, of, audience));
    let remarks = remarks.map(|text| Sentence { text, lights: String::new() });
    reasons.chain(changes).chain(remarks).collect()
}

/// The broken places, without their reasons.
pub(crate) fn brief_places(of: &Explanation, audience: Audience) -> String {
    let mut names = Vec::from_iter(of.reasons().iter().map(|it| place_name(it.0, of, audience)));
    names.dedup();
    joined(names, if audience.is_plain() { "; " } else { " " })
}
