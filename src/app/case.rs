//! One student's work, as the teacher sees it while she settles it.

use serde::Serialize;
use tsify::Tsify;

use super::decisions::Ruling;
use super::grid_input::{plain_sketch, unsure_cells};
use super::marking::Marked;
use super::overview::brief;
use super::read_cache::file_and_page;
use super::work::UnsureCell;
use crate::grade::model::{Holder, Part, Work};
use crate::grade::{Assignment, Review, Student};
use crate::messages::{Language, Worded, say};
use crate::report::{Sketch, review_in};
use crate::sudoku::Cell;
use crate::text::{file_name, joined, shortened};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    /// Why it needs a look.
    reasons: Vec<String>,
    remarks: Vec<String>,
    /// The one to look at is first.
    files: Vec<CaseFile>,
    puzzles: Vec<CasePuzzle>,
    /// The teacher's own.
    score: Option<String>,
    comment: String,
    /// The decisions that are in force, and those that are stale, in words.
    changes: Vec<String>,
    stale_changes: Vec<String>,
    is_unclaimed: bool,
    /// It needs no owner to be marked, but does to be in the register.
    has_no_name: bool,
    /// Of the homework, if theirs is in doubt.
    copies: Vec<String>,
    copy: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CaseFile {
    /// As actions and originals name it.
    label: String,
    name: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CasePuzzle {
    name: Option<String>,
    /// Where nothing was read, it has only the givens.
    sketch: Sketch,
    is_read: bool,
    unsure: Vec<UnsureCell>,
    /// The cells that the teacher has written in.
    edited: Vec<usize>,
}

impl Case {
    pub(super) fn of(student: &Student, marked: &Marked) -> Case {
        let assignment = &marked.grades.class.assignment;
        let stale = marked.stale_decisions(student);
        let mut current = marked.decisions_about(student);
        let ruling = |&index: &usize| &marked.work.decisions[index].ruling;
        current.retain(|it| !stale.contains(it) && !matches!(ruling(it), Ruling::Looked { .. }));
        let rulings = Vec::from_iter(current.iter().map(ruling));

        let language = marked.language();
        let reason = |it: &Review| {
            let is_its_cause = |(at, _): &&(usize, _)| matches!(it, Review::CorrectionStale { row } if marked.decision_in(*row) == *at);
            let cause = marked.set_aside.iter().find(is_its_cause).map(|(_, why)| why.message());
            language.shown(cause.unwrap_or_else(|| review_in(it, assignment).into()).sentence())
        };
        let mut reasons =
            Vec::from_iter(student.reviews.iter().chain(&student.looked_at).map(reason));
        reasons.dedup();
        Case {
            reasons,
            remarks: shared_mistakes(student, &marked.grades.class.students, language),
            files: files(student, language),
            puzzles: (0..assignment.puzzles.len())
                .map(|it| puzzle(it, student, marked, &current))
                .collect(),
            score: student.rulings.score(None).map(brief),
            comment: student.rulings.comments.join("\n"),
            changes: rulings.iter().map(|it| language.shown(it.message())).collect(),
            stale_changes: stale.iter().map(|it| language.shown(ruling(it).message())).collect(),
            is_unclaimed: !student.handle.unclaimed.is_empty(),
            has_no_name: student.handle.has_no_name,
            copies: copies_to_choose_from(student, assignment),
            copy: student.rulings.copy,
        }
    }
}

fn copies_to_choose_from(student: &Student, assignment: &Assignment) -> Vec<String> {
    use Review::{AnothersPage, AnothersPuzzle, CopyUnknown, GivenAgainstEvidence};
    let doubts_the_copy = |it: &Review| {
        matches!(
            it,
            AnothersPuzzle { .. }
                | CopyUnknown { .. }
                | AnothersPage { .. }
                | GivenAgainstEvidence { .. }
        )
    };
    if student.rulings.copy.is_none() && !student.reviews.iter().any(doubts_the_copy) {
        return Vec::new();
    }
    let copies = assignment.homework.iter().flat_map(|it| it.copies.iter().zip(1..));
    let labels =
        copies.map(|(copy, number): (_, usize)| match copy.holder.as_ref().map(Holder::label) {
            Some(holder) => say!(copy_made_for { number, name: holder }),
            None => say!(page_copy { number }),
        });
    labels.map(|it| assignment.audience.language.shown(it)).collect()
}

fn shared_mistakes(student: &Student, class: &[Student], language: Language) -> Vec<String> {
    let remark = |group| {
        let others = class
            .iter()
            .filter(|it| it.same_mistakes.contains(group) && !std::ptr::eq(*it, student));
        let names = shortened(&joined(others.map(|it| &it.name), "; "), 300);
        language.shown(say!(same_grid_by { names }))
    };
    student.same_mistakes.iter().map(remark).collect()
}

fn files(student: &Student, language: Language) -> Vec<CaseFile> {
    let is_in_doubt = |label: &str| {
        student
            .reviews
            .iter()
            .any(|it| matches!(it, Review::NotScored { file, .. } if file == file_name(label)))
    };
    let mut files = Vec::from_iter(student.handle.pieces.iter());
    files.sort_by_key(|file| (!is_in_doubt(&file.label), !student.files.contains(&file.label)));
    let files = files.into_iter().map(|file| {
        let name = file_and_page(&file.path, file.page);
        CaseFile { label: file.label.clone(), name: language.shown(name) }
    });
    files.collect()
}

fn puzzle(index: usize, student: &Student, marked: &Marked, decisions: &[usize]) -> CasePuzzle {
    let (assignment, part) = (&marked.grades.class.assignment, student.parts.get(index));
    let own_copy = || Some(assignment.homework.as_ref()?.derived(*student.copies.first()?, index));
    let derived = part.and_then(|it| assignment.derived(index, it.dealt)).or_else(own_copy);
    let puzzle = derived.map_or(assignment.puzzles[index].puzzle(), |derived| &derived.puzzle);
    let (name, reading) = (assignment.name_among_several(index), part.and_then(Part::reading));
    let source = part.and_then(|part| part.source.as_ref()).map(|piece| piece.digest.to_string());
    let edited = decisions.iter().map(|&it| &marked.work.decisions[it]).filter_map(|decision| {
        let Ruling::Cell { puzzle: of, row, column, .. } = &decision.ruling else { return None };
        let is_in_it = match decision.piece {
            Some(_) => Some(&decision.digest) == source.as_ref(),
            None => of.as_deref() == name,
        };
        is_in_it.then(|| puzzle.shape().index_of(Cell::new(*row, *column)))
    });
    let doubtful_cells = part.and_then(Part::unsure).map_or(&[][..], |it| &it.doubtful_cells);
    CasePuzzle {
        name: assignment.title(index).map(|it| marked.language().shown(it)),
        sketch: match part.map(|part| &part.work) {
            Some(Work::Judged(answer)) => {
                Sketch::new(puzzle, &answer.explanation, &answer.fix, marked.language())
            }
            _ => plain_sketch(puzzle, reading.unwrap_or(puzzle.givens()), marked.language()),
        },
        is_read: reading.is_some(),
        unsure: unsure_cells(doubtful_cells, puzzle.shape()),
        edited: edited.collect(),
    }
}
