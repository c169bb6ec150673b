//! One JSON object a line, with the CSV's columns as keys.

use super::rows::{LastColumns, RowFormat, message, note_word, places, push_each, push_text};
use super::wording::technical_hint;
use crate::judge::Outcome;
use crate::sudoku::{Phrase, Put, Units};

pub(super) struct Jsonl {
    pub last: LastColumns,
}

impl RowFormat for Jsonl {
    fn label(&self, file: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(b"{\"file\":");
        push_json(out, Some(file));
    }

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>) {
        let verdict = places(outcome);
        out.extend_from_slice(label);
        match outcome.line() {
            Some(line) => out.put(",\"line\":").put(line),
            None => out.put(",\"line\":null"),
        };
        out.put(",\"status\":\"").put(outcome.status().word());
        push_units(out.put("\",\"rows\":["), verdict.rows);
        push_units(out.put("],\"cols\":["), verdict.columns);
        push_units(out.put("],\"blocks\":["), verdict.blocks);
        push_each(out.put("],\"other\":["), &verdict.others, b',', push_quoted);
        push_each(out.put("],\"fix\":["), outcome.fix().unwrap_or_default(), b',', push_quoted);
        let (note, message) = (note_word(outcome), message(outcome));
        if note.is_none() && message.is_none() && self.last == LastColumns::default() {
            return out.extend_from_slice(b"],\"note\":null,\"message\":null}\n");
        }
        out.extend_from_slice(b"],\"note\":");
        push_json(out, note);
        out.extend_from_slice(b",\"message\":");
        push_json(out, message);
        if self.last.id {
            out.extend_from_slice(b",\"id\":");
            push_json(out, &outcome.id);
        }
        if self.last.hint {
            out.extend_from_slice(b",\"hint\":");
            push_json(out, outcome.hint.as_deref().map(technical_hint));
        }
        if self.last.grid {
            let as_read = outcome.as_read.as_deref();
            out.extend_from_slice(b",\"grid\":");
            push_json(out, as_read.map(|it| it.grid.as_line()));
            out.extend_from_slice(b",\"unsure\":");
            push_json(
                out,
                Vec::from_iter(as_read.iter().flat_map(|it| &it.unsure).map(ToString::to_string)),
            );
        }
        out.extend_from_slice(b"}\n");
    }
}

#[inline(always)]
fn push_units(out: &mut Vec<u8>, units: Units) {
    push_each(out, units.iter(), b',', push_text);
}

/// For what never needs an escape.
fn push_quoted(out: &mut Vec<u8>, phrase: impl Phrase) {
    out.put("\"").put(phrase).put("\"");
}

pub(super) fn push_json(out: &mut Vec<u8>, value: impl serde::Serialize) {
    serde_json::to_writer(out, &value).expect("writing to memory cannot fail");
}
