//! Recognising a report of ours, so that it is not taken for an answer.
//!
//! These are the marks of reports that users may still have, which is why they are not taken from
//! the code that writes today's. All of the head must be ours, since a student may quote a report
//! above a grid.

use std::collections::BTreeSet;

use bstr::ByteSlice;

use super::own_text::{LEGEND, LETTER_TITLE, is_own_text, is_status};
use crate::text::BYTE_ORDER_MARK;
use crate::unpack::{HEAD_BYTES, decode, gunzipped_head, is_gzip};

const CSV_HEADERS: [&str; 2] = [
    "file,line,status,rows,cols,blocks,other,fix,note,message",
    "student,id,status,score,max_score,late,file,problems,same_mistakes,review",
];
/// Its rows are the teacher's to edit.
const CORRECTIONS_HEADER: &str = "id,answer,file,puzzle,score,comment,digest,read";
const STATUS_COLUMN: usize = 2;
/// How each line starts, and something later on it.
const JSON_KEYS: [(&str, &str); 2] =
    [("{\"file\":", "],\"blocks\":["), ("{\"student\":", ",\"same_mistakes\":[")];
const PAGE_START: &[u8] = b"<!DOCTYPE html><!-- sudoku-check report -->";
/// How a class's JUnit and Gradescope reports start and end.
const WHOLE_FILES: [(&str, &str); 2] = [
    (
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"sudoku-check\"",
        "</testsuites>",
    ),
    ("{\n  \"extra_data\": {\n    \"grader\": \"sudoku-check\"", "}"),
];

/// Whether a file that starts with these bytes is a report or feedback that this program wrote.
#[inline]
pub(crate) fn is_own_report(head: &[u8]) -> bool {
    !starts_as_a_grid(head) && is_report(head)
}

/// By the title of a PDF that this program made. Its worksheets are no report.
pub(super) fn is_own_pdf(title: &str) -> bool {
    ["Key: ", "Feedback: "].iter().any(|start| title.starts_with(start))
}

/// Everything of ours has a letter near its start.
#[inline]
fn starts_as_a_grid(head: &[u8]) -> bool {
    let is_no_letter = |byte: u8| (b'\t'..b'A').contains(&byte) | (byte == b'|');
    matches!(head, [_, b',', _, b',', ..])
        || head
            .first_chunk::<32>()
            .is_some_and(|start| start.iter().fold(true, |all, &byte| all & is_no_letter(byte)))
}

fn is_report(head: &[u8]) -> bool {
    let head = &head[..head.len().min(HEAD_BYTES)];
    let is_cut = head.len() == HEAD_BYTES;
    if is_gzip(head) {
        let unpacked = gunzipped_head(head);
        // Members that hold nothing may fill a head, and hide what follows.
        let is_whole_head = !is_cut || unpacked.len() == HEAD_BYTES;
        return is_whole_head && !is_gzip(&unpacked) && is_own_report(&unpacked);
    }
    match head {
        // PowerShell redirects into UTF-16.
        [0xFF, 0xFE, ..] => has_only_our_lines(decode(head).as_bytes(), is_cut),
        _ => has_only_our_lines(head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head), is_cut),
    }
}

fn has_only_our_lines(text: &[u8], is_cut: bool) -> bool {
    if text.starts_with(PAGE_START) {
        return text.split_once_str("</html>").is_none_or(|(_, after)| after.trim().is_empty());
    }
    if let Some((_, end)) = WHOLE_FILES.iter().find(|(start, _)| text.starts_with_str(start)) {
        return is_cut || text.trim_end().ends_with_str(end);
    }
    let text = if is_cut { &text[..text.rfind_byte(b'\n').unwrap_or(0)] } else { text };
    if delimiter_of(text, CORRECTIONS_HEADER).is_some() {
        return true;
    }
    if let Some(delimiter) = CSV_HEADERS.iter().find_map(|header| delimiter_of(text, header)) {
        return has_only_our_records(text, delimiter);
    }
    match JSON_KEYS.iter().find(|(first, _)| text.starts_with_str(first)) {
        Some((first, later)) => (text.trim_end().lines())
            .all(|line| line.starts_with_str(first) && line.contains_str(later)),
        None => is_own_text(text, is_cut) && (is_cut || !is_corrected_letter(&text.to_str_lossy())),
    }
}

/// The delimiter, if the text starts with this header. More columns may follow.
fn delimiter_of(text: &[u8], header: &str) -> Option<u8> {
    let is_same = |(wanted, found): (u8, &u8)| match wanted {
        b',' => !found.is_ascii_alphanumeric(),
        _ => wanted == *found,
    };
    let has_header =
        text.len() > header.len() && header.bytes().chain([b',']).zip(text).all(is_same);
    has_header.then(|| text[header.bytes().take_while(|&byte| byte != b',').count()])
}

fn has_only_our_records(text: &[u8], delimiter: u8) -> bool {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text);
    for record in reader.byte_records() {
        let Ok(record) = record else { return false };
        let status = record.get(STATUS_COLUMN).unwrap_or_default().to_str_lossy();
        let is_header = status == "status";
        if !is_header && !is_status(&status) && !record.as_slice().trim().is_empty() {
            return false;
        }
    }
    true
}

/// A drawing's rows, each cell as it is written.
type Drawn<'a> = Vec<Vec<&'a str>>;

/// Whether it is a letter in which a drawing no longer has the faults that are listed under it.
/// A student has then worked on it, and it is their answer.
fn is_corrected_letter(text: &str) -> bool {
    if !text.starts_with(LETTER_TITLE) {
        return false;
    }
    let lines = Vec::from_iter(text.lines().map(str::trim_end));
    lines.split(|line| line.is_empty()).any(|paragraph| {
        let legend = paragraph.iter().position(|line| line.starts_with(LEGEND));
        legend.is_some_and(|at| !agrees(&drawn(&paragraph[..at]), &paragraph[at + 1..]))
    })
}

fn drawn<'a>(lines: &[&'a str]) -> Drawn<'a> {
    let cells =
        |row: &'a str| row.split([' ', '|', '[', ']']).filter(|it| !it.is_empty()).collect();
    lines.iter().filter_map(|line| line.split_once('|')).map(|(_, row)| cells(row)).collect()
}

fn agrees(rows: &Drawn, reasons: &[&str]) -> bool {
    let side = rows.len();
    if reasons.is_empty() || rows.iter().any(|row| row.len() != side) {
        return false;
    }
    let blanks = rows.iter().flatten().filter(|&&cell| cell == ".").count();
    let stated_blanks = reasons.iter().find(|line| line.ends_with(" still blank."));
    let stated_blanks = stated_blanks.and_then(|line| line.split(' ').next()?.parse().ok());
    let is_listed = |[technical, plain]: [&str; 2], index: usize| {
        let starts = [format!("{technical} {index}: "), format!("{plain} {} has ", index + 1)];
        reasons.iter().any(|line| starts.iter().any(|start| line.starts_with(start)))
    };
    blanks == stated_blanks.unwrap_or(0)
        && (0..side).all(|index| {
            is_broken(rows[index].iter().copied(), side) == is_listed(["ROW", "Row"], index)
                && is_broken(rows.iter().map(|row| row[index]), side)
                    == is_listed(["COL", "Column"], index)
        })
        && reasons.iter().all(|line| changed_given_stands(line, rows) != Some(false))
}

fn is_broken<'a>(cells: impl Iterator<Item = &'a str>, side: usize) -> bool {
    let mut seen = BTreeSet::new();
    let is_in_range = |cell: &str| cell.parse().is_ok_and(|number| (1..=side).contains(&number));
    cells.filter(|&cell| cell != ".").any(|cell| !is_in_range(cell) || !seen.insert(cell))
}

/// For `GIVEN [8][0]: the puzzle has 4 here, not 9` or `The puzzle has 4 in row 9, column 1`,
/// whether that cell is still not a 4.
fn changed_given_stands(reason: &str, rows: &Drawn) -> Option<bool> {
    let numbers = reason.split(|c: char| !c.is_ascii_digit());
    let numbers = Vec::from_iter(numbers.filter_map(|number| number.parse::<usize>().ok()));
    let (row, column, given) = match numbers[..] {
        [row, column, given, ..] if reason.starts_with("GIVEN ") => (row, column, given),
        [given, row, column, ..] if reason.starts_with("The puzzle has ") => {
            (row.checked_sub(1)?, column.checked_sub(1)?, given)
        }
        _ => return None,
    };
    Some(rows.get(row)?.get(column)?.parse() != Ok(given))
}
