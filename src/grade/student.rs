//! One row of the class.

use super::lms::Sender;
use super::points::Points;
use crate::sudoku::{Explanation, Grid, Puzzle, Status, Verdict};

/// The grid that counts for one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Counted {
    pub grid: Grid,
    pub verdict: Verdict,
    /// Of the puzzle's points.
    pub share: f64,
    /// Of the puzzle's givens and cages, the share that the grid keeps.
    pub fit: f64,
}

impl Counted {
    pub(crate) fn fits(&self) -> bool {
        self.fit >= 0.5
    }

    pub(crate) fn explained(&self, puzzle: &Puzzle) -> Explanation {
        Explanation::new(&self.grid, puzzle, None, &self.verdict)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    pub name: String,
    /// Empty for a file that belongs to nobody.
    pub id: String,
    /// `None` is `MISSING`.
    pub status: Option<Status>,
    /// `None` where we could not judge.
    pub score: Option<Points>,
    /// The score for each puzzle; empty for a missing student.
    pub parts: Vec<Option<Points>>,
    pub is_late: Option<bool>,
    pub files: Vec<String>,
    /// Reaches the student.
    pub problems: String,
    pub same_mistakes: Vec<usize>,
    /// For the teacher alone.
    pub review: Vec<String>,
    /// For each puzzle; empty for a missing student.
    pub answers: Vec<Option<Counted>>,
    /// The file that kept us from giving a score, and why.
    pub not_judged: Option<String>,
    /// Empty where there is nobody to give feedback to.
    pub feedback_path: Vec<String>,
    pub(super) roster_line: Option<usize>,
}

impl Student {
    pub(super) fn new(sender: &Sender) -> Student {
        Student { name: sender.name.clone(), id: sender.id.clone(), ..Student::default() }
    }

    pub(crate) fn status_word(&self) -> &'static str {
        self.status.map_or("MISSING", Status::word)
    }
}
