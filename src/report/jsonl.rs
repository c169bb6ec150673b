//! One JSON object a line, with the CSV's columns as keys.

use super::{RowFormat, push_each, push_number, push_text};
use crate::judge::{NoteCheck, Outcome};

pub(super) struct Jsonl;

impl RowFormat for Jsonl {
    fn label(&self, file: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(b"{\"file\":");
        push_json(out, Some(file));
    }

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>) {
        let verdict = outcome.verdict;
        out.extend_from_slice(label);
        out.extend_from_slice(b",\"line\":");
        push_json(out, outcome.line);
        out.extend_from_slice(b",\"status\":\"");
        out.extend_from_slice(outcome.status.word().as_bytes());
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
        push_each(out, outcome.changes(), b',', |out, fix| {
            push_text(out, format_args!("\"{fix}\""))
        });
        out.extend_from_slice(b"],\"note\":");
        push_json(out, outcome.note.as_ref().map(NoteCheck::word));
        out.extend_from_slice(b",\"message\":");
        push_json(out, outcome.message);
        out.extend_from_slice(b"}\n");
    }
}

pub(super) fn push_json(out: &mut Vec<u8>, value: impl serde::Serialize) {
    serde_json::to_writer(out, &value).expect("writing to memory cannot fail");
}

pub(super) fn is_report(head: &[u8]) -> bool {
    let has_keys = |first: &str, later: &str| {
        let line = || head.split(|&byte| byte == b'\n').next().unwrap_or_default();
        head.starts_with(first.as_bytes())
            && memchr::memmem::find(line(), later.as_bytes()).is_some()
    };
    has_keys("{\"file\":", "],\"blocks\":[") || has_keys("{\"student\":", ",\"same_mistakes\":[")
}
