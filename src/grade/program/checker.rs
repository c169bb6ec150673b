//! From what a checker printed on each test to its answers.

use super::hearing::{Heard, Manner};
use crate::grade::model::{Exam, Mishap, Printed, Question, Test, Tried};
use crate::sudoku::checkers::{Catalogue, Claim, WrongChecker};

/// Read in the manner that suits the program best, which is the same for all tests.
pub(super) fn answers(outputs: &[Result<Heard, Mishap>], exam: &Exam) -> Vec<Tried> {
    let read = |(of_status, of_places)| {
        let tried = |(heard, test): (&Result<Heard, Mishap>, &Test)| {
            let claim =
                heard.as_ref().map_err(|it| *it).and_then(|it| it.claim(of_status, of_places));
            Tried {
                has_passed: claim.ok() == test.right_claim(),
                answer: claim.map(Printed::Claim),
            }
        };
        Vec::from_iter(outputs.iter().zip(&exam.tests).map(tried))
    };
    let manners = Manner::ALL.into_iter().flat_map(|a| Manner::ALL.map(|b| (a, b)));
    // Of equals the last counts, which passes over least.
    manners.map(read).max_by_key(|all| merit(all, exam)).unwrap_or_default()
}

/// Passes, then right statuses, then answers at all.
fn merit(all: &[Tried], exam: &Exam) -> [usize; 3] {
    let status = |claim: Option<Claim>| claim.map(|it| it.status);
    let both = all.iter().zip(&exam.tests);
    [
        all.iter().filter(|it| it.has_passed).count(),
        both.filter(|(it, test)| status(it.claim()) == status(test.right_claim())).count(),
        all.iter().filter(|it| it.answer.is_ok()).count(),
    ]
}

pub(super) fn diagnosis(all: &[Tried], exam: &Exam) -> Option<WrongChecker> {
    let claims = all.iter().map(Tried::claim).collect::<Option<Vec<_>>>()?;
    let grids = exam.tests.iter().filter_map(|test| match &test.question {
        Question::Check { grid, .. } => Some(grid),
        Question::Solve => None,
    });
    let is_wrong = all.iter().any(|it| !it.has_passed);
    Catalogue::on(grids.collect()).filter(|_| is_wrong)?.diagnose(&claims)
}
