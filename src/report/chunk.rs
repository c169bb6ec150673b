//! One stretch of a run, written out for every destination by the thread that judged it.

use std::sync::{Mutex, PoisonError};

use super::csv::Csv;
use super::html::{Gallery, Room};
use super::jsonl::Jsonl;
use super::rows::{LastColumns, RowFormat};
use super::text::Text;
use super::{Format, OneFile, Style};
use crate::judge::{Detail, Outcome, Outcomes, Tally, Wanted};
use crate::messages::Audience;
use crate::read::Event;
use crate::sudoku::Status;

/// What passes, and what is said of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Listing {
    /// Leave valid grids out of the rows.
    pub only_failures: bool,
    /// A grid passes when its verdict equals its note, rather than when it is valid.
    pub expects_notes: bool,
    pub shows_fixes: bool,
    pub shows_hints: bool,
    pub shows_grids: bool,
    /// Rows end in their record's id.
    pub shows_ids: bool,
    pub audience: Audience,
}

impl Listing {
    fn passes(self, outcome: &Outcome) -> bool {
        if self.expects_notes {
            outcome.is_as_expected()
        } else {
            outcome.status() == Status::Valid
        }
    }

    /// How many do not pass.
    pub(crate) fn failures(self, tally: &Tally) -> u64 {
        match self.expects_notes {
            true => tally.unexpected,
            false => tally.checked() - tally.count(Status::Valid),
        }
    }
}

/// What every chunk of a run is to produce.
pub(crate) struct Plan {
    pub listing: Listing,
    /// What the judge must find out for it.
    pub wanted: Wanted,
    /// One for each destination; `None` where it gets no rows.
    formats: Vec<Option<Box<dyn RowFormat>>>,
    /// Present if any destination is a page.
    pub(super) room: Option<Room>,
    /// The only argument, if the one-file form may apply to the first destination.
    pub only_file: Option<String>,
    has_color: bool,
    /// Row buffers that have been written out. Fresh ones would spend a fifth of a run faulting in.
    spare_rows: Mutex<Vec<Vec<Vec<u8>>>>,
}

impl Plan {
    pub(crate) fn new(styles: &[Style], listing: Listing) -> Plan {
        let detail = |style: &Style| match style.format {
            Format::Summary | Format::Gradescope | Format::Junit => Detail::Counts,
            Format::Html => Detail::Explanations,
            Format::Text if listing.shows_fixes => Detail::Explanations,
            Format::Text | Format::Csv | Format::Jsonl => Detail::Places,
        };
        let lists_valid = |style: &&Style| style.format != Format::Text && !listing.only_failures;
        let of_valid =
            styles.iter().filter(lists_valid).map(detail).max().unwrap_or(Detail::Counts);
        let detail = styles.iter().map(detail).max().unwrap_or(Detail::Counts);
        let has_page = styles.iter().any(|style| style.format == Format::Html);
        let hints = listing.shows_hints && detail > Detail::Counts;
        Plan {
            listing,
            wanted: Wanted {
                detail,
                of_valid,
                fixes: listing.shows_fixes,
                mistakes: has_page,
                hints,
                grids: listing.shows_grids,
            },
            formats: styles.iter().map(|&style| row_format(style, listing)).collect(),
            room: has_page.then(Room::default),
            only_file: None,
            has_color: styles.first().is_some_and(|style| style.has_color),
            spare_rows: Mutex::default(),
        }
    }

    /// What each destination starts with.
    pub(crate) fn headers(&self) -> impl Iterator<Item = Vec<u8>> {
        self.formats.iter().map(|format| format.as_ref().map_or_else(Vec::new, |f| f.header()))
    }

    pub(crate) fn new_chunk(&self) -> Chunk<'_> {
        let spare = self.spare_rows.lock().unwrap_or_else(PoisonError::into_inner).pop();
        Chunk {
            plan: self,
            tally: Tally::default(),
            rows: spare.unwrap_or_else(|| vec![Vec::new(); self.formats.len()]),
            labels: vec![Vec::new(); self.formats.len()],
            gallery: Gallery::default(),
            one_file: None,
        }
    }
}

fn row_format(style: Style, listing: Listing) -> Option<Box<dyn RowFormat>> {
    let Listing { expects_notes, shows_ids, shows_hints, shows_grids, audience, .. } = listing;
    let last = LastColumns { id: shows_ids, hint: shows_hints, grid: shows_grids };
    match style.format {
        Format::Text => {
            Some(Box::new(Text { has_color: style.has_color, expects_notes, audience }))
        }
        Format::Csv => Some(Box::new(Csv::new(style).with_last_columns(last))),
        Format::Jsonl => Some(Box::new(Jsonl { last })),
        Format::Summary | Format::Html | Format::Gradescope | Format::Junit => None,
    }
}

pub(crate) struct Chunk<'a> {
    pub(super) plan: &'a Plan,
    pub(super) tally: Tally,
    /// For each destination.
    pub rows: Vec<Vec<u8>>,
    /// For each destination, the open file's label; empty until a row needs it.
    labels: Vec<Vec<u8>>,
    pub(super) gallery: Gallery,
    /// This chunk's first answer in the one-file form.
    pub one_file: Option<OneFile>,
}

impl Chunk<'_> {
    pub(crate) fn add(&mut self, file: &str, outcomes: Outcomes) {
        let Plan { listing, room, only_file, has_color, .. } = self.plan;
        self.tally.add(file, outcomes);
        if self.one_file.is_none() && only_file.as_deref() == Some(file) {
            self.one_file =
                outcomes.only().map(|only| OneFile::new(file, only, *has_color, listing.audience));
        }
        if let Some(room) = room {
            outcomes.for_each(|outcome| {
                if !listing.only_failures || outcome.status() != Status::Valid {
                    self.gallery.add(file, outcome, room, listing.audience);
                }
            });
        }
        self.add_rows(file, outcomes);
    }

    fn add_rows(&mut self, file: &str, outcomes: Outcomes) {
        let listing = self.plan.listing;
        let destinations = self.plan.formats.iter().zip(&mut self.rows).zip(&mut self.labels);
        for ((format, rows), label) in destinations {
            let Some(format) = format else { continue };
            if label.is_empty() {
                format.label(file, label);
            }
            if format.lists_passes() && !listing.only_failures {
                format.rows(label, outcomes, rows);
                continue;
            }
            outcomes.for_each_remarkable(|outcome| {
                let is_valid = outcome.status() == Status::Valid;
                if !listing.passes(outcome) || !is_valid && format.lists_passes() {
                    format.row(label, outcome, rows);
                }
            });
        }
    }

    pub(crate) fn add_event(&mut self, name: &str, event: &Event) {
        self.tally.add_event(name, event);
        if let Event::Finished(_) = event {
            self.labels.iter_mut().for_each(Vec::clear);
        }
    }

    /// Gives its buffers back to the plan, once they are written.
    pub(crate) fn recycle(mut self) {
        self.rows.iter_mut().for_each(Vec::clear);
        self.plan.spare_rows.lock().unwrap_or_else(PoisonError::into_inner).push(self.rows);
    }
}
