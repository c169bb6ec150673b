//! One submission's mark: which grid counts for each puzzle, and whether the score can be trusted.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::assignment::{Assignment, SetPuzzle};
use super::download::Found;
use super::layout::{Claimed, Submission};
use super::scoring::fit;
use super::student::{Counted, Student};
use crate::read::{Cause, Fault, FaultKind};
use crate::sudoku::{Grid, Status, check_against};
use crate::text::joined;

/// A grid, judged against the puzzle that it fits best.
struct Candidate<'a> {
    claim: &'a Claimed<'a>,
    puzzle: usize,
    counted: Counted,
    fits_two: bool,
}

/// Something that we could not read, and that may be the student's real answer.
struct Trouble<'a> {
    claim: &'a Claimed<'a>,
    fault: Fault,
}

/// Where a student stands on one puzzle.
#[derive(Clone, Copy)]
struct Standing<'a> {
    best: Option<&'a Candidate<'a>>,
    /// Why the score cannot be trusted.
    doubt: Option<&'a Trouble<'a>>,
}

pub(super) fn mark(submission: &Submission, assignment: &Assignment) -> Student {
    let items = &submission.items;
    let latest = items.iter().rev().max_by_key(|claim| claim.sender.attempt).unwrap_or(&items[0]);
    let mut student = Student::new(&latest.sender);
    student.is_late = items.iter().filter_map(|claim| claim.sender.is_late).max();
    student.review.extend(submission.is_nobodys.then(|| "this file belongs to nobody".to_owned()));

    let mut troubles: Vec<Trouble> = items.iter().filter_map(trouble).collect();
    let has_grid = items.iter().any(|claim| matches!(claim.item.found, Found::Grid { .. }));
    if !has_grid && troubles.is_empty() {
        troubles.extend(why_no_answer(items));
        if troubles.is_empty() {
            student.review.push("the folder is empty".to_owned());
            return student;
        }
    }
    let candidates = Vec::from_iter(items.iter().filter_map(|claim| candidate(claim, assignment)));
    let standings: Vec<Standing> = (0..assignment.puzzles.len())
        .map(|puzzle| choose(&candidates, puzzle, assignment, &mut student.review))
        .map(|best| Standing { best, doubt: doubt(best, &troubles) })
        .collect();

    let mut sources = Vec::from_iter(standings.iter().filter_map(|s| Some(s.best?.claim)));
    if sources.is_empty() {
        sources.push(standings[0].doubt.map_or(latest, |doubt| doubt.claim));
    }
    student.feedback_path.clone_from(&sources[0].sender.feedback_path);
    student.files = sources.iter().map(|claim| claim.item.path.clone()).collect();
    student.files.dedup();
    describe(&mut student, &standings, assignment);
    score(&mut student, &standings, assignment);
    student
}

/// Full marks stand whatever is beside them, and what came before the attempt that counts was
/// replaced by the student.
fn doubt<'a>(best: Option<&Candidate>, troubles: &'a [Trouble<'a>]) -> Option<&'a Trouble<'a>> {
    if best.is_some_and(|best| best.counted.verdict.status() == Status::Valid) {
        return None;
    }
    let since = best.map_or(0, |best| best.claim.sender.attempt);
    let beside = troubles.iter().filter(|trouble| trouble.claim.sender.attempt >= since);
    beside.rev().max_by_key(|trouble| (trouble.claim.sender.attempt, weight(&trouble.fault)))
}

fn describe(student: &mut Student, standings: &[Standing], assignment: &Assignment) {
    let mut problems = Vec::new();
    for (standing, puzzle) in standings.iter().zip(&assignment.puzzles) {
        let answer = standing.best.map(|best| best.counted.clone());
        let (status, problem) = match (&answer, standing.doubt) {
            (Some(Counted { verdict, .. }), _) => (verdict.status(), joined(verdict.places(), " ")),
            (None, Some(doubt)) => (status_of(&doubt.fault), doubt.fault.to_string()),
            (None, None) => {
                student.review.push(assignment.about(puzzle, "the puzzle is not answered"));
                (Status::Incomplete, "no answer was found".to_owned())
            }
        };
        student.status = student.status.max(Some(status));
        student.answers.push(answer);
        problems.extend((!problem.is_empty()).then(|| assignment.about(puzzle, &problem)));
    }
    student.problems = problems.join("; ");
}

fn score(student: &mut Student, standings: &[Standing], assignment: &Assignment) {
    let share =
        |s: &Standing| s.best.map_or(0.0, |best| best.counted.share) / standings.len() as f64;
    let part = |s: &Standing| s.doubt.is_none().then(|| assignment.points.share(share(s)));
    student.parts = standings.iter().map(part).collect();
    match standings.iter().find_map(|standing| standing.doubt) {
        None => student.score = Some(assignment.points.share(standings.iter().map(share).sum())),
        Some(Trouble { claim, fault }) => {
            let cause = format!("{}: {fault}", claim.own_name());
            student.review.push(format!("not scored, because of {cause}"));
            student.not_judged = Some(cause);
        }
    }
}

fn candidate<'a>(claim: &'a Claimed<'a>, assignment: &Assignment) -> Option<Candidate<'a>> {
    let Found::Grid { grid, givens } = &claim.item.found else { return None };
    let is_copy = |set: &SetPuzzle| {
        assignment.has_set_puzzles && !grid.is_full() && grid == set.solver.puzzle.givens()
    };
    if assignment.puzzles.iter().any(is_copy) {
        return None;
    }
    let judged = |set: &SetPuzzle| judge(grid, givens.as_deref(), set, assignment);
    let mut all: Vec<(usize, Counted)> =
        assignment.puzzles.iter().map(judged).enumerate().collect();
    all.sort_by(|(_, a), (_, b)| b.fit.total_cmp(&a.fit).then(b.share.total_cmp(&a.share)));
    let fits_two = matches!(&all[..], [(_, a), (_, b), ..] if a.fit == b.fit && a.fits());
    let (puzzle, counted) = all.into_iter().next()?;
    Some(Candidate { claim, puzzle, counted, fits_two })
}

fn judge(
    grid: &Grid,
    own_givens: Option<&Grid>,
    set: &SetPuzzle,
    assignment: &Assignment,
) -> Counted {
    let puzzle = &set.solver.puzzle;
    let verdict = match assignment.has_set_puzzles {
        true => check_against(grid, puzzle),
        false => crate::sudoku::check::check_answer(grid, None, own_givens),
    };
    let share = assignment.scoring.share(grid, &verdict, &set.solver);
    Counted { grid: grid.clone(), fit: fit(grid, &verdict, puzzle), share, verdict }
}

/// The best grid of the latest attempt that answers this puzzle.
fn choose<'a>(
    candidates: &'a [Candidate<'a>],
    puzzle: usize,
    assignment: &Assignment,
    review: &mut Vec<String>,
) -> Option<&'a Candidate<'a>> {
    let answers = candidates.iter().filter(|candidate| candidate.puzzle == puzzle);
    let latest = answers.clone().map(|candidate| candidate.claim.sender.attempt).max()?;
    let answers = answers.filter(move |candidate| candidate.claim.sender.attempt == latest);
    let rank = |answer: &Counted| (answer.share, Reverse(answer.grid.blanks()), answer.fit);
    let best =
        answers.clone().reduce(|a, b| if rank(&b.counted) > rank(&a.counted) { b } else { a })?;

    let mut full = answers.clone().map(|answer| &answer.counted.grid).filter(|grid| grid.is_full());
    // Correct answers are all alike, so a whole class taken for one student shows only in its size.
    let files = HashSet::<_>::from_iter(answers.clone().map(|answer| &answer.claim.item.path));
    let reasons = [
        (files.len() > 2, "answers in three or more files; is this one student?"),
        (answers.clone().any(|answer| !answer.counted.fits()), "a grid fits no puzzle"),
        (answers.clone().any(|answer| answer.fits_two), "a grid fits two puzzles equally"),
        (
            full.next().is_some_and(|first| full.any(|other| other != first)),
            "several different full answers; the best counts",
        ),
    ];
    let reasons = reasons.into_iter().filter(|&(applies, _)| applies);
    review.extend(reasons.map(|(_, reason)| assignment.about(&assignment.puzzles[puzzle], reason)));
    Some(best)
}

fn trouble<'a>(claim: &'a Claimed<'a>) -> Option<Trouble<'a>> {
    let fault = match &claim.item.found {
        Found::Fault(fault) if fault.kind() != FaultKind::NoGrid => fault.clone(),
        Found::Picture => Cause::HoldsPicture.fault(),
        _ => return None,
    };
    Some(Trouble { claim, fault })
}

/// For a student with no grid at all, the harmless things that they sent instead.
fn why_no_answer<'a>(items: &'a [Claimed<'a>]) -> Option<Trouble<'a>> {
    let troubles = items.iter().filter_map(|claim| {
        let fault = match &claim.item.found {
            Found::Fault(fault) => fault.clone(),
            Found::EarlierReport => Cause::OwnReport.fault(),
            Found::NotRead => Cause::NothingOpened.fault(),
            _ => return None,
        };
        Some(Trouble { claim, fault })
    });
    // The last, since a Blackboard receipt sorts before the files that it lists.
    troubles.max_by_key(|trouble| (Reverse(weight(&trouble.fault)), trouble.claim.sender.attempt))
}

/// To a teacher, a photo is something that we could not read, not a badly written grid.
fn status_of(fault: &Fault) -> Status {
    if fault.kind() == FaultKind::NotText { Status::Unreadable } else { fault.status() }
}

/// Larger where it is more likely that an answer hides behind the fault.
fn weight(fault: &Fault) -> u8 {
    match fault.kind() {
        FaultKind::NoGrid => 0,
        FaultKind::BrokenGrid => 1,
        FaultKind::NotText => 2,
        _ => 3,
    }
}
