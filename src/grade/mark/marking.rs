//! One student's mark.

use std::collections::{BTreeSet, HashSet};

use super::choosing::Candidate;
use super::standing::{self, Standing};
use super::trouble::{self, Trouble};
use super::{hand, pages, spares};
use crate::grade::model::{
    Assignment, ClassRow, Counted, Found, Holding, LetterKind, Part, Piece, Points, Review,
    RowProblem, Sent, SetPuzzle, Student, Work,
};
use crate::judge::Fix;
use crate::read::{Cause, Fault};
use crate::sudoku::Status;
use crate::text::file_name;

/// What is the same for the whole class.
pub(crate) struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub finds_fixes: bool,
    pub common_links: HashSet<u64>,
    /// The rows of the decisions that fit nothing in their student's work.
    pub unclear: &'a mut Vec<(u64, RowProblem)>,
}

impl Marker<'_> {
    pub(crate) fn student(&mut self, mut class_row: ClassRow) -> Student {
        let used = spares::copies_used(&class_row, self.assignment);
        let own = match &used {
            Some(copies) => {
                spares::drop_blank_sheet(&mut class_row, copies, self.assignment);
                hand::of_copies(copies, self.assignment)
            }
            None => hand::own_assignment(&class_row, self.assignment),
        };
        let assignment = own.as_ref().unwrap_or(self.assignment);
        let theirs = Vec::from_iter(used.iter().flatten().copied().chain(class_row.copy));
        let (mut student, sent, reviews) = unmarked(class_row);
        if let Some(copies) = used {
            student.copies = BTreeSet::from_iter(copies).into_iter().collect();
        }
        let has_grid = sent.iter().any(|sent| matches!(sent.item.found, Found::Grid { .. }));
        let troubles = trouble::troubles(&sent, has_grid, assignment, &self.common_links);
        let typed = &student.rulings.answers;
        if has_grid || !troubles.is_empty() || !typed.is_empty() {
            let mut standings =
                standing::standings(&sent, &troubles, typed, assignment, self.unclear);
            let own_copy = student.copies.first().copied();
            let lost = pages::lost_grids(&sent, &standings, own_copy, assignment);
            lost.iter().for_each(|(task, trouble)| standings[*task].doubt = Some(trouble));
            name_sources(&mut student, &standings, &sent);
            let misprinted = pages::printed_for_others(&standings, &student.copies, assignment);
            let lost_pencil = pages::lost_pencil(&sent, &standings);
            let sources = Vec::from_iter(standings.iter().map(|it| source(it, &troubles, &sent)));
            add_parts(&mut student, standings, assignment, self.finds_fixes);
            student.parts.iter_mut().zip(sources).for_each(|(part, source)| part.source = source);
            spares::count_both_sheets(&mut student, &theirs);
            student.reviews.extend(misprinted.into_iter().chain(lost_pencil));
        } else {
            student.reviews.extend((!sent.is_empty()).then_some(Review::EmptyFolder));
            student.score =
                student.rulings.scores.iter().map(|&(_, score)| score).reduce(|a, b| a + b);
        }
        student.reviews.extend(reviews.into_iter().chain(pages::second_pages(&sent)));
        give_the_last_word(&mut student, assignment);
        student
    }
}

/// The grid that counts, or else the one piece that may hold it.
fn source(standing: &Standing, troubles: &[Trouble], sent: &[Sent]) -> Option<Box<Piece>> {
    // Without digests, nobody will make a decision.
    sent.iter().find_map(|sent| sent.item.digest)?;
    let piece = match &standing.best {
        Some(best) if best.sent?.item.reading.is_some() => std::slice::from_ref(best.sent?),
        Some(best) => Piece::split(sent)
            .find(|it| best.sent.is_some_and(|own| it[0].item.is_beside(&own.item)))?,
        None => {
            let is_in_doubt = |piece: &&[Sent]| {
                let mut all = troubles.iter().chain(standing.doubt).peekable();
                all.peek().is_none() || all.any(|it| it.sent.item.is_beside(&piece[0].item))
            };
            let mut pieces = Piece::split(sent).filter(is_in_doubt);
            pieces.next().filter(|_| pieces.next().is_none())?
        }
    };
    Some(Box::new(Piece::of(piece)))
}

/// With what they sent, and the reviews that come after those of their work.
pub(super) fn unmarked(class_row: ClassRow) -> (Student, Vec<Sent>, Vec<Review>) {
    let student = Student {
        name: class_row.name,
        id: class_row.id,
        status: None,
        score: None,
        parts: Vec::new(),
        trial: None,
        is_late: class_row.is_late,
        files: Vec::new(),
        same_mistakes: Vec::new(),
        reviews: Vec::new(),
        looked_at: Vec::new(),
        feedback_path: Vec::new(),
        roster_row: class_row.roster_row,
        copies: Vec::from_iter(class_row.rulings.copy.or(class_row.copy)),
        rulings: class_row.rulings,
        handle: class_row.handle,
        kept_mark: None,
        review_of_a_zero: class_row.review_of_a_zero,
        is_named_loosely: class_row.is_named_loosely,
        copy_number: class_row.copy_number,
        needs_a_letter_by_hand: false,
    };
    let mut reviews =
        Vec::from_iter(class_row.sent.iter().filter_map(|it| it.doubt.as_deref().cloned()));
    reviews.dedup();
    reviews.extend(class_row.reviews);
    (student, class_row.sent, reviews)
}

/// That of the first of these files whose letter can be written, or else of the first that has one.
pub(super) fn feedback_path<'a>(files: impl Iterator<Item = &'a Sent> + Clone) -> Vec<String> {
    let mut paths = files.map(|sent| &sent.feedback_path);
    let writable = paths.clone().find(|path| LetterKind::at(path).is_some());
    writable.or(paths.find(|path| !path.is_empty())).cloned().unwrap_or_default()
}

/// The files that counted, or else the one that was most likely meant to.
fn name_sources(student: &mut Student, standings: &[Standing], items: &[Sent]) {
    let mut sources = Vec::from_iter(standings.iter().filter_map(|it| it.best.as_ref()?.sent));
    if sources.is_empty() {
        let latest = items.iter().rev().max_by_key(|sent| sent.attempt);
        sources.extend(standings[0].doubt.map(|doubt| doubt.sent).or(latest));
    }
    student.feedback_path = feedback_path(sources.iter().copied().chain(items));
    student.files = sources.iter().map(|sent| sent.item.label()).collect();
    student.files.dedup();
}

pub(super) fn add_parts(
    student: &mut Student,
    all: Vec<Standing>,
    assignment: &Assignment,
    finds_fixes: bool,
) {
    // The total is rounded once, so it may be more than the sum of the parts.
    let (mut our_share, mut teachers_points, mut doubt) = (0.0, Points::ZERO, None);
    let mut is_withheld = false;
    student.parts.reserve_exact(all.len());
    for (index, (mut standing, set)) in all.into_iter().zip(&assignment.puzzles).enumerate() {
        let is_open = standing.best.as_ref().is_some_and(|best| best.is_open);
        let (status, work) = match (&standing.best, standing.doubt, standing.mishap) {
            (Some(best), ..) => {
                let unsure = best.unsure().map(|it| Cause::Unsure(it).fault());
                standing.reviews.extend(unsure.clone().map(|fault| unsure_review(best, fault)));
                match unsure.filter(|_| is_open) {
                    Some(fault) => (fault.status(), Work::Unread(fault)),
                    None => (best.verdict.status(), Work::Judged(counted(best, set, finds_fixes))),
                }
            }
            (None, Some(doubt), _) => (doubt.status(), Work::Unread(doubt.fault.clone())),
            (None, None, Some(mishap)) => (Status::Invalid, Work::Failed(mishap)),
            (None, None, None) => {
                let puzzle = assignment.name_among_several(index).map(str::to_owned);
                standing.reviews.push(Review::Unanswered { puzzle });
                (Status::Incomplete, Work::Unanswered)
            }
        };
        student.status = student.status.into_iter().chain([status]).max_by_key(|&it| badness(it));
        let teachers = student.rulings.score(Some(index));
        let is_unscored = is_open || matches!(&work, Work::Judged(answer) if answer.is_not_theirs);
        let on_paper = standing.best.as_ref().and_then(|best| best.sent?.item.on_paper.as_ref());
        let page = on_paper.and_then(|on_paper| on_paper.straightened.clone().map(Box::new));
        let share = standing.best.map_or(0.0, |best| best.share) / assignment.puzzles.len() as f64;
        let ours =
            (standing.doubt.is_none() && !is_unscored).then(|| assignment.points.share(share));
        student.parts.push(Part {
            work,
            score: teachers.or(ours),
            dealt: set.dealt,
            source: None,
            page,
        });
        match teachers {
            Some(score) => teachers_points = teachers_points + score,
            None => {
                our_share += share;
                doubt = doubt.or(standing.doubt);
                is_withheld |= is_unscored;
                // Only a file's trouble can be that of several puzzles.
                let is_of_a_file = |it: &Review| {
                    matches!(it, Review::LaterAttemptUnread { .. } | Review::AnothersPuzzle { .. })
                };
                standing.reviews.retain(|it| !is_of_a_file(it) || !student.reviews.contains(it));
                student.reviews.append(&mut standing.reviews);
            }
        }
    }
    match doubt {
        Some(Trouble { sent, fault }) => {
            let (file, fault) = (sent.item.own_name().to_owned(), fault.clone());
            student.reviews.push(Review::NotScored { file, fault });
        }
        None if is_withheld => {}
        None => student.score = Some(assignment.points.share(our_share) + teachers_points),
    }
}

fn unsure_review(best: &Candidate, fault: Fault) -> Review {
    let file = best.sent.map(|it| file_name(&it.item.label()).to_owned()).unwrap_or_default();
    match best.is_open {
        true => Review::NotScored { file, fault },
        false => Review::UnsureCells { file, fault },
    }
}

/// A wrong answer to one puzzle is worse than an unfinished one to another.
fn badness(status: Status) -> (bool, Status) {
    (!matches!(status, Status::Valid | Status::Incomplete), status)
}

fn counted(best: &Candidate, set: &SetPuzzle, finds_fixes: bool) -> Box<Counted> {
    let (judge, grid, beside, verdict) = (&set.judge, &*best.grid, best.beside, &best.verdict);
    let is_not_theirs = best.anothers.is_some() || set.is_held(Holding::Unknown);
    let fits = best.fits() && !is_not_theirs;
    let is_worth_a_hint =
        fits && verdict.status() == Status::Incomplete && judge.solver().solution().is_some();
    // A grid from another puzzle is wrong nearly everywhere, which says nothing of this one.
    let is_worth_fixing = finds_fixes && fits;
    Box::new(Counted {
        verdict: verdict.clone(),
        explanation: judge.explain(grid, beside, verdict),
        fix: if is_worth_fixing { judge.fix(grid, beside, verdict) } else { Fix::NotSought },
        fits,
        is_anothers: best.anothers.is_some(),
        is_not_theirs,
        hint: is_worth_a_hint.then(|| judge.hint(grid, beside, verdict)).flatten(),
        unsure: best.unsure(),
    })
}

/// The teacher's own mark settles every doubt about the work, but none about whose it is.
pub(super) fn give_the_last_word(student: &mut Student, assignment: &Assignment) {
    let rulings = &student.rulings;
    let only_part = rulings.score(Some(0)).filter(|_| assignment.puzzles.len() == 1);
    if let Some(score) = rulings.score(None).or(only_part) {
        student.score = Some(score);
        student.reviews.retain(|it| {
            use Review::{CorrectionStale, GivenAgainstEvidence, SentByAnother};
            it.is_of_an_unknown_sender()
                || matches!(
                    it,
                    CorrectionStale { .. } | GivenAgainstEvidence { .. } | SentByAnother { .. }
                )
        });
    }
    let part = assignment.points.share(1.0 / assignment.puzzles.len() as f64);
    let is_too_much = |&(puzzle, score): &(Option<usize>, Points)| {
        score > puzzle.map_or(assignment.points, |_| part + Points::LEAST)
            || score > assignment.points
    };
    if rulings.scores.iter().any(is_too_much) {
        student.reviews.push(Review::AboveFullMarks);
    }
}
