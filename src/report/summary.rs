//! A tally in words.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use crate::judge::{Occurrences, Tally};
use crate::sudoku::Status;
use crate::text::{counted, joined, printable};

const MOST_EXTENSIONS_SHOWN: usize = 12;

impl Display for Tally {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let counts = status_counts(|status| self.count(status));
        write!(f, "{} checked in {} files: {counts}", self.checked(), self.files)?;
        remarks(self).try_for_each(|remark| write!(f, "\n{remark}"))
    }
}

/// `3 valid, 1 invalid`, and so on.
pub(super) fn status_counts<N: Display>(count: impl Fn(Status) -> N) -> String {
    Status::ALL
        .map(|status| format!("{} {}", count(status), status.word().to_lowercase()))
        .join(", ")
}

/// What the user must hear of in every format, since no row shows it.
pub(crate) fn omissions(tally: &Tally) -> impl Iterator<Item = String> {
    let passed_over = remark(&tally.passed_over, "lines of other text passed over");
    let several = remark(&tally.several_answers, "records with several answers")
        .map(|remark| format!("{remark}; choose one with --answer-field"));
    let unlike =
        remark(&tally.unlike_their_solution, "valid answers that differ from their solution")
            .map(|remark| format!("{remark}; --puzzle-field solution requires it"));
    let reports = tally.earlier_reports;
    let reports = (reports > 0).then(|| format!("earlier reports passed over: {reports}"));
    let pictures = remark(
        &tally.with_unread_pictures,
        "files with a picture or object that gave no full grid",
    );
    [skipped_files(tally), reports, pictures, passed_over, several, unlike].into_iter().flatten()
}

pub(super) fn remarks(tally: &Tally) -> impl Iterator<Item = String> {
    omissions(tally).chain(remark(&tally.notes_that_differ, "notes that differ"))
}

fn remark(
    Occurrences { count, first_file, first_line }: &Occurrences,
    what: &str,
) -> Option<String> {
    let first = if *count > 1 { "the first at" } else { "at" };
    (*count > 0).then(|| format!("{what}: {count}, {first} {}:{first_line}", printable(first_file)))
}

fn skipped_files(tally: &Tally) -> Option<String> {
    let mut kinds = Vec::from_iter(&tally.skipped);
    kinds.sort_by_key(|&(extension, &count)| (Reverse(count), extension.is_none()));
    let shown =
        kinds.iter().take(MOST_EXTENSIONS_SHOWN).map(|(extension, count)| match extension {
            Some(extension) => format!("{count} .{extension}"),
            None => format!("{count} with no extension"),
        });
    let more = if kinds.len() > MOST_EXTENSIONS_SHOWN { " and others" } else { "" };
    let total = tally.skipped_files();
    (total > 0)
        .then(|| format!("{} skipped: {}{more}", counted(total, "file"), joined(shown, ", ")))
}
