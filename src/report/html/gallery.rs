//! The page for a plain run. It holds a bounded number of rows, however long the run.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Bar, Board, Drawing, Heat, MOST_DRAWN, Page, Row};
use crate::judge::{NoteCheck, Outcome};
use crate::report::Tally;
use crate::sudoku::{Puzzle, Status};
use crate::text::{joined, printable};

/// Tells workers when the page is full, so that they stop drawing. A worker that hears late only
/// wastes work: the page takes rows in report order.
#[derive(Default)]
pub(crate) struct Room {
    /// For failures, and for valid grids.
    is_full: [AtomicBool; 2],
}

#[derive(Default)]
pub(crate) struct Gallery {
    /// Each with whether it is valid.
    rows: Vec<(bool, Row)>,
    /// Of failures, and of valid grids.
    counts: [usize; 2],
    heat: Heat,
}

impl Gallery {
    pub(in crate::report) fn add(&mut self, file: &str, outcome: &Outcome, room: &Room) {
        let is_valid = outcome.status == Status::Valid;
        if let Some(explanation) = outcome.explanation.filter(|_| !is_valid) {
            self.heat.add(explanation, outcome.fix.flatten());
        }
        if room.is_full[usize::from(is_valid)].load(Ordering::Relaxed) {
            return;
        }
        let review = match &outcome.note {
            Some(NoteCheck::Differs { says }) => format!("its note says {says}"),
            _ => outcome.message.unwrap_or_default().to_owned(),
        };
        let row = Row {
            name: printable(file).into_owned(),
            id: joined(outcome.line, ""),
            status: outcome.status.word(),
            problems: outcome
                .message
                .map_or_else(|| joined(outcome.verdict.places(), " "), Into::into),
            review,
            drawings: Vec::from_iter(
                outcome.explanation.map(|of| Drawing::new(0, of, outcome.fix)),
            ),
            ..Row::default()
        };
        self.rows.push((is_valid, row));
    }

    pub(crate) fn merge(&mut self, later: Gallery, room: &Room) {
        self.heat.merge(&later.heat);
        for (is_valid, row) in later.rows {
            let kind = usize::from(is_valid);
            if self.counts[kind] < MOST_DRAWN {
                self.counts[kind] += 1;
                self.rows.push((is_valid, row));
            } else {
                room.is_full[kind].store(true, Ordering::Relaxed);
            }
        }
    }

    pub(crate) fn into_page(
        self,
        tally: &Tally,
        puzzle: &Puzzle,
    ) -> impl Fn(&mut dyn Write) -> io::Result<()> + use<> {
        let valid = tally.of(Status::Valid);
        let failures = tally.checked() - valid;
        let mut notices = Vec::from_iter(tally.remarks());
        for (kind, total, shown) in
            [("failures", failures, self.counts[0]), ("valid grids", valid, self.counts[1])]
        {
            if shown == MOST_DRAWN && total > shown as u64 {
                notices.push(format!(
                    "This page draws the first 2,000 {kind} of {total}. A CSV report lists them all."
                ));
            }
        }
        let figures = [
            (tally.checked(), "checked"),
            (tally.files, "files"),
            (valid, "valid"),
            (failures, "not valid"),
        ];
        let bar =
            |status: Status| Bar { label: status.word().to_lowercase(), count: tally.of(status) };
        let page = Page {
            title: "Sudoku answers".to_owned(),
            is_class: false,
            figures: figures.map(|(count, what)| (count.to_string(), what.to_owned())).into(),
            notices,
            spread: Status::ALL.map(bar).into(),
            boards: vec![Board::new("", puzzle, &self.heat)],
            rows: self.rows.into_iter().map(|(_, row)| row).collect(),
        };
        move |out| page.write(out)
    }
}
