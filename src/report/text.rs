//! What people read in a terminal.

use super::drawing::{advise, draw};
use super::rows::{RowFormat, message, places};
use super::wording::hint_lines;
use crate::judge::{Fix, NoteCheck, Outcome};
use crate::messages::Audience;
use crate::sudoku::logic::Hint;
use crate::sudoku::{Explanation, Place, Put, Status, Verdict, written};
use crate::text::printable;

pub(super) struct Text {
    pub has_color: bool,
    pub expects_notes: bool,
    pub audience: Audience,
}

impl RowFormat for Text {
    fn label(&self, file: &str, out: &mut Vec<u8>) {
        out.put(&*printable(file)).put(":");
    }

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>) {
        out.extend_from_slice(label);
        if let Some(line) = outcome.line() {
            out.put(line).put(":");
        }
        out.put(" ").put(colored(outcome.status(), self.has_color));
        listed_places(outcome, self.audience).for_each(
            #[inline(always)]
            |place| {
                out.put(" ").put(place);
            },
        );
        if let Some(message) = message(outcome) {
            // After a verdict's places, the sheet's name is an aside.
            let (open, close) = if outcome.verdict().is_ok() { (" (", ")") } else { (" ", "") };
            out.put(open).put(&*message).put(close);
        }
        if self.expects_notes {
            match &outcome.note {
                Some(NoteCheck::Differs(says)) => out.put(&*format!(" (its note says {says})")),
                _ => out.put(" (it has no note)"),
            };
        }
        out.put("\n");
        if let Some(hint) = &outcome.hint {
            out.put(&*hinted(hint, self.audience));
        }
        if let Some(explanation) = explanation(outcome) {
            explain(explanation, &outcome.fix, self.audience, self.has_color, out);
            out.put("\n");
        }
    }

    fn lists_passes(&self) -> bool {
        false
    }
}

/// The status in bold green, red, yellow or magenta, or else plain.
pub(super) fn colored(status: Status, has_color: bool) -> &'static str {
    match status {
        _ if !has_color => status.word(),
        Status::Valid => "\x1B[32m\x1B[1mVALID\x1B[0m",
        Status::Invalid => "\x1B[31m\x1B[1mINVALID\x1B[0m",
        Status::Incomplete => "\x1B[33m\x1B[1mINCOMPLETE\x1B[0m",
        Status::Malformed => "\x1B[35m\x1B[1mMALFORMED\x1B[0m",
        Status::Unreadable => "\x1B[35m\x1B[1mUNREADABLE\x1B[0m",
    }
}

/// An explanation is shown only where a fix was sought.
fn explanation(outcome: &Outcome) -> Option<&Explanation> {
    outcome.explanation.as_deref().filter(|_| outcome.fix != Fix::NotSought)
}

/// Places count from 0, so none is listed above an explanation that counts from 1.
#[inline(always)]
fn listed_places(outcome: &Outcome, audience: Audience) -> impl Iterator<Item = Place> {
    let is_plain = audience.is_plain() && explanation(outcome).is_some();
    (!is_plain).then(|| places(outcome)).into_iter().flat_map(Verdict::places)
}

fn explain(
    explanation: &Explanation,
    fix: &Fix,
    audience: Audience,
    has_color: bool,
    out: &mut Vec<u8>,
) {
    draw(explanation, None, audience, has_color, out.put("\n"));
    advise(explanation, fix, audience, out);
}

fn hinted(hint: &Hint, audience: Audience) -> String {
    hint_lines(hint, audience).iter().map(|it| it.message.text(audience.language) + "\n").collect()
}

/// The form for one named file that holds one grid.
pub(crate) struct OneFile {
    pub stdout: String,
    pub stderr: Vec<String>,
}

impl OneFile {
    pub(super) fn new(
        file: &str,
        outcome: &Outcome,
        has_color: bool,
        audience: Audience,
    ) -> OneFile {
        let mut stdout = format!("{}\n", colored(outcome.status(), has_color));
        stdout.extend(listed_places(outcome, audience).map(|place| format!("{place}\n")));
        if let Some(explanation) = explanation(outcome) {
            stdout += &written(|out| explain(explanation, &outcome.fix, audience, has_color, out));
        }
        stdout.extend(outcome.hint.as_deref().map(|hint| hinted(hint, audience)));
        let mut stderr =
            Vec::from_iter(message(outcome).map(|message| format!("{file}: {message}")));
        if let Some(NoteCheck::Differs(says)) = &outcome.note {
            stderr.push(format!("{file}: the note differs: it says {says}"));
        }
        OneFile { stdout, stderr }
    }
}
