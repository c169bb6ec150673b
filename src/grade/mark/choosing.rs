//! Of all that a student sent, which grid counts for each puzzle.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::fit::{self, Fit, Nearness};
use super::scoring;
use super::tracing::{self, Source};
use crate::grade::model::{Assignment, Code, Found, Holding, Review, Scoring, Sent};
use crate::read::{DoubtfulCell, Unsure};
use crate::sudoku::{BLANK, Grid, Status, Verdict};

/// A grid, judged against one puzzle.
#[derive(Clone)]
pub(super) struct Candidate<'a> {
    /// `None` where the teacher typed it.
    pub sent: Option<&'a Sent>,
    pub grid: Cow<'a, Grid>,
    /// The givens on its own line, where those count.
    pub beside: Option<&'a Grid>,
    pub puzzle: usize,
    pub verdict: Verdict,
    /// Of the puzzle's points.
    pub share: f64,
    pub fit: Fit,
    pub fits_another_as_well: bool,
    /// The puzzle of somebody else, which it fits instead.
    pub anothers: Option<Source>,
    /// On paper, the cells that may be other than they were read, and those of them that matter.
    pub doubtful_cells: Vec<&'a DoubtfulCell>,
    pub doubts: Vec<&'a DoubtfulCell>,
    /// Whether those could change its share.
    pub is_open: bool,
    /// Whether the teacher has said what it holds.
    pub is_typed: bool,
}

impl<'a> Candidate<'a> {
    /// A copy of a puzzle is no answer.
    pub(super) fn of(sent: &'a Sent, assignment: &Assignment) -> Option<Candidate<'a>> {
        let Found::Grid { grid, givens } = &sent.item.found else { return None };
        let is_copy = |puzzle: usize| grid == assignment.puzzles[puzzle].puzzle().givens();
        let doubtful_cells =
            Vec::from_iter(sent.item.on_paper.iter().flat_map(|it| &it.doubtful_cells));
        let is_plain = !doubtful_cells.iter().any(|it| it.is_unsure);
        let may_be_a_copy = assignment.has_set_puzzles && is_plain && !grid.is_full();
        if may_be_a_copy && fit::likely_puzzles(grid, assignment).into_iter().any(is_copy) {
            return None;
        }
        // The teacher's puzzle stands in place of the student's copy, so a slip there costs nothing.
        let beside = givens.as_deref().filter(|_| !assignment.has_set_puzzles);
        let placed = match assignment.code_of(&sent.item) {
            Some(Code::Own { task, .. }) => {
                Candidate::judged(Cow::Borrowed(grid), beside, task, assignment).traced(assignment)
            }
            _ => Candidate::placed(Cow::Borrowed(grid), beside, assignment),
        };
        Some(Candidate { sent: Some(sent), ..placed }.doubted(doubtful_cells, assignment))
    }

    pub(super) fn doubted(
        self,
        doubtful_cells: Vec<&'a DoubtfulCell>,
        assignment: &Assignment,
    ) -> Candidate<'a> {
        let judge = &assignment.puzzles[self.puzzle].judge;
        let doubts = if self.anothers.is_none() {
            judge.doubts(&self.grid, &self.verdict, &doubtful_cells)
        } else {
            Vec::new()
        };
        // With many, the picture is too poor for any cell to be trusted.
        let is_open = !doubts.is_empty()
            && (assignment.scoring != Scoring::Pass
                || 2 * doubts.len() > assignment.shape().side()
                || judge.may_be_valid(&self.grid, &doubts));
        Candidate { doubtful_cells, doubts, is_open, ..self }
    }

    /// Why a person must look at its cells.
    pub(super) fn unsure(&self) -> Option<Arc<Unsure>> {
        (!self.doubts.is_empty()).then(|| Unsure::new(&self.grid, &self.doubts))
    }

    /// Judges a grid against the puzzle that it fits best.
    pub(super) fn placed(
        grid: Cow<'a, Grid>,
        beside: Option<&'a Grid>,
        assignment: &Assignment,
    ) -> Candidate<'a> {
        let puzzles = fit::likely_puzzles(&grid, assignment).into_iter();
        let mut all = Vec::from_iter(
            puzzles.map(|it| Candidate::judged(grid.clone(), beside, it, assignment)),
        );
        // A killer that is only begun keeps few clues, but a homework's solutions are at hand.
        let nearness = |it: &Candidate| {
            let derived = assignment.derived(it.puzzle, assignment.puzzles[it.puzzle].dealt)?;
            Some((it.fit.is_telling(), Nearness::of(&it.grid, derived).is_mostly_right()))
        };
        let order = |it: &Candidate| (nearness(it), it.fits(), it.fit.evidence());
        all.sort_by(|a, b| order(b).cmp(&order(a)).then(b.share.total_cmp(&a.share)));
        let solves = |it: &Candidate| it.verdict.status() == Status::Valid && it.fit.evidence() > 0;
        let fits_another_as_well = matches!(&all[..], [a, b, ..]
            if a.fits() && order(a) == order(b) || solves(a) && solves(b));
        let best = Candidate { fits_another_as_well, ..all.swap_remove(0) }.traced(assignment);
        let Some(source) = best.anothers else { return best };
        let for_that_task = Candidate::judged(grid, beside, source.task, assignment);
        Candidate { anothers: Some(source), fits_another_as_well: false, ..for_that_task }
    }

    /// Finds out whether it is for somebody else's puzzle.
    pub(super) fn traced(self, assignment: &Assignment) -> Candidate<'a> {
        Candidate {
            anothers: tracing::source(&self.grid, self.puzzle, self.fit, assignment),
            ..self
        }
    }

    pub(super) fn judged(
        grid: Cow<'a, Grid>,
        beside: Option<&'a Grid>,
        puzzle: usize,
        assignment: &Assignment,
    ) -> Candidate<'a> {
        let verdict = assignment.puzzles[puzzle].judge.verdict(&grid, beside);
        Candidate { beside, ..Candidate::with_verdict(grid, puzzle, verdict, assignment) }
    }

    fn with_verdict(
        grid: Cow<'a, Grid>,
        puzzle: usize,
        verdict: Verdict,
        assignment: &Assignment,
    ) -> Candidate<'a> {
        let set = &assignment.puzzles[puzzle];
        let share = scoring::share(assignment.scoring, &grid, &verdict, &set.judge);
        let fit = Fit::of(&grid, set.puzzle());
        Candidate {
            sent: None,
            grid,
            beside: None,
            puzzle,
            verdict,
            share,
            fit,
            fits_another_as_well: false,
            anothers: None,
            doubtful_cells: Vec::new(),
            doubts: Vec::new(),
            is_open: false,
            is_typed: false,
        }
    }

    pub(super) fn fits(&self) -> bool {
        self.fit.is_enough()
    }

    pub(super) fn attempt(&self) -> u64 {
        self.sent.map_or(u64::MAX, |sent| sent.attempt)
    }

    /// Only a right answer stands beside somebody else's, or beside one that may turn out right.
    fn rank(&self) -> (bool, bool, bool, f64, Reverse<usize>, usize) {
        let is_valid = self.verdict.status() == Status::Valid;
        (
            is_valid,
            self.anothers.is_some(),
            self.is_open,
            self.share,
            Reverse(self.grid.blanks()),
            self.fit.kept,
        )
    }

    pub(super) fn review_if_anothers(&self, assignment: &Assignment) -> Option<Review> {
        self.anothers?.review(assignment)
    }
}

/// A right grid counts, once, for each puzzle that it solves.
pub(super) fn for_all_that_they_solve<'a>(
    all: Vec<Candidate<'a>>,
    assignment: &Assignment,
) -> Vec<Candidate<'a>> {
    let (mut spread, mut seen) = (Vec::new(), HashSet::new());
    for candidate in all {
        if candidate.verdict.status() != Status::Valid || candidate.is_open {
            spread.push(candidate);
        } else if seen.insert((candidate.grid.clone(), candidate.attempt())) {
            for puzzle in fit::likely_puzzles(&candidate.grid, assignment) {
                let verdict = assignment.puzzles[puzzle].judge.verdict(&candidate.grid, None);
                if verdict.status() == Status::Valid {
                    let grid = candidate.grid.clone();
                    let solution = Candidate::with_verdict(grid, puzzle, verdict, assignment);
                    spread.push(Candidate { sent: candidate.sent, ..solution });
                }
            }
        }
    }
    spread
}

pub(super) fn of_the_latest_attempt<'a, 'b>(
    answers: &[&'b Candidate<'a>],
) -> Vec<&'b Candidate<'a>> {
    let latest = answers.iter().map(|answer| answer.attempt()).max();
    answers.iter().copied().filter(|answer| Some(answer.attempt()) == latest).collect()
}

/// The first of equals.
pub(super) fn best<'a>(answers: &[&Candidate<'a>]) -> Option<Candidate<'a>> {
    let best = answers
        .iter()
        .copied()
        .reduce(|best, other| if other.rank() > best.rank() { other } else { best });
    best.cloned()
}

/// What is odd about one attempt's answers to a puzzle.
pub(super) fn oddities(
    answers: &[&Candidate],
    index: usize,
    assignment: &Assignment,
) -> Vec<Review> {
    let set = &assignment.puzzles[index];
    let puzzle = || assignment.name_among_several(index).map(str::to_owned);
    let (answers, of_others): (Vec<&Candidate>, Vec<_>) =
        answers.iter().partition(|it| it.anothers.is_none());
    let mut reviews =
        Vec::from_iter(of_others.first().and_then(|it| it.review_if_anothers(assignment)));
    if set.is_held(Holding::Unknown) && !answers.is_empty() {
        reviews.push(Review::CopyUnknown { puzzle: puzzle() });
        return reviews;
    }
    // Correct answers are all alike, so a whole class taken for one student shows only in its size.
    let files =
        || HashSet::<_>::from_iter(answers.iter().filter_map(|it| Some(it.sent?.item.label())));
    if answers.len() > 2 && files().len() > 2 {
        reviews.push(Review::ManyFiles { puzzle: puzzle() });
    }
    if answers.iter().any(|answer| !answer.fits() && !answer.is_open) {
        reviews.push(Review::FitsNoPuzzle { puzzle: puzzle() });
    }
    if answers.iter().any(|answer| answer.fits_another_as_well || set.is_held(Holding::FoundTwice))
    {
        reviews.push(Review::FitsTwoPuzzles { puzzle: puzzle() });
    }
    // The puzzle and the steps on the way to an answer say nothing that it does not.
    let fullest = answers.iter().map(|answer| &answer.grid).min_by_key(|grid| grid.blanks());
    let leads_to = |step: &Grid, last: &Grid| {
        step.values().iter().zip(last.values()).all(|(step, last)| *step == BLANK || step == last)
    };
    if fullest.is_some_and(|last| answers.iter().any(|answer| !leads_to(&answer.grid, last))) {
        reviews.push(Review::SeveralAnswers { puzzle: puzzle() });
    }
    reviews
}
