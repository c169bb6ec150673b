//! Recognising our reports and feedback in plain text. They have no header, so each line must be
//! one that we write, in a place where we write it.

use bstr::ByteSlice;

use crate::sudoku::{Status, variants};
use crate::text::is_number;

pub(super) const LETTER_TITLE: &str = "Sudoku feedback";
const CLASS_TITLES: [&str; 6] = ["Student", "Id", "Status", "Score", "Late", "Problems"];
pub(super) const LEGEND: &str = "Rows and columns count from ";
const PLACES: [&str; 6] = ["ROW", "COL", "BLK", "DIAG", "CAGE", "GIVEN"];
/// The starts and the ends of lines that need no closer look.
const STARTS: [&str; 15] = [
    "hint: ",
    "Hint: ",
    "From your teacher: ",
    "Your mark is in the gradebook.",
    "Every number filled in so far is right.",
    "No small fix was found.",
    "Result: ",
    "Score: ",
    "Not scored yet: ",
    "This could not be checked: ",
    "lines of other text passed over: ",
    "notes that differ: ",
    "same mistakes (",
    "every number filled in so far is right",
    "no small fix was found",
];
const ENDS: [&str; 6] = [
    "This grid is not for the puzzle that you were given.",
    "Your grid:",
    "Every rule holds.",
    "No answer was found.",
    " still blank.",
    " late; no penalty was applied",
];
/// A 6x6 grid. A file's name often has as many digits as a smaller one.
const CELLS_OF_A_GRID: usize = 36;

/// What the next line may be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Body,
    /// It is ours only if our legend ends it.
    Drawing,
    Reasons,
    ClassTable,
    Reviews {
        left: usize,
    },
}

/// `is_cut` says that the file goes on after this text.
pub(super) fn is_own_text(text: &[u8], is_cut: bool) -> bool {
    let (mut part, mut has_title_or_summary, mut has_row) = (Part::Body, false, false);
    for (index, line) in text.lines().enumerate() {
        let line = line.to_str_lossy();
        let plain =
            if line.contains('\x1B') { console::strip_ansi_codes(&line) } else { (*line).into() };
        let line = plain.trim_end();
        let is_title = index == 0 && (line == LETTER_TITLE || is_status(line));
        if !is_title {
            let Some(next) = part.after(line) else { return false };
            part = next;
        }
        has_title_or_summary |= is_title || is_summary(line);
        has_row = has_row || part == Part::ClassTable || is_row(line);
    }
    // A verdict alone may be all that a student's program printed, and must not go unlisted.
    if text.lines().nth(1).is_none() && is_status(text.to_str_lossy().trim_end()) {
        false
    } else if is_cut {
        has_title_or_summary || has_row
    } else {
        has_title_or_summary && part != Part::Drawing
    }
}

impl Part {
    /// `None` means that the line is not ours.
    fn after(self, line: &str) -> Option<Part> {
        match self {
            Part::Drawing if line.starts_with(LEGEND) && !may_hold_a_grid(line) => {
                Some(Part::Reasons)
            }
            Part::Drawing => is_drawn(line).then_some(self),
            _ if line.is_empty() => Some(Part::Body),
            Part::Body if is_column_numbers(line) => Some(Part::Drawing),
            _ if may_hold_a_grid(line) => None,
            Part::Reasons if is_reason(line) || is_plain_reason(line) => Some(self),
            Part::ClassTable => line.split("  ").map(str::trim).any(is_status).then_some(self),
            Part::Reviews { left: 0 } => None,
            Part::Reviews { left } => {
                line.starts_with("  ").then_some(Part::Reviews { left: left - 1 })
            }
            _ if line.split_whitespace().eq(CLASS_TITLES) => Some(Part::ClassTable),
            _ => match line.strip_prefix("Needs a look (").or(line.strip_prefix("Corrected (")) {
                Some(rest) => Some(Part::Reviews { left: rest.strip_suffix("):")?.parse().ok()? }),
                None => (is_row(line) || is_summary(line) || is_remark(line)).then_some(Part::Body),
            },
        }
    }
}

pub(super) fn is_status(word: &str) -> bool {
    word == "MISSING" || Status::ALL.iter().any(|status| word == status.word())
}

/// Names and messages are free text, in which a grid on one line could hide.
fn may_hold_a_grid(line: &str) -> bool {
    let cells = |stretch: &str| stretch.matches(|c: char| c.is_ascii_digit() || c == '.').count();
    line.split(char::is_alphabetic).any(|stretch| cells(stretch) >= CELLS_OF_A_GRID)
}

/// `a.txt:1: INVALID ROW 4`. Only a file without a grid may lack the line's number.
fn is_row(line: &str) -> bool {
    line.match_indices(": ").any(|(at, _)| {
        let word = line[at + 2..].split(' ').next().unwrap_or_default();
        let has_line = || line[..at].rsplit_once(':').is_some_and(|(_, number)| is_number(number));
        matches!(word, "MALFORMED" | "UNREADABLE") || is_status(word) && has_line()
    })
}

fn is_summary(line: &str) -> bool {
    (line.ends_with(" unreadable") && line.contains(" checked in "))
        || (line.ends_with(" missing") && line.contains(" unreadable, "))
}

fn is_remark(line: &str) -> bool {
    let after_count = line.split_once(' ').filter(|(count, _)| is_number(count));
    let counted = ["file skipped: ", "files skipped: ", "scored out of "];
    STARTS.iter().any(|start| line.starts_with(start))
        || ENDS.iter().any(|end| line.ends_with(end))
        || after_count.is_some_and(|(_, rest)| counted.iter().any(|what| rest.starts_with(what)))
        || (line.starts_with("row ") || line.starts_with("Row "))
            && line.contains(" and should be ")
        || is_place(line)
}

fn is_place(text: &str) -> bool {
    let is_index = |index: &str| index.bytes().all(|byte| b"0123456789[]".contains(&byte));
    let is_kind = |word| PLACES.contains(&word) || variants::kinds().any(|it| it.word() == word);
    text.split_once(' ').is_some_and(|(kind, index)| is_index(index) && is_kind(kind))
}

/// `ROW 4: 8 twice, no 9`, but not a row of numbers under such a label.
fn is_reason(line: &str) -> bool {
    let Some((place, reason)) = line.split_once(": ") else { return false };
    is_place(place) && reason.split(' ').take(3).any(|word| word.contains(char::is_lowercase))
}

/// `Row 5 has two 8s and no 9.`, but not a row of numbers in a sentence.
fn is_plain_reason(line: &str) -> bool {
    let words = Vec::from_iter(line.split(' '));
    ["Row", "Column", "Box", "Cage", "The"].contains(&words[0])
        && line.ends_with('.')
        && [" has ", " adds up to ", " must "].iter().any(|verb| line.contains(verb))
        && !words.windows(2).any(|pair| pair.iter().all(|word| is_number(word)))
}

fn is_column_numbers(line: &str) -> bool {
    line.starts_with("    ")
        && [0, 1].into_iter().any(|first: usize| {
            line.split_whitespace().zip(first..).all(|(word, column)| word.parse() == Ok(column))
        })
}

/// A rule or a numbered row of a drawing.
fn is_drawn(line: &str) -> bool {
    line.starts_with("   +-")
        || line.split_once(" |").is_some_and(|(row, _)| is_number(row.trim_start()))
}
