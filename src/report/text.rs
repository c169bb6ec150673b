//! What people read in a terminal.

use console::{Style, StyledObject};

use super::drawing::{advice, draw};
use super::rows::{RowFormat, message, places, push_number, push_text};
use crate::judge::{Fix, NoteCheck, Outcome};
use crate::sudoku::Status;
use crate::text::printable;

pub(super) struct Text {
    pub has_color: bool,
    pub expects_notes: bool,
}

impl RowFormat for Text {
    fn label(&self, file: &str, out: &mut Vec<u8>) {
        push_text(out, format_args!("{}:", printable(file)));
    }

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>) {
        out.extend_from_slice(label);
        if let Some(line) = outcome.line() {
            push_number(out, line);
            out.push(b':');
        }
        push_text(out, format_args!(" {}", colored(outcome.status(), self.has_color)));
        places(outcome).places().for_each(|place| push_text(out, format_args!(" {place}")));
        if let Some(message) = message(outcome) {
            // After a verdict's places, the sheet's name is an aside.
            let (open, close) = if outcome.verdict().is_ok() { ("(", ")") } else { ("", "") };
            push_text(out, format_args!(" {open}{message}{close}"));
        }
        match &outcome.note {
            _ if !self.expects_notes => {}
            Some(NoteCheck::Differs(says)) => {
                push_text(out, format_args!(" (its note says {says})"))
            }
            _ => push_text(out, " (it has no note)"),
        }
        out.push(b'\n');
        if let Some(explanation) = explained(outcome, self.has_color) {
            push_text(out, format_args!("{explanation}\n"));
        }
    }

    fn lists_passes(&self) -> bool {
        false
    }
}

pub(super) fn colored(status: Status, has_color: bool) -> StyledObject<Status> {
    let style = match status {
        Status::Valid => Style::new().green(),
        Status::Invalid => Style::new().red(),
        Status::Incomplete => Style::new().yellow(),
        Status::Malformed | Status::Unreadable => Style::new().magenta(),
    };
    style.bold().force_styling(has_color).apply_to(status)
}

fn explained(outcome: &Outcome, has_color: bool) -> Option<String> {
    let explanation = outcome.explanation.as_deref().filter(|_| outcome.fix != Fix::NotSought)?;
    let advice = advice(&explanation.grid, &outcome.fix).into_iter().map(|line| line + "\n");
    Some(format!("\n{}{}", draw(explanation, has_color), String::from_iter(advice)))
}

/// The form for one named file that holds one grid.
pub(crate) struct OneFile {
    pub stdout: String,
    pub stderr: Vec<String>,
}

impl OneFile {
    pub(super) fn new(file: &str, outcome: &Outcome, has_color: bool) -> OneFile {
        let mut stdout = format!("{}\n", colored(outcome.status(), has_color));
        stdout.extend(places(outcome).places().map(|place| format!("{place}\n")));
        stdout.extend(explained(outcome, has_color));
        let mut stderr =
            Vec::from_iter(message(outcome).map(|message| format!("{file}: {message}")));
        if let Some(NoteCheck::Differs(says)) = &outcome.note {
            stderr.push(format!("{file}: the note differs: it says {says}"));
        }
        OneFile { stdout, stderr }
    }
}
