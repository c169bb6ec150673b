//! Recognising a report of ours, so that it is not taken for an answer.
//!
//! These are the marks of reports that users may still have, which is why they are not taken from
//! the code that writes today's. Its tests hold that each format is recognised here.

use bstr::ByteSlice;

use crate::sudoku::Status;
use crate::text::BYTE_ORDER_MARK;

const CSV_HEADERS: [&str; 2] = [
    "file,line,status,rows,cols,blocks,other,fix,note,message",
    "student,id,status,score,max_score,late,file,problems,same_mistakes,review",
];
/// How a first line starts, and something later on it.
const JSON_KEYS: [(&str, &str); 2] =
    [("{\"file\":", "],\"blocks\":["), ("{\"student\":", ",\"same_mistakes\":[")];
const PAGE_START: &[u8] = b"<!DOCTYPE html><!-- sudoku-check report -->";

/// Whether a file that starts with these bytes is a report that this program wrote.
pub(crate) fn is_own_report(head: &[u8]) -> bool {
    if matches!(head, [_, b',', _, b',', ..]) {
        return false;
    }
    let head = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head);
    let has_keys = |&(first, later): &(&str, &str)| {
        head.starts_with_str(first) && head.lines().take(1).any(|line| line.contains_str(later))
    };
    CSV_HEADERS.iter().any(|header| starts_with_header(head, header))
        || JSON_KEYS.iter().any(has_keys)
        || head.starts_with(PAGE_START)
        || is_text_report(head)
}

/// Whatever the delimiter.
fn starts_with_header(text: &[u8], header: &str) -> bool {
    let is_same = |(wanted, found): (u8, &u8)| match wanted {
        b',' => !found.is_ascii_alphanumeric(),
        _ => wanted == *found,
    };
    text.len() > header.len() && header.bytes().chain([b',']).zip(text).all(is_same)
}

/// Text has no header, so every line up to the summary must be one of ours. A student's file that
/// quotes a report above a grid is then still read.
fn is_text_report(head: &[u8]) -> bool {
    let is_row = |line: &[u8]| {
        let mut after_colons = line.split_str(": ").skip(1);
        after_colons.any(|rest| Status::ALL.iter().any(|s| rest.starts_with(s.word().as_bytes())))
    };
    let is_summary =
        |line: &[u8]| line.contains_str(" checked in ") && line.ends_with(b" unreadable");
    let is_remark = |line: &[u8]| line.contains_str(": ") && line.len() < 500;
    let mut lines = head.lines().skip_while(|line| is_row(line));
    lines.next().is_some_and(is_summary) && lines.all(is_remark)
}
