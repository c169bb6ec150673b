//! From what a checker printed on each test to its answers.

use std::cmp::Reverse;

use super::doubts::{Trace, mishap_of};
use super::hearing::{Ear, Heard};
use crate::grade::model::{Exam, Mishap, Printed, Question, Run, Setup, Test, Tried};
use crate::sudoku::Status;
use crate::sudoku::checkers::{Catalogue, Claim, Kind, WrongChecker};

/// What one output claims, in each manner of reading it.
#[derive(PartialEq)]
pub(super) struct Claims(Vec<Option<Claim>>);

impl Claims {
    pub(super) fn of(run: &Run, setup: &Setup, exam: &Exam) -> Claims {
        let heard = hear(run, setup, exam).ok();
        Claims(Ear::all().map(|ear| heard.as_ref()?.claim(ear).ok()).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub(super) fn has_another_verdict_than(&self, other: &Claims) -> bool {
        let mut both = self.0.iter().zip(&other.0).filter_map(|(a, b)| a.zip(*b));
        both.any(|(a, b)| a.status != b.status)
    }
}

fn hear(run: &Run, setup: &Setup, exam: &Exam) -> Result<Heard, Mishap> {
    if let Some(mishap) = mishap_of(run) {
        return Err(mishap);
    }
    let mut rights = exam.tests.iter().filter_map(Test::right_claim);
    let knows_incomplete = rights.any(|it| it.status == Status::Incomplete);
    // A program may print the name of the file that it reads, and `invalid-2.txt` is no verdict.
    let is_a_name = |name: &&String| name.contains('.') && !name.contains(' ');
    let mut names = Vec::from_iter(setup.files.iter().filter(is_a_name));
    names.sort_by_key(|name| Reverse(name.len()));
    let output = names.iter().fold(run.stdout.clone(), |output, name| output.replace(*name, ""));
    Ok(Heard::of(&output, knows_incomplete))
}

/// Read in the manner that suits the program best, which is the same for all tests.
pub(super) fn answers(
    runs: impl Iterator<Item = Run>,
    setup: &Setup,
    exam: &Exam,
) -> (Vec<Tried>, Vec<Trace>) {
    let keep = |(test, run): (usize, Run)| {
        let mut trace = Trace::of(test, &run);
        trace.is_unclear = Heard::of(&run.stderr, false).has_a_bare_status();
        (hear(&run, setup, exam), trace)
    };
    let (outputs, mut traces): (Vec<_>, Vec<_>) = runs.enumerate().map(keep).unzip();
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
    let tests = Ear::all().map(read).max_by_key(|all| merit(all, exam)).unwrap_or_default();
    for (number, trace) in traces.iter_mut().enumerate() {
        let (tried, test) = (&tests[number], &exam.tests[number]);
        trace.is_unclear &= !tried.has_passed;
        if let Ok(heard) = &outputs[number] {
            trace.is_unclear |= !trace.shown.stdout.is_empty() && is_unclear(heard, tried, test);
            trace.may_name_more = heard.has_spare_numbers(units_missed(tried, test));
        }
    }
    (tests, traces)
}

/// The numbers of the broken places that an `INVALID` leaves out, of whatever kind.
fn units_missed(tried: &Tried, test: &Test) -> u64 {
    let both = tried.claim().filter(|it| it.status == Status::Invalid).zip(test.right_claim());
    let Some((claim, right)) = both else { return 0 };
    Kind::ALL.into_iter().fold(0, |all, kind| all | right.of_kind(kind) & !claim.of_kind(kind))
}

/// Whether it mostly prints the numbers of the places that it seems to miss, as in `Quadrant 4`.
pub(super) fn may_be_misread(tests: &[Tried], traces: &[Trace], exam: &Exam) -> bool {
    let missing = (0..tests.len()).filter(|&at| units_missed(&tests[at], &exam.tests[at]) != 0);
    let (count, printed) =
        (missing.clone().count(), missing.filter(|&at| traces[at].may_name_more).count());
    4 * printed > 3 * count
}

/// The first test that has the right verdict, but not the right places.
pub(super) fn with_other_places<'a>(tests: &[Tried], exam: &'a Exam) -> Option<&'a Test> {
    let has_only_the_verdict = |(tried, test): &(&Tried, &Test)| {
        let both = tried.claim().zip(test.right_claim());
        !tried.has_passed && both.is_some_and(|(claim, right)| claim.status == right.status)
    };
    tests.iter().zip(&exam.tests).find(has_only_the_verdict).map(|(_, test)| test)
}

/// Whether a person might mark the output otherwise. A right answer may be a false one's chatter,
/// and places named beside a right `VALID` may be chatter themselves.
fn is_unclear(heard: &Heard, tried: &Tried, test: &Test) -> bool {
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
