//! What the formats that have a row for each outcome share.

use crate::judge::{NoteCheck, Outcome, Outcomes};
use crate::read::Spot;
use crate::sudoku::{Phrase, Put, Verdict};
use crate::text::quoted;

/// A format that is written a row at a time, by whichever thread judged the answer.
pub(super) trait RowFormat: Sync {
    fn header(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Writes the file's name as it starts each row. It is escaped once, however many rows follow.
    fn label(&self, file: &str, out: &mut Vec<u8>);

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>);

    /// A format may have a faster way to the same bytes.
    fn rows(&self, label: &[u8], outcomes: Outcomes, out: &mut Vec<u8>) {
        outcomes.for_each(|outcome| self.row(label, outcome, out));
    }

    /// Whether an answer that passes gets a row.
    fn lists_passes(&self) -> bool {
        true
    }
}

/// The columns that are there only when asked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LastColumns {
    pub id: bool,
    pub hint: bool,
    /// With `unsure`.
    pub grid: bool,
}

/// An outcome's broken places. One with no grid has none.
#[inline]
pub(super) fn places(outcome: &Outcome) -> &Verdict {
    static NONE: Verdict = Verdict::NO_PLACES;
    outcome.verdict().unwrap_or(&NONE)
}

/// The `message` column: the sheet, in a workbook that has several, and why there is no grid.
#[inline]
pub(super) fn message(outcome: &Outcome) -> Option<String> {
    let fault = outcome.verdict().err();
    if fault.is_none() && outcome.sheet.is_none() {
        return None;
    }
    let spot = fault.and_then(|fault| fault.spot.as_deref());
    let sheet = outcome.sheet.as_deref().filter(|_| !spot.is_some_and(Spot::names_sheet));
    match (sheet.map(quoted), fault) {
        (None, fault) => fault.map(ToString::to_string),
        (Some(sheet), None) => Some(format!("sheet {sheet}")),
        (Some(sheet), Some(fault)) => Some(format!("sheet {sheet}: {fault}")),
    }
}

/// The `note` column.
pub(super) fn note_word(outcome: &Outcome) -> Option<&'static str> {
    outcome.note.as_ref().map(|note| match note {
        NoteCheck::Agrees => "agrees",
        NoteCheck::Differs(_) => "differs",
    })
}

/// Writes each item, with the separator between them.
#[inline]
pub(super) fn push_each<T>(
    out: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    separator: u8,
    push: impl Fn(&mut Vec<u8>, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(separator);
        }
        push(out, item);
    }
}

#[inline]
pub(super) fn push_text(out: &mut Vec<u8>, text: impl Phrase) {
    out.put(text);
}
