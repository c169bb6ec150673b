//! What a report is to look like.

use std::path::Path;

/// A form of report. The reference manual lists the columns.
///
/// ```
/// use sudoku_check::{Checker, Format, Input};
///
/// let mut json = Vec::new();
/// Checker::default().write_report(Input::bytes("a.txt", ""), Format::Jsonl, &mut json)?;
/// assert!(json.starts_with(br#"{"file":"a.txt","line":null,"status":"MALFORMED""#));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines for people to read, then the summary.
    Text,
    /// Only the counts and remarks.
    Summary,
    /// A header, and a row for each result.
    Csv,
    /// A JSON object a line, with the CSV's columns as keys.
    Jsonl,
    /// One page that works offline.
    Html,
    /// Gradescope's `results.json`. It is only for grades, and of one student.
    Gradescope,
    /// JUnit XML, with a suite for each student. It is only for grades.
    Junit,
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

impl Format {
    pub(crate) fn of_file(path: &Path) -> Option<Format> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Format::Csv),
            "jsonl" | "ndjson" => Some(Format::Jsonl),
            "html" | "htm" => Some(Format::Html),
            "txt" | "text" => Some(Format::Text),
            "json" => Some(Format::Gradescope),
            "xml" => Some(Format::Junit),
            "summary" => Some(Format::Summary),
            _ => None,
        }
    }

    pub(crate) fn is_only_for_grades(self) -> bool {
        matches!(self, Format::Gradescope | Format::Junit)
    }

    pub(crate) fn has_summary(self) -> bool {
        matches!(self, Format::Text | Format::Summary)
    }
}

impl Style {
    /// As for a pipe.
    pub(crate) fn plain(format: Format) -> Style {
        Style { format, delimiter: b',', is_file: false, is_terminal: false, has_color: false }
    }
}
