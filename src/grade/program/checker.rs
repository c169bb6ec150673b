//! From what a checker printed on each test to its answers.

use super::hearing::{Ear, Heard};
use crate::grade::model::{Exam, Mishap, Printed, Question, Test, Tried};
use crate::sudoku::Status;
use crate::sudoku::checkers::{Catalogue, Claim, WrongChecker};

/// Read in the manner that suits the program best, which is the same for all tests.
pub(super) fn answers(outputs: &[Result<Heard, Mishap>], exam: &Exam) -> Vec<Tried> {
    let read = |ear| {
        let tried = |(heard, test): (&Result<Heard, Mishap>, &Test)| {
            let claim = heard.as_ref().map_err(|it| *it).and_then(|it| it.claim(ear));
            Tried {
                has_passed: claim.ok() == test.right_claim(),
                answer: claim.map(Printed::Claim),
            }
        };
        Vec::from_iter(outputs.iter().zip(&exam.tests).map(tried))
    };
    // Of equals the last counts, which passes over least.
    Ear::all().map(read).max_by_key(|all| merit(all, exam)).unwrap_or_default()
}

/// Whether a person might mark the output otherwise. A right answer may be a false one's chatter,
/// and places named beside a right `VALID` may be chatter themselves.
pub(super) fn is_unclear(heard: &Heard, tried: &Tried, test: &Test) -> bool {
    match tried.claim() {
        Some(claim) if tried.has_passed => heard.gainsays(claim),
        Some(claim) => {
            claim.status == Status::Valid
                && test.right_claim().is_some_and(|it| it.status == claim.status)
        }
        None => true,
    }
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
