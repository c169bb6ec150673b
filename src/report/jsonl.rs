//! One JSON object a line, with the CSV's columns as keys.

use super::rows::{RowFormat, message, note_word, places, push_each, push_number, push_text};
use crate::judge::Outcome;

pub(super) struct Jsonl {
    pub shows_ids: bool,
}

impl RowFormat for Jsonl {
    fn label(&self, file: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(b"{\"file\":");
        push_json(out, Some(file));
    }

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>) {
        let verdict = places(outcome);
        out.extend_from_slice(label);
        out.extend_from_slice(b",\"line\":");
        push_json(out, outcome.line());
        out.extend_from_slice(b",\"status\":\"");
        out.extend_from_slice(outcome.status().word().as_bytes());
        let lists = [
            ("\",\"rows\":[", verdict.rows),
            ("],\"cols\":[", verdict.columns),
            ("],\"blocks\":[", verdict.blocks),
        ];
        for (key, units) in lists {
            out.extend_from_slice(key.as_bytes());
            push_each(out, units.iter(), b',', |out, number| push_number(out, number as u64));
        }
        out.extend_from_slice(b"],\"other\":[");
        push_each(out, &verdict.others, b',', |out, place| {
            push_text(out, format_args!("\"{place}\""))
        });
        out.extend_from_slice(b"],\"fix\":[");
        push_each(out, outcome.fix().unwrap_or_default(), b',', |out, fix| {
            push_text(out, format_args!("\"{fix}\""))
        });
        let (note, message) = (note_word(outcome), message(outcome));
        if note.is_none() && message.is_none() && !self.shows_ids {
            return out.extend_from_slice(b"],\"note\":null,\"message\":null}\n");
        }
        out.extend_from_slice(b"],\"note\":");
        push_json(out, note);
        out.extend_from_slice(b",\"message\":");
        push_json(out, message);
        if self.shows_ids {
            out.extend_from_slice(b",\"id\":");
            push_json(out, &outcome.id);
        }
        out.extend_from_slice(b"}\n");
    }
}

pub(super) fn push_json(out: &mut Vec<u8>, value: impl serde::Serialize) {
    serde_json::to_writer(out, &value).expect("writing to memory cannot fail");
}
