//! The mark of a student whose program was run.

use std::borrow::Cow;
use std::sync::Arc;

use super::choosing::Candidate;
use super::marking::{Marker, add_parts, feedback_path, give_the_last_word, unmarked};
use super::standing::Standing;
use crate::grade::model::{
    Assignment, ClassRow, Found, NotCopied, Printed, ProgramDoubt, Review, RowProblem, Student,
    Trial, Tried,
};
use crate::sudoku::Status;

impl Marker<'_> {
    pub(crate) fn programmer(
        &mut self,
        class_row: ClassRow,
        trial: Result<Arc<Trial>, &NotCopied>,
    ) -> Student {
        let Marker { assignment, finds_fixes, .. } = *self;
        let typed = class_row.rulings.answers.iter();
        self.unclear.extend(typed.map(|answer| (answer.row, RowProblem::AnswerForAProgram)));
        let feedback_path = feedback_path(class_row.latest_program().chain(&class_row.sent));
        let stems =
            class_row.latest_program().map(|it| it.stem().to_owned()).filter(|it| !it.is_empty());
        let mut files = Vec::from_iter(stems);
        files.dedup();
        let unopened = class_row.latest_program().find_map(|sent| match &sent.item.found {
            Found::Fault(fault) => Some((sent.item.own_name().to_owned(), fault.clone())),
            _ => None,
        });
        let not_copied = trial.as_ref().err().map(|it| (it.file.clone(), it.fault.clone()));
        let missing = unopened.or(not_copied);
        let trial = trial.unwrap_or_default();

        let (mut student, _, reviews) = unmarked(class_row);
        (student.files, student.feedback_path) = (files, feedback_path);
        let passes_all = trial.passes_all();
        if trial.tests.iter().all(|it| it.answer.is_err()) {
            student.status =
                Some(if trial.tests.is_empty() { Status::Unreadable } else { Status::Malformed });
        } else if let Some(exam) = assignment.checker_exam() {
            student.status = Some(if passes_all { Status::Valid } else { Status::Invalid });
            student.score = Some(assignment.points.share(trial.share(exam)));
        } else {
            let standings =
                trial.tests.iter().enumerate().map(|(puzzle, it)| standing(it, puzzle, assignment));
            add_parts(&mut student, standings.collect(), assignment, finds_fixes);
        }
        // Full marks stand whatever is beside them.
        let missing = missing.filter(|_| !passes_all);
        if missing.is_some() || trial.withholds_the_score() {
            student.score = None;
        }
        let is_news = |it: &&ProgramDoubt| missing.is_none() || **it != ProgramDoubt::NoFiles;
        student.reviews.extend(trial.doubts.iter().filter(is_news).cloned().map(Review::Program));
        student.reviews.extend(missing.map(|(file, fault)| Review::NotScored { file, fault }));
        student.reviews.extend(reviews.into_iter().filter(|it| *it != Review::AttemptsUnordered));
        student.trial = Some(trial);
        give_the_last_word(&mut student, assignment);
        student
    }
}

fn standing<'a>(tried: &'a Tried, puzzle: usize, assignment: &Assignment) -> Standing<'a> {
    let best = match &tried.answer {
        Ok(Printed::Grid(grid)) => {
            Some(Candidate::judged(Cow::Borrowed(grid), None, puzzle, assignment))
        }
        _ => None,
    };
    Standing { best, mishap: tried.answer.as_ref().err().copied(), ..Standing::default() }
}
