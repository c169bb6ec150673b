//! What the teacher has decided about one student, and how she can name them.

use std::collections::BTreeSet;
use std::fmt;

use super::{Item, Points};
use crate::read::digest_of;
use crate::sudoku::{Change, Grid};

/// Of a file of corrections. The last three are only for the teacher to look at.
pub(crate) const CORRECTION_COLUMNS: [&str; 10] =
    ["id", "answer", "file", "puzzle", "score", "comment", "digest", "read", "student", "review"];
/// It follows those, where each student has a copy of their own.
pub(crate) const COPY_COLUMN: &str = "copy";

#[derive(Clone, Debug, Default)]
pub(crate) struct Rulings {
    /// Cells come last.
    pub answers: Vec<TypedAnswer>,
    /// For a puzzle, or else for the whole.
    pub scores: Vec<(Option<usize>, Points)>,
    pub comments: Vec<String>,
    /// The copy of the homework that the student really had.
    pub copy: Option<usize>,
    pub files_given: Vec<String>,
    pub files_taken: Vec<String>,
    /// Those of the corrections that are about this student, stale ones too.
    pub rows: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct TypedAnswer {
    /// Of the corrections.
    pub row: u64,
    pub puzzle: Option<usize>,
    pub edit: Edit,
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Grid(Box<Grid>),
    /// The grid is as it was read, but for another puzzle.
    Puzzle,
    Cells(Vec<Change>),
}

impl Rulings {
    pub(crate) fn score(&self, puzzle: Option<usize>) -> Option<Points> {
        self.scores.iter().find(|(of, _)| *of == puzzle).map(|&(_, score)| score)
    }

    /// Whether the teacher has said what the student's work is, or what it is worth.
    pub(crate) fn settle_the_work(&self) -> bool {
        !self.answers.is_empty() || !self.scores.is_empty() || !self.files_given.is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.settle_the_work()
            && self.copy.is_none()
            && self.comments.is_empty()
            && self.files_taken.is_empty()
    }
}

/// What a row of corrections needs, to be about one student's work.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handle {
    /// An id or a name that nobody else has.
    pub id: Option<String>,
    pub digest: Digest,
    /// The files or folders, if it is still to be told whose they are.
    pub unclaimed: Vec<(String, Digest)>,
    /// All that they sent, a page of a PDF apart from the others.
    pub files: Vec<SentFile>,
}

#[derive(Clone, Debug)]
pub(crate) struct SentFile {
    pub path: String,
    pub page: Option<u64>,
    /// As a correction names it.
    pub label: String,
    pub digest: Digest,
}

/// Of some files' contents, attempt by attempt, whatever their names and order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Digest(u64);

impl Digest {
    /// Each item comes with its attempt.
    pub(crate) fn of<'a>(items: impl Iterator<Item = (u64, &'a Item)>) -> Digest {
        let digests =
            BTreeSet::from_iter(items.filter_map(|(attempt, item)| Some((attempt, item.digest?))));
        Digest(digest_of(&Vec::from_iter(digests.into_iter().flat_map(|(_, it)| it.to_le_bytes()))))
    }
}

/// It starts with a letter, so that no spreadsheet takes it for a number.
impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "d{:016x}", self.0)
    }
}
