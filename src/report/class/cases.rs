//! A student's result as the tests that autograders and CI servers list.

use crate::grade::model::{Mishap, Work};
use crate::grade::{Assignment, Points, Student};
use crate::report::wording::{failure, part_problem};
use crate::sudoku::Status;
use crate::text::{joined, printable};

pub(super) struct Case<'a> {
    pub name: &'a str,
    pub score: Points,
    pub most: Points,
    pub outcome: Outcome,
}

pub(super) enum Outcome {
    Passed,
    /// With what the student is told of it.
    Failed(String),
    NotRun,
}

/// There is one for each test or puzzle, whatever was handed in.
pub(super) fn cases<'a>(student: &Student, assignment: &'a Assignment) -> Vec<Case<'a>> {
    let names = match assignment.checker_exam() {
        Some(exam) => Vec::from_iter(exam.tests.iter().map(|test| &*test.name)),
        None => assignment
            .puzzles
            .iter()
            .map(|it| if it.name.is_empty() { "sudoku" } else { &it.name })
            .collect(),
    };
    let audience = assignment.audience;
    let most = assignment.points.share(1.0 / names.len() as f64);
    let case = |(index, name): (usize, &'a str)| {
        let part = student.parts.get(index);
        let tried = student.trial.as_ref().and_then(|trial| trial.tests.get(index));
        let test = assignment.exam.as_ref().map(|exam| &exam.tests[index]);
        let outcome = match (part, tried.zip(test)) {
            (_, Some((tried, _))) if matches!(tried.answer, Err(Mishap::NotRun)) => Outcome::NotRun,
            (Some(part), _) => match &part.work {
                Work::Judged(it) if it.verdict.status() == Status::Valid => Outcome::Passed,
                work => {
                    let problem = part_problem(work, audience, |it| it.verdict.to_string());
                    Outcome::Failed(
                        problem.map(|it| it.text(audience.language)).unwrap_or_default(),
                    )
                }
            },
            (None, Some((tried, _))) if tried.has_passed => Outcome::Passed,
            (None, Some((tried, test))) => {
                Outcome::Failed(failure(tried, test).text(audience.language))
            }
            (None, None) => Outcome::NotRun,
        };
        let earned = matches!(outcome, Outcome::Passed).then_some(most);
        Case {
            name,
            score: part.and_then(|it| it.score).or(earned).unwrap_or_default(),
            most,
            outcome,
        }
    };
    names.into_iter().enumerate().map(case).collect()
}

/// Why there is no score.
pub(super) fn reason(student: &Student) -> String {
    match student.reviews.is_empty() {
        true => "nothing was handed in".to_owned(),
        false => printable(&joined(&student.reviews, "; ")).into_owned(),
    }
}
