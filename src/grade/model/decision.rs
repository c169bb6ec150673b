//! What the teacher has decided. A file of corrections and the app's saved work each store these.

use super::{Digest, Points};
use crate::sudoku::{Change, Grid};

/// Of a file of corrections. `read`, `student` and `review` are only for the teacher to look at.
pub(crate) const CORRECTION_COLUMNS: [&str; 10] =
    ["id", "answer", "file", "puzzle", "score", "comment", "digest", "read", "student", "review"];
/// It follows those, where each student has a copy of their own.
pub(crate) const COPY_COLUMN: &str = "copy";
pub(crate) const LAST_CORRECTION_COLUMNS: [&str; 3] = ["leave_out", "looked", "doubts"];
/// In the `score` column, it excuses the student.
pub(crate) const EXCUSED: &str = "EX";

/// A text is empty where it does not say.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    /// Of the corrections. One row may hold several decisions.
    pub row: u64,
    /// The student's id or name. Without it, it is about whoever has the `file`.
    pub id: String,
    /// What the student was called when it was made.
    pub name: String,
    /// A piece of work, or a folder of them.
    pub file: String,
    /// Of the work that it was made for. Without it, it holds for any.
    pub digest: Option<Digest>,
    pub ruling: Ruling,
}

/// Puzzles and copies count from 0.
#[derive(Clone, Debug)]
pub(crate) enum Ruling {
    /// The file is the student's.
    Give,
    /// The file is nobody's work.
    LeaveOut,
    Answer {
        puzzle: Option<usize>,
        edit: Edit,
    },
    /// For a puzzle, or else for the whole.
    Score {
        puzzle: Option<usize>,
        score: Score,
    },
    /// The student sent nothing, and was not meant to.
    Excuse,
    Comment(String),
    /// The copy of the homework that the student really had.
    Copy(usize),
    /// The [codes](super::Review::code) of the doubts that she has looked at. None stands for all.
    Looked(Vec<String>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Score {
    /// With the full marks that it was given out of, if they are known.
    Points(Points, Option<Points>),
    Percent(Points),
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Grid(Box<Grid>),
    /// The grid is as it was read, but for another puzzle.
    Puzzle,
    Cells(Vec<Change>),
}

impl Score {
    /// `7.5` or `70%`.
    pub(crate) fn read(text: &str) -> Option<Score> {
        match text.trim().strip_suffix('%') {
            Some(percent) => Points::of_score(percent).map(Score::Percent),
            None => Points::of_score(text).map(|points| Score::Points(points, None)),
        }
    }

    pub(crate) fn out_of(self, full_marks: Points) -> Points {
        match self {
            Score::Points(points, _) => points,
            Score::Percent(percent) => full_marks.share(percent.as_f64() / 100.0),
        }
    }
}

/// The decisions that are in force for one student.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rulings {
    /// Cells come last.
    pub answers: Vec<TypedAnswer>,
    /// For a puzzle, or else for the whole.
    pub scores: Vec<(Option<usize>, Points)>,
    pub is_excused: bool,
    pub comments: Vec<String>,
    pub copy: Option<usize>,
    pub files_given: Vec<String>,
    pub files_taken: Vec<String>,
    pub files_left_out: Vec<String>,
    pub looks: Vec<Vec<String>>,
    /// Those of the corrections that are about this student or their work, stale ones too.
    pub rows: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct TypedAnswer {
    /// Of the corrections.
    pub row: u64,
    pub puzzle: Option<usize>,
    pub edit: Edit,
    /// The [addresses](super::Sent::address) of what it stands in place of, unless that is all.
    pub scope: Option<Vec<usize>>,
}

impl Rulings {
    pub(crate) fn score(&self, puzzle: Option<usize>) -> Option<Points> {
        self.scores.iter().find(|(of, _)| *of == puzzle).map(|&(_, score)| score)
    }

    /// Whether the teacher has said what the student's work is, or what it is worth.
    pub(crate) fn settle_the_work(&self) -> bool {
        !self.answers.is_empty() || !self.scores.is_empty() || !self.files_given.is_empty()
    }

    /// Whether she has changed nothing. A look changes nothing.
    pub(crate) fn is_empty(&self) -> bool {
        !self.settle_the_work()
            && !self.is_excused
            && self.copy.is_none()
            && self.comments.is_empty()
            && self.files_taken.is_empty()
            && self.files_left_out.is_empty()
    }
}
