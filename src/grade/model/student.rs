//! One row of the class, marked.

use std::sync::Arc;

use super::{
    Assignment, Dealt, Handle, LetterKind, Mishap, Number, Piece, Points, Review, Rulings, Trial,
};
use crate::judge::Fix;
use crate::messages::{Language, say};
use crate::read::{Fault, Straightened, Unsure};
use crate::sudoku::logic::{Hint, Technique};
use crate::sudoku::{Cell, Explanation, Grid, Status, Verdict};

/// One student's result. A file that belongs to nobody gets one too, so that it is not lost.
///
/// ```
/// use sudoku_check::{Grader, Input, Status};
///
/// let class = Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?);
/// let grades = Grader::default().grade(class)?;
/// let ben = &grades.students()[1];
/// assert_eq!((ben.name(), ben.id(), ben.is_late()), ("ben", Some("ben"), None));
/// assert_eq!((ben.status(), ben.score()), (Some(Status::Invalid), Some(0.0)));
/// assert_eq!(ben.verdict(0).unwrap().to_string(), "INVALID ROW 0 COL 1 BLK 0");
/// assert_eq!(ben.files(), ["ben.txt"]);
/// assert!(ben.reviews().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Student {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) status: Option<Status>,
    pub(crate) score: Option<Points>,
    /// One for each puzzle; none for a student who sent nothing.
    pub(crate) parts: Vec<Part>,
    /// Present where their program was to be run. A checker has no parts.
    pub(crate) trial: Option<Arc<Trial>>,
    pub(crate) is_late: Option<bool>,
    pub(crate) files: Vec<String>,
    /// A number for each wrong grid that others handed in too.
    pub(crate) same_mistakes: Vec<usize>,
    pub(crate) reviews: Vec<Review>,
    /// Those that the teacher has looked at, and left as they are.
    pub(crate) looked_at: Vec<Review>,
    /// Empty where there is nobody to give feedback to.
    pub(crate) feedback_path: Vec<String>,
    pub(crate) roster_row: Option<usize>,
    /// The copies of the homework that they were given or answered.
    pub(crate) copies: Vec<usize>,
    pub(crate) rulings: Rulings,
    pub(crate) handle: Handle,
    /// A mark in the gradebook that will stand in place of `score`, and its column's maximum.
    pub(crate) kept_mark: Option<(String, Option<Points>)>,
    /// What speaks against giving them 0 as missing.
    pub(crate) review_of_a_zero: Option<Review>,
    pub(crate) is_named_loosely: bool,
    /// Their name is only this copy's number, as that is written.
    pub(crate) copy_number: Option<String>,
    /// A correction or a late file is for them alone, and no letter that their LMS takes back could carry it.
    pub(crate) needs_a_letter_by_hand: bool,
}

/// Where a student stands on one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub work: Work,
    pub score: Option<Points>,
    pub dealt: Option<Dealt>,
    /// What a correction of its grid is about, where one piece is all that it rests on.
    pub source: Option<Box<Piece>>,
    /// The paper that its grid was read from, where pages were kept.
    pub page: Option<Box<Straightened>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Work {
    Judged(Box<Counted>),
    /// There is no grid that can be trusted, but something that may have been one.
    Unread(Fault),
    Unanswered,
    /// Their program gave no grid.
    Failed(Mishap),
}

/// The grid that counts for one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Counted {
    pub verdict: Verdict,
    pub explanation: Explanation,
    /// For the teacher alone.
    pub fix: Fix,
    /// Whether it keeps enough of the clues to be meant for this puzzle.
    pub fits: bool,
    /// Whether it fits a puzzle that was given to somebody else.
    pub is_anothers: bool,
    /// That, or nothing says which puzzle was given to them. It then earns no score.
    pub is_not_theirs: bool,
    pub hint: Option<Hint>,
    /// Cells on paper that may have been misread, though the score is the same either way.
    pub unsure: Option<Arc<Unsure>>,
}

impl Part {
    pub(crate) fn counted(&self) -> Option<&Counted> {
        match &self.work {
            Work::Judged(counted) => Some(counted),
            Work::Unread(_) | Work::Unanswered | Work::Failed(_) => None,
        }
    }

    pub(crate) fn unsure(&self) -> Option<&Unsure> {
        match &self.work {
            Work::Judged(counted) => counted.unsure.as_deref(),
            Work::Unread(fault) => fault.unsure(),
            Work::Unanswered | Work::Failed(_) => None,
        }
    }

    /// The cells that are filled in wrongly, where the puzzle has one solution. One that may have
    /// been misread is not among them.
    pub(crate) fn slips(&self, puzzle: usize, assignment: &Assignment) -> Option<Vec<Cell>> {
        // A grid from another puzzle is wrong nearly everywhere, which says nothing of this one.
        let grid =
            self.counted().filter(|answer| answer.fits && assignment.has_set_puzzles)?.grid();
        let mut slips = assignment.ask_judge(puzzle, self.dealt, |judge| judge.slips(grid))?;
        let unsure = self.unsure().map_or(&[][..], |unsure| &unsure.doubtful_cells);
        slips.retain(|&cell| unsure.iter().all(|doubtful| doubtful.cell != cell));
        Some(slips)
    }

    /// The technique that the first of those cells needs.
    pub(crate) fn stumbling_block(
        &self,
        puzzle: usize,
        assignment: &Assignment,
    ) -> Option<Technique> {
        self.slips(puzzle, assignment).filter(|slips| !slips.is_empty())?;
        let grid = self.counted()?.grid();
        assignment.ask_judge(puzzle, self.dealt, |judge| judge.stumbling_block(grid))
    }

    /// The grid as it was read, whether or not it could be judged.
    pub(crate) fn reading(&self) -> Option<&Grid> {
        self.counted().map(Counted::grid).or(self.unsure().map(|it| &it.grid))
    }
}

impl Counted {
    pub(crate) fn grid(&self) -> &Grid {
        &self.explanation.grid
    }
}

impl Student {
    /// The roster's name for them, or else the download's. For a stray file, it is the path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The download's id for them, or else the roster's. A stray file has none.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The worst over all puzzles, or `None` if they sent nothing. A photo with no grid is `Unreadable`.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// Rounded down to two decimals, or `None` where the teacher must decide.
    pub fn score(&self) -> Option<f64> {
        self.score.map(Points::as_f64)
    }

    /// The verdict on the grid that counts for a puzzle. They count from 0, as they were added.
    pub fn verdict(&self, puzzle: usize) -> Option<&Verdict> {
        Some(&self.parts.get(puzzle)?.counted()?.verdict)
    }

    /// `None` where the download does not say.
    pub fn is_late(&self) -> Option<bool> {
        self.is_late
    }

    /// The files that counted, below the download.
    pub fn files(&self) -> &[String] {
        &self.files
    }

    /// Why the teacher should look. These are not for the student's eyes.
    pub fn reviews(&self) -> &[Review] {
        &self.reviews
    }

    /// Their name for people to read. Reports and corrections know a numbered copy in English.
    pub(crate) fn name_in(&self, language: Language) -> String {
        let of_copy = |number| say!(copy_number { number }).text(language);
        self.copy_number.as_ref().map_or_else(|| self.name.clone(), of_copy)
    }

    /// They sent nothing, and the teacher has excused them, or the gradebook has a word for their mark.
    pub(crate) fn is_excused(&self) -> bool {
        let is_a_word = |(mark, _): &(String, _)| Number::read(mark).is_none();
        let has_a_word = self.rulings.is_empty() && self.kept_mark.as_ref().is_some_and(is_a_word);
        self.status.is_none() && (self.rulings.is_excused && self.score.is_none() || has_a_word)
    }

    /// Their score, unless it is only the zero of one who was excused.
    #[cfg(feature = "app")]
    pub(crate) fn mark(&self) -> Option<Points> {
        self.score.filter(|_| !self.is_excused())
    }

    /// Whether they handed in work, and their LMS would take no letter that we can write.
    pub(crate) fn lacks_a_letter(&self) -> bool {
        let is_somebody = !self.reviews.contains(&Review::BelongsToNobody);
        self.status.is_some()
            && is_somebody
            && !self.needs_a_letter_by_hand
            && LetterKind::at(&self.feedback_path).is_none()
    }

    pub(crate) fn counted(&self) -> impl Iterator<Item = &Counted> + Clone {
        self.parts.iter().filter_map(Part::counted)
    }
}
