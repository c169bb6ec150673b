//! The counts behind a summary.

use std::collections::BTreeMap;

use super::outcomes::Form;
use super::{Lines, NoteCheck, Outcomes};
use crate::read::Event;
use crate::sudoku::Status;
use crate::text::{extension, shortened};

/// What a check came to. Its `Display` is the summary that the command prints, which also tells of
/// anything that got no outcome.
///
/// ```
/// use sudoku_check::{Checker, Input, Puzzle, Status};
///
/// let input = Input::bytes("a.txt", "1234341221434321\nno solution\n1234341221434322\n");
/// let tally = Checker::new(Puzzle::blank("4".parse()?)).check(input, |_, _| {});
/// assert_eq!((tally.checked(), tally.count(Status::Invalid)), (2, 1));
/// assert_eq!((tally.skipped_files(), tally.lines_passed_over()), (0, 1));
/// assert!(tally.to_string().starts_with("2 checked in 1 files: 1 valid, 1 invalid"));
/// # Ok::<(), sudoku_check::ShapeError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// In the order of [`Status::ALL`].
    statuses: [u64; 5],
    pub(crate) files: u64,
    /// Outcomes that are not what their notes say, where no note means `VALID`.
    pub(crate) unexpected: u64,
    pub(crate) notes_that_differ: Occurrences,
    pub(crate) passed_over: Occurrences,
    pub(crate) several_answers: Occurrences,
    pub(crate) unlike_their_solution: Occurrences,
    pub(crate) earlier_reports: u64,
    pub(crate) with_unread_pictures: Occurrences,
    /// By extension, in lower case.
    pub(crate) skipped: BTreeMap<Option<String>, u64>,
}

/// How often something happened, and where first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Occurrences {
    pub count: u64,
    pub first_file: String,
    pub first_line: u64,
}

impl Occurrences {
    fn add(&mut self, count: u64, file: &str, line: u64) {
        if self.count == 0 && count > 0 {
            (self.first_file, self.first_line) = (file.to_owned(), line);
        }
        self.count += count;
    }

    fn merge(&mut self, later: &Occurrences) {
        self.add(later.count, &later.first_file, later.first_line);
    }
}

impl Tally {
    /// How many outcomes there were.
    pub fn checked(&self) -> u64 {
        self.statuses.iter().sum()
    }

    /// How many had this status.
    pub fn count(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    /// How many files in folders and archives were left out by their name or kind.
    pub fn skipped_files(&self) -> u64 {
        self.skipped.values().sum()
    }

    /// How many lines of other text stood round the grids, such as a solver's "no solution".
    pub fn lines_passed_over(&self) -> u64 {
        self.passed_over.count
    }

    #[inline]
    pub(crate) fn add(&mut self, file: &str, outcomes: Outcomes) {
        match outcomes.0 {
            Form::One(outcome) => {
                self.statuses[outcome.status() as usize] += 1;
                self.unexpected += u64::from(!outcome.is_as_expected());
                if outcome.differs_from_solution {
                    self.unlike_their_solution.add(1, file, outcome.line.unwrap_or(1));
                }
                if let Some(NoteCheck::Differs(_)) = outcome.note {
                    self.notes_that_differ.add(1, file, outcome.line.unwrap_or(1));
                }
            }
            Form::Lines(Lines { verdicts, .. }) => {
                let valid = verdicts.iter().filter(|verdict| verdict.is_valid()).count();
                self.add_full_grids(valid as u64, (verdicts.len() - valid) as u64);
            }
            Form::Counted(counts) => {
                self.add_full_grids(counts.valid, counts.invalid);
                self.unexpected -= counts.expected_invalid;
            }
        }
    }

    fn add_full_grids(&mut self, valid: u64, invalid: u64) {
        self.statuses[Status::Valid as usize] += valid;
        self.statuses[Status::Invalid as usize] += invalid;
        self.unexpected += invalid;
    }

    pub(crate) fn add_event(&mut self, name: &str, event: &Event) {
        match event {
            Event::Finished(text) => {
                self.files += 1;
                self.passed_over.add(text.lines, name, text.first_line);
            }
            Event::SeveralAnswers(line) => self.several_answers.add(1, name, *line),
            Event::HasPicture => self.with_unread_pictures.add(1, name, 1),
            Event::EarlierReport => self.earlier_reports += 1,
            Event::Skipped => {
                let kind = extension(name).map(|kind| shortened(&kind.to_lowercase(), 12));
                *self.skipped.entry(kind).or_default() += 1;
            }
            _ => {}
        }
    }

    pub(crate) fn merge(&mut self, later: Tally) {
        for (sum, more) in self.statuses.iter_mut().zip(later.statuses) {
            *sum += more;
        }
        self.files += later.files;
        self.earlier_reports += later.earlier_reports;
        self.unexpected += later.unexpected;
        self.notes_that_differ.merge(&later.notes_that_differ);
        self.with_unread_pictures.merge(&later.with_unread_pictures);
        self.passed_over.merge(&later.passed_over);
        self.several_answers.merge(&later.several_answers);
        self.unlike_their_solution.merge(&later.unlike_their_solution);
        for (kind, count) in later.skipped {
            *self.skipped.entry(kind).or_default() += count;
        }
    }
}
