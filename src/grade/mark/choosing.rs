//! Of all that a student sent, which grid counts for each puzzle.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::scoring;
use crate::grade::model::{Assignment, Found, Review, Sent, SetPuzzle};
use crate::sudoku::{Grid, Verdict};

/// A grid, judged against one puzzle.
pub(super) struct Candidate<'a> {
    pub sent: &'a Sent<'a>,
    pub grid: &'a Grid,
    /// The givens on its own line, where those count.
    pub beside: Option<&'a Grid>,
    puzzle: usize,
    pub verdict: Verdict,
    /// Of the puzzle's points.
    pub share: f64,
    /// Of the puzzle's clues, the share that the grid keeps.
    fit: f64,
    fits_another_as_well: bool,
}

impl<'a> Candidate<'a> {
    /// Judges a grid against the puzzle that it fits best. A copy of a puzzle is no answer.
    pub(super) fn of(sent: &'a Sent<'a>, assignment: &Assignment) -> Option<Candidate<'a>> {
        let Found::Grid { grid, givens } = &sent.item.found else { return None };
        let is_copy = |set: &SetPuzzle| !grid.is_full() && grid == set.puzzle().givens();
        if assignment.has_set_puzzles && assignment.puzzles.iter().any(is_copy) {
            return None;
        }
        // The teacher's puzzle stands in place of the student's copy, so a slip there costs nothing.
        let beside = givens.as_deref().filter(|_| !assignment.has_set_puzzles);
        let judged = |(puzzle, set): (usize, &SetPuzzle)| {
            let verdict = set.judge.verdict(grid, beside);
            let share = scoring::share(assignment.scoring, grid, &verdict, &set.judge);
            let fit = scoring::fit(grid, &verdict, set.puzzle());
            Candidate {
                sent,
                grid,
                beside,
                puzzle,
                verdict,
                share,
                fit,
                fits_another_as_well: false,
            }
        };
        let mut all = Vec::from_iter(assignment.puzzles.iter().enumerate().map(judged));
        all.sort_by(|a, b| b.fit.total_cmp(&a.fit).then(b.share.total_cmp(&a.share)));
        let fits_another_as_well = matches!(&all[..], [a, b, ..] if a.fit == b.fit && a.fits());
        Some(Candidate { fits_another_as_well, ..all.into_iter().next()? })
    }

    pub(super) fn fits(&self) -> bool {
        self.fit >= 0.5
    }

    fn rank(&self) -> (f64, Reverse<usize>, f64) {
        (self.share, Reverse(self.grid.blanks()), self.fit)
    }
}

/// The grids of the latest attempt that answers this puzzle.
pub(super) fn latest_answers<'a>(
    all: &'a [Candidate<'a>],
    puzzle: usize,
) -> Vec<&'a Candidate<'a>> {
    let answers = all.iter().filter(|candidate| candidate.puzzle == puzzle);
    let latest = answers.clone().map(|answer| answer.sent.attempt).max();
    answers.filter(|answer| Some(answer.sent.attempt) == latest).collect()
}

/// The first of equals.
pub(super) fn best<'a>(answers: &[&'a Candidate<'a>]) -> Option<&'a Candidate<'a>> {
    answers
        .iter()
        .copied()
        .reduce(|best, other| if other.rank() > best.rank() { other } else { best })
}

/// What is odd about one attempt's answers to a puzzle.
pub(super) fn oddities(answers: &[&Candidate], puzzle: Option<&str>) -> Vec<Review> {
    let puzzle = || puzzle.map(str::to_owned);
    let mut reviews = Vec::new();
    // Correct answers are all alike, so a whole class taken for one student shows only in its size.
    let files = || HashSet::<_>::from_iter(answers.iter().map(|answer| &answer.sent.item.path));
    if answers.len() > 2 && files().len() > 2 {
        reviews.push(Review::ManyFiles { puzzle: puzzle() });
    }
    if answers.iter().any(|answer| !answer.fits()) {
        reviews.push(Review::FitsNoPuzzle { puzzle: puzzle() });
    }
    if answers.iter().any(|answer| answer.fits_another_as_well) {
        reviews.push(Review::FitsTwoPuzzles { puzzle: puzzle() });
    }
    let mut full = answers.iter().map(|answer| answer.grid).filter(|grid| grid.is_full());
    if full.next().is_some_and(|first| full.any(|other| other != first)) {
        reviews.push(Review::SeveralAnswers { puzzle: puzzle() });
    }
    reviews
}
