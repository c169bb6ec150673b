//! Outcomes become reports: a file for each format, and `chunk` to feed them from the batch.

mod chunk;
pub(crate) mod class;
mod csv;
mod csv_lines;
mod drawing;
pub(crate) mod html;
mod jsonl;
mod tally;
mod text;
mod wording;

use std::path::Path;

use crate::judge::Outcome;
use crate::sudoku::check::simd::BrokenUnits;
use crate::text::BYTE_ORDER_MARK;

pub(crate) use chunk::{Chunk, Plan};
pub(crate) use tally::Tally;
pub(crate) use text::OneFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Summary,
    Csv,
    Jsonl,
    Html,
}

/// How one destination wants its report.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub format: Format,
    pub delimiter: u8,
    pub is_file: bool,
    pub is_terminal: bool,
    pub has_color: bool,
}

/// A format that is written a row at a time, by whichever thread judged the answer.
pub(crate) trait RowFormat: Sync {
    fn header(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Writes the file's name as it starts each row. It is escaped once, however many rows follow.
    fn label(&self, file: &str, out: &mut Vec<u8>);

    fn row(&self, label: &[u8], outcome: &Outcome, out: &mut Vec<u8>);

    /// Writes a row for each of these lines. A format may have a faster way to the same bytes.
    fn rows(&self, label: &[u8], first_line: u64, lines: &[BrokenUnits], out: &mut Vec<u8>) {
        rows_one_by_one(self, label, (first_line..).zip(lines), out);
    }

    /// Whether an answer that passes gets a row.
    fn lists_passes(&self) -> bool {
        true
    }
}

fn rows_one_by_one<'a>(
    format: &(impl RowFormat + ?Sized),
    label: &[u8],
    lines: impl Iterator<Item = (u64, &'a BrokenUnits)>,
    out: &mut Vec<u8>,
) {
    for (line, &broken) in lines {
        format.row(label, &Outcome::of_verdict(Some(line), &broken.into()), out);
    }
}

impl Format {
    pub(crate) fn of_file(path: &Path) -> Option<Format> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Format::Csv),
            "jsonl" | "ndjson" => Some(Format::Jsonl),
            "html" | "htm" => Some(Format::Html),
            "txt" | "text" => Some(Format::Text),
            "summary" => Some(Format::Summary),
            _ => None,
        }
    }

    pub(crate) fn has_summary(self) -> bool {
        matches!(self, Format::Text | Format::Summary)
    }
}

impl Style {
    fn row_format(self, expects_notes: bool) -> Option<Box<dyn RowFormat>> {
        match self.format {
            Format::Text => Some(Box::new(text::Text { has_color: self.has_color, expects_notes })),
            Format::Csv => Some(Box::new(csv::Csv::new(self))),
            Format::Jsonl => Some(Box::new(jsonl::Jsonl)),
            Format::Summary | Format::Html => None,
        }
    }
}

/// Whether a file that starts with these bytes is a report that this program wrote.
pub(crate) fn is_report(head: &[u8]) -> bool {
    let head = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head);
    csv::starts_with_header(head, &csv::COLUMNS)
        || csv::starts_with_header(head, &class::COLUMNS)
        || jsonl::is_report(head)
        || head.starts_with(html::FIRST_LINES.as_bytes())
        || text::is_report(head)
}

#[inline]
fn push_number(out: &mut Vec<u8>, number: u64) {
    match number {
        0..=9 => out.push(b'0' + number as u8),
        _ => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

/// Writes each item, with the separator between them.
#[inline]
fn push_each<T>(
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

fn push_text(out: &mut Vec<u8>, text: impl std::fmt::Display) {
    std::io::Write::write_fmt(out, format_args!("{text}")).expect("writing to memory cannot fail");
}
