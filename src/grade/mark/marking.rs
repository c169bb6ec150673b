//! One student's mark.

use super::choosing::{self, Candidate};
use super::trouble::{self, Trouble};
use crate::grade::model::{
    Assignment, Counted, Found, Owner, Part, Review, Seat, Sent, Student, Submission, Work,
};
use crate::judge::{Fix, Judge};
use crate::sudoku::Status;

/// Where a student stands on one puzzle.
struct Standing<'a> {
    best: Option<&'a Candidate<'a>>,
    /// Why the score cannot be trusted.
    doubt: Option<&'a Trouble<'a>>,
}

pub(crate) fn student(seat: Seat, assignment: &Assignment, finds_fixes: bool) -> Student {
    let mut student = Student {
        name: seat.name,
        id: seat.id,
        status: None,
        score: None,
        parts: Vec::new(),
        is_late: seat.submission.and_then(|submission| submission.is_late),
        files: Vec::new(),
        same_mistakes: Vec::new(),
        reviews: Vec::new(),
        feedback_path: Vec::new(),
        roster_row: seat.roster_row,
    };
    if let Some(submission) = seat.submission {
        mark(&mut student, submission, assignment, finds_fixes);
    }
    student.reviews.extend(seat.doubt);
    student
}

fn mark(
    student: &mut Student,
    submission: &Submission,
    assignment: &Assignment,
    finds_fixes: bool,
) {
    let items = &submission.items;
    if submission.owner == Owner::Nobody {
        student.reviews.push(Review::BelongsToNobody);
    }
    let has_grid = items.iter().any(|sent| matches!(sent.item.found, Found::Grid { .. }));
    let troubles = trouble::troubles(items, has_grid);
    if !has_grid && troubles.is_empty() {
        return student.reviews.push(Review::EmptyFolder);
    }

    let candidates =
        Vec::from_iter(items.iter().filter_map(|sent| Candidate::of(sent, assignment)));
    let mut standings = Vec::new();
    for puzzle in 0..assignment.puzzles.len() {
        let answers = choosing::latest_answers(&candidates, puzzle);
        student.reviews.extend(choosing::oddities(&answers, assignment.name_among_several(puzzle)));
        let best = choosing::best(&answers);
        standings.push(Standing { best, doubt: trouble::doubt(best, &troubles) });
    }
    name_sources(student, &standings, items);
    add_parts(student, &standings, assignment, finds_fixes);

    match standings.iter().find_map(|standing| standing.doubt) {
        Some(Trouble { sent, fault }) => {
            let (file, fault) = (sent.item.own_name().to_owned(), fault.clone());
            student.reviews.push(Review::NotScored { file, fault });
        }
        // The total is rounded once, so it may be more than the sum of the parts.
        None => {
            let share = standings.iter().map(|standing| standing.share_of(assignment)).sum();
            student.score = Some(assignment.points.share(share));
        }
    }
}

impl Standing<'_> {
    fn share_of(&self, assignment: &Assignment) -> f64 {
        self.best.map_or(0.0, |best| best.share) / assignment.puzzles.len() as f64
    }
}

/// The files that counted, or else the one that was most likely meant to.
fn name_sources(student: &mut Student, standings: &[Standing], items: &[Sent]) {
    let mut sources = Vec::from_iter(standings.iter().filter_map(|s| Some(s.best?.sent)));
    if sources.is_empty() {
        let latest = items.iter().rev().max_by_key(|sent| sent.attempt).unwrap_or(&items[0]);
        sources.push(standings[0].doubt.map_or(latest, |doubt| doubt.sent));
    }
    student.feedback_path.clone_from(&sources[0].feedback_path);
    student.files = sources.iter().map(|sent| sent.item.path.clone()).collect();
    student.files.dedup();
}

fn add_parts(student: &mut Student, all: &[Standing], assignment: &Assignment, finds_fixes: bool) {
    student.parts.reserve_exact(all.len());
    for (index, (standing, set)) in all.iter().zip(&assignment.puzzles).enumerate() {
        let (status, work) = match (standing.best, standing.doubt) {
            (Some(best), _) => {
                (best.verdict.status(), Work::Judged(counted(best, &set.judge, finds_fixes)))
            }
            (None, Some(doubt)) => (doubt.status(), Work::Unread(doubt.fault.clone())),
            (None, None) => {
                let puzzle = assignment.name_among_several(index).map(str::to_owned);
                student.reviews.push(Review::Unanswered { puzzle });
                (Status::Incomplete, Work::Unanswered)
            }
        };
        let score = assignment.points.share(standing.share_of(assignment));
        student.parts.push(Part { work, score: standing.doubt.is_none().then_some(score) });
        student.status = student.status.max(Some(status));
    }
}

fn counted(best: &Candidate, judge: &Judge, finds_fixes: bool) -> Box<Counted> {
    let (grid, beside, verdict) = (best.grid, best.beside, &best.verdict);
    // A grid from another puzzle is wrong nearly everywhere, which says nothing of this one.
    let is_worth_fixing = finds_fixes && best.fits();
    Box::new(Counted {
        verdict: verdict.clone(),
        explanation: judge.explain(grid, beside, verdict),
        fix: if is_worth_fixing { judge.fix(grid, beside, verdict) } else { Fix::NotSought },
        fits: best.fits(),
    })
}
