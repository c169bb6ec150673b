//! The sign by which each of our outputs is known, so that it is not taken for an answer and a later
//! run may replace it. No sign is a sentence, so rewording and translating leave them alone.
//!
//! Users keep old reports, which is why the signs are not taken from the code that writes today's.
//! A student may also quote a report beside a grid, so a sign counts only with no answer beside it.

use bstr::ByteSlice;

use super::{Notation, Reading, TextReader};
use crate::sudoku::Status;
use crate::text::{BYTE_ORDER_MARK, is_number, is_sealed};
use crate::unpack::{HEAD_BYTES, decode, gunzipped_head, is_gzip};

const CSV_HEADERS: [&str; 2] = [
    "file,line,status,rows,cols,blocks,other,fix,note,message",
    "student,id,status,score,max_score,late,file,problems,same_mistakes,review",
];
/// What options add to those headers, besides a `score:NAME` for each part.
const LAST_COLUMNS: [&str; 7] = ["id", "hint", "grid", "unsure", "corrected", "copy", "run"];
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
const CLASS_TITLES: [&str; 6] = ["Student", "Id", "Status", "Score", "Late", "Problems"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnText {
    /// Or sealed feedback that is short enough to be seen whole.
    Report,
    /// A template, which may have been filled in since.
    Corrections,
}

impl OwnText {
    /// What a file that starts with these bytes is, if this program wrote it.
    #[inline]
    pub(crate) fn of(head: &[u8]) -> Option<OwnText> {
        if starts_as_a_grid(head) { None } else { sign_in_bytes(head) }
    }
}

#[inline]
pub(crate) fn is_own_report(head: &[u8]) -> bool {
    OwnText::of(head).is_some()
}

/// The PDFs that this program writes. Each has its kind as its keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnPdf {
    /// These come back filled in, and are read.
    Worksheets,
    Key,
    Feedback,
}

impl OwnPdf {
    pub(crate) const CREATOR: &str = "sudoku-check";

    pub(crate) fn keyword(self) -> &'static str {
        match self {
            OwnPdf::Worksheets => "sudoku-check:worksheets",
            OwnPdf::Key => "sudoku-check:key",
            OwnPdf::Feedback => "sudoku-check:feedback",
        }
    }

    /// Feedback that has lost its seal is none: a student may have written a new answer on it.
    #[cfg(feature = "paper")]
    pub(crate) fn of(pdf: &crate::unpack::pdf::Metadata) -> Option<OwnPdf> {
        let all = [OwnPdf::Worksheets, OwnPdf::Key, OwnPdf::Feedback];
        match all.into_iter().find(|kind| kind.keyword() == pdf.keywords) {
            _ if pdf.creator != OwnPdf::CREATOR => None,
            Some(OwnPdf::Feedback) if !pdf.is_sealed => None,
            Some(kind) => Some(kind),
            // The first release wrote no keyword, and titles only in English.
            None if pdf.title.starts_with("Key: ") => Some(OwnPdf::Key),
            None if pdf.title.starts_with("Feedback: ") => Some(OwnPdf::Feedback),
            None => Some(OwnPdf::Worksheets),
        }
    }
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

fn sign_in_bytes(head: &[u8]) -> Option<OwnText> {
    let head = &head[..head.len().min(HEAD_BYTES)];
    let is_cut = head.len() == HEAD_BYTES;
    if is_gzip(head) {
        let unpacked = gunzipped_head(head);
        // Members that hold nothing may fill a head, and hide what follows.
        let is_whole_head = !is_cut || unpacked.len() == HEAD_BYTES;
        return if is_whole_head && !is_gzip(&unpacked) { OwnText::of(&unpacked) } else { None };
    }
    match head {
        // PowerShell redirects into UTF-16.
        [0xFF, 0xFE, ..] => sign_in_text(decode(head).as_bytes(), is_cut),
        _ => sign_in_text(head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head), is_cut),
    }
}

/// `is_cut` says that the file goes on after this text.
fn sign_in_text(text: &[u8], is_cut: bool) -> Option<OwnText> {
    if delimiter_of(text, CORRECTIONS_HEADER).is_some() {
        return Some(OwnText::Corrections);
    }
    is_report(text, is_cut).then_some(OwnText::Report)
}

fn is_report(text: &[u8], is_cut: bool) -> bool {
    if text.starts_with(PAGE_START) {
        return text.split_once_str("</html>").is_none_or(|(_, after)| after.trim().is_empty());
    }
    if let Some((_, end)) = WHOLE_FILES.iter().find(|(start, _)| text.starts_with_str(start)) {
        return is_cut || text.trim_end().ends_with_str(end);
    }
    let text = if is_cut { &text[..text.rfind_byte(b'\n').unwrap_or(0)] } else { text };
    if let Some(delimiter) = CSV_HEADERS.iter().find_map(|header| delimiter_of(text, header)) {
        return has_only_our_records(text, delimiter);
    }
    match JSON_KEYS.iter().find(|(first, _)| text.starts_with_str(first)) {
        Some((first, later)) => (text.trim_end().lines())
            .all(|line| line.starts_with_str(first) && line.contains_str(later)),
        // A letter in which a student has corrected the grid has lost its seal, and is their answer.
        None => is_sealed(text) || is_text_report(text, is_cut),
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

/// A column or a row that somebody has added makes the file theirs.
fn has_only_our_records(text: &[u8], delimiter: u8) -> bool {
    let is_our_title = |title: &[u8]| {
        let mut ours = CSV_HEADERS.iter().flat_map(|it| it.split(',')).chain(LAST_COLUMNS);
        title.starts_with(b"score:") || ours.any(|it| it.as_bytes() == title)
    };
    let is_our_record = |record: csv::ByteRecord| {
        let status = record.get(STATUS_COLUMN).unwrap_or_default().to_str_lossy();
        // Reports that were joined repeat their header.
        status == "status" || is_status(&status) || record.as_slice().trim().is_empty()
    };
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text);
    reader.byte_headers().is_ok_and(|header| header.iter().all(is_our_title))
        && reader.byte_records().all(|record| record.is_ok_and(is_our_record))
}

fn is_status(word: &str) -> bool {
    word == "MISSING" || Status::ALL.iter().any(|status| word == status.word())
}

/// Its sign is the line of counts. That follows the results, so a report that is too long for it to
/// be seen is known by the first of them.
fn is_text_report(text: &[u8], is_cut: bool) -> bool {
    let first_line = || text.lines().next().unwrap_or_default().to_str_lossy();
    let starts_with_results = || {
        let line = first_line();
        is_result(&console::strip_ansi_codes(&line)) || is_class_header(&line)
    };
    let has_counts = memchr::memchr_iter(b'f', text).any(|at| text[at..].starts_with(b"formed, "))
        && text.lines().any(|line| is_line_of_counts(&line.to_str_lossy()));
    (has_counts || is_cut && starts_with_results()) && !has_an_answer(text)
}

/// `4 checked in 2 files: 3 valid, 1 invalid, 0 incomplete, 0 malformed, 0 unreadable`
fn is_line_of_counts(line: &str) -> bool {
    let Some((_, counts)) = line.trim_end().split_once(": ") else { return false };
    let mut counts = counts.split(", ").map(|count| count.split_once(' '));
    Status::ALL.iter().all(|status| {
        matches!(counts.next(), Some(Some((count, word)))
            if is_number(count) && word.eq_ignore_ascii_case(status.word()))
    })
}

/// `a.txt:1: INVALID ROW 4`. Only a file without a grid may lack the line's number.
fn is_result(line: &str) -> bool {
    line.match_indices(": ").any(|(at, _)| {
        let word = line[at + 2..].split(' ').next().unwrap_or_default();
        let has_line = || line[..at].rsplit_once(':').is_some_and(|(_, number)| is_number(number));
        matches!(word, "MALFORMED" | "UNREADABLE") || is_status(word) && has_line()
    })
}

fn is_class_header(line: &str) -> bool {
    line.split_whitespace().eq(CLASS_TITLES)
}

/// The 2 of `Needs a look (2):`, or of `same mistakes (2): Ada; Bo`.
fn number_in_heading(line: &str) -> Option<usize> {
    line.split_once("):")?.0.rsplit_once(" (")?.1.parse().ok()
}

/// Whether the reader of answers finds one outside a report's results, drawings and lists of
/// students. Those may hold any numbers.
fn has_an_answer(report: &[u8]) -> bool {
    let report = report.to_str_lossy();
    let report = console::strip_ansi_codes(&report);
    let lines = Vec::from_iter(report.lines().map(str::trim_end));
    let is_ours = |paragraph: &[&str]| match paragraph {
        [first, ..] if is_class_header(first) => true,
        [heading, students @ ..] if heading.ends_with("):") => {
            number_in_heading(heading).is_some_and(|count| students.len() <= count)
                && students.iter().all(|line| line.starts_with("  ") && line.contains(": "))
        }
        [column_numbers, rest @ ..] => {
            let first_two = Vec::from_iter(column_numbers.split_whitespace().take(2));
            column_numbers.starts_with("    ")
                && matches!(first_two[..], ["0", "1"] | ["1", "2"])
                && rest.first().is_none_or(|rule| rule.starts_with("   +-"))
        }
        [] => false,
    };
    let is_group = |line: &str| number_in_heading(line).is_some() && line.contains("; ");
    let paragraphs = lines.split(|line| line.is_empty()).filter(|it| !is_ours(it));
    let rest = Vec::from_iter(
        paragraphs.flatten().copied().filter(|line| !is_result(line) && !is_group(line)),
    );
    let (readings, _) = TextReader::new(Notation::default()).read_all(rest.join("\n").as_bytes());
    !readings.iter().all(Reading::found_nothing)
}
