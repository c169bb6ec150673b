//! The page for a plain run. It holds a bounded number of rows, however long the run.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Bar, Board, Drawing, Heat, MOST_DRAWN, Page, Row, UnsureCell, brief_places};
use crate::judge::{NoteCheck, Outcome, Tally};
use crate::messages::{Audience, Worded, say};
use crate::read::Fault;
use crate::report::rows::message;
use crate::report::summary::remarks;
use crate::report::wording::status_label;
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
    rows: Vec<Row>,
    /// Of failures, and of valid grids.
    counts: [usize; 2],
    heat: Heat,
    needing_a_look: u64,
}

impl Gallery {
    pub(in crate::report) fn add(
        &mut self,
        file: &str,
        outcome: &Outcome,
        room: &Room,
        audience: Audience,
    ) {
        let is_valid = outcome.status() == Status::Valid;
        let explanation = outcome.explanation.as_deref();
        if let Some(explanation) = explanation.filter(|_| !is_valid) {
            self.heat.add(explanation, outcome.fix().or(outcome.unshown_fix.changes()));
        }
        let has_other_note = matches!(outcome.note, Some(NoteCheck::Differs(_)));
        self.needing_a_look += u64::from(has_other_note || outcome.verdict().is_err());
        if room.is_full[usize::from(is_valid)].load(Ordering::Relaxed) {
            return;
        }
        let (fault, sheet) = match outcome.verdict() {
            Ok(_) => (None, message(outcome)),
            Err(fault) if audience.is_plain() => {
                (Some(audience.language.shown(fault.message())), None)
            }
            Err(_) => (message(outcome), None),
        };
        let review = match &outcome.note {
            Some(NoteCheck::Differs(says)) => {
                say!(page_note_differs { says: says.to_string() }).text(audience.language)
            }
            _ => fault.clone().unwrap_or_default(),
        };
        let unsure = outcome.verdict().err().and_then(Fault::unsure);
        let row = Row {
            name: joined([printable(file).into_owned()].into_iter().chain(sheet), ", "),
            id: joined(outcome.line(), ""),
            status: Some(outcome.status()),
            problems: fault
                .or_else(|| explanation.map(|of| brief_places(of, audience)))
                .unwrap_or_default(),
            review,
            drawings: Vec::from_iter(explanation.map(|of| {
                Drawing::new(0, of, &outcome.fix, audience).with_hint(
                    of,
                    outcome.hint.as_deref(),
                    audience,
                )
            })),
            unsure: unsure.into_iter().flat_map(UnsureCell::all).collect(),
            ..Row::default()
        };
        self.rows.push(row);
    }

    pub(crate) fn merge(&mut self, later: Gallery, room: &Room) {
        self.heat.merge(later.heat);
        self.needing_a_look += later.needing_a_look;
        for row in later.rows {
            let kind = usize::from(row.status == Some(Status::Valid));
            if self.counts[kind] < MOST_DRAWN {
                self.counts[kind] += 1;
                self.rows.push(row);
            } else {
                room.is_full[kind].store(true, Ordering::Relaxed);
            }
        }
    }

    pub(crate) fn write_page(
        &self,
        tally: &Tally,
        puzzle: &Puzzle,
        audience: Audience,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let valid = tally.count(Status::Valid);
        let failures = tally.checked() - valid;
        let mut notices = Vec::from_iter(remarks(tally));
        let language = audience.language;
        if self.counts[0] == MOST_DRAWN && failures > MOST_DRAWN as u64 {
            notices.push(say!(page_first_failures { count: failures }).text(language));
        }
        if self.counts[1] == MOST_DRAWN && valid > MOST_DRAWN as u64 {
            notices.push(say!(page_first_valid { count: valid }).text(language));
        }
        let figures = [
            (tally.checked(), say!(figure_checked)),
            (tally.files, say!(figure_files)),
            (valid, say!(figure_valid)),
            (failures, say!(figure_not_valid)),
        ];
        let bar = |status: Status| Bar {
            label: status_label(Some(status), audience).text(language).to_lowercase(),
            count: tally.count(status),
        };
        let page = Page {
            unsure_groups: Vec::new(),
            title: say!(page_answers).text(language),
            lessons: Vec::new(),
            is_class: false,
            figures: figures.map(|(count, what)| (count.into(), what)).into(),
            notices,
            spread: Status::ALL.map(bar).into(),
            boards: vec![Board::new(None, puzzle, &self.heat, audience)],
            rows: &self.rows,
            needing_a_look: self.needing_a_look,
            sharers: Vec::new(),
            audience,
        };
        page.write(out)
    }
}
