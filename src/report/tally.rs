//! The counts behind the summary.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::read::PassedOver;
use crate::sudoku::Status;
use crate::text::{counted, extension, joined, printable, shortened};

const MOST_EXTENSIONS_SHOWN: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// In the order of [`Status::ALL`].
    pub statuses: [u64; 5],
    pub files: u64,
    /// Answers that count against the exit code.
    pub failures: u64,
    notes_that_differ: Occurrences,
    lines_passed_over: Occurrences,
    skipped: BTreeMap<String, u64>,
}

/// How often something happened, and where first.
#[derive(Debug, Default)]
struct Occurrences {
    count: u64,
    first: String,
}

impl Occurrences {
    fn add(&mut self, count: u64, place: impl FnOnce() -> String) {
        if self.count == 0 && count > 0 {
            self.first = place();
        }
        self.count += count;
    }

    fn merge(&mut self, later: Occurrences) {
        self.add(later.count, || later.first);
    }

    fn remark(&self, what: &str) -> Option<String> {
        let first = if self.count > 1 { "the first at" } else { "at" };
        (self.count > 0)
            .then(|| format!("{what}: {}, {first} {}", self.count, printable(&self.first)))
    }
}

impl Tally {
    pub(crate) fn checked(&self) -> u64 {
        self.statuses.iter().sum()
    }

    pub(crate) fn of(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    pub(super) fn add_full_grids(&mut self, all: u64, valid: u64) {
        self.statuses[Status::Valid as usize] += valid;
        self.statuses[Status::Invalid as usize] += all - valid;
        self.failures += all - valid;
    }

    pub(super) fn finish_file(&mut self, file: &str, passed_over: PassedOver) {
        self.files += 1;
        self.lines_passed_over
            .add(passed_over.lines, || format!("{file}:{}", passed_over.first_line));
    }

    pub(super) fn note_differs(&mut self, file: &str, line: Option<u64>) {
        self.notes_that_differ.add(1, || format!("{file}:{}", line.unwrap_or(1)));
    }

    pub(super) fn skip(&mut self, file: &str) {
        let kind = extension(file).map_or("with no extension".to_owned(), |extension| {
            format!(".{}", shortened(&extension.to_lowercase(), 12))
        });
        *self.skipped.entry(kind).or_default() += 1;
    }

    pub(crate) fn merge(&mut self, later: Tally) {
        self.statuses.iter_mut().zip(later.statuses).for_each(|(sum, more)| *sum += more);
        self.files += later.files;
        self.failures += later.failures;
        self.notes_that_differ.merge(later.notes_that_differ);
        self.lines_passed_over.merge(later.lines_passed_over);
        for (kind, count) in later.skipped {
            *self.skipped.entry(kind).or_default() += count;
        }
    }

    /// The summary line and its remarks, each with its line end.
    pub(crate) fn summary(&self) -> String {
        let counts = Status::ALL.map(|s| format!("{} {}", self.of(s), s.word().to_lowercase()));
        let first =
            format!("{} checked in {} files: {}", self.checked(), self.files, counts.join(", "));
        [first].into_iter().chain(self.remarks()).map(|line| line + "\n").collect()
    }

    /// What the user must hear of in every format, since no row shows it.
    pub(crate) fn omissions(&self) -> impl Iterator<Item = String> {
        self.skipped_files()
            .into_iter()
            .chain(self.lines_passed_over.remark("lines of other text passed over"))
    }

    pub(crate) fn remarks(&self) -> impl Iterator<Item = String> {
        self.omissions().chain(self.notes_that_differ.remark("notes that differ"))
    }

    fn skipped_files(&self) -> Option<String> {
        let total: u64 = self.skipped.values().sum();
        let mut kinds = Vec::from_iter(&self.skipped);
        kinds.sort_by_key(|&(_, &count)| Reverse(count));
        let shown = kinds.iter().take(MOST_EXTENSIONS_SHOWN).map(|(kind, n)| format!("{n} {kind}"));
        let more = if kinds.len() > MOST_EXTENSIONS_SHOWN { " and others" } else { "" };
        (total > 0)
            .then(|| format!("{} skipped: {}{more}", counted(total, "file"), joined(shown, ", ")))
    }
}
