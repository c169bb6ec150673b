//! From what a checker printed on each test to its answers.

use std::cmp::Reverse;

use super::output::{Manner, OutputFilter, ParsedOutput};
use super::trace::{Trace, mishap_of};
use crate::grade::model::{Exam, Mishap, Printed, Question, Run, Setup, Test, Tried};
use crate::sudoku::Status;
use crate::sudoku::checkers::{Catalogue, Claim, UnitKind, WrongChecker};
use crate::text::joined;

/// The answer to one test is shorter, even beside the grid and a menu.
const BYTES_BEFORE_A_LOOP: usize = 8 << 10;

/// What one output claims, in each manner of reading it.
#[derive(PartialEq)]
pub(super) struct Claims(Vec<Option<Claim>>);

impl Claims {
    pub(super) fn of(run: &Run, setup: &Setup, exam: &Exam) -> Claims {
        Claims::in_text(&output(run, setup).unwrap_or_default(), exam)
    }

    fn in_text(text: &str, exam: &Exam) -> Claims {
        let parsed = parse(text, exam);
        Claims(OutputFilter::all().map(|filter| parsed.claim(filter).ok()).collect())
    }

    /// Of an output with a verdict for each of several files. It is cut in two ways, since places
    /// may follow their verdict or come before it.
    pub(super) fn of_each_report(run: &Run, setup: &Setup, exam: &Exam) -> [Vec<Claims>; 2] {
        let output = output(run, setup).unwrap_or_default();
        let lines =
            Vec::from_iter(output.lines().map(|line| (line, parse(line, exam).manner_of_status())));
        let most_formal = lines.iter().filter_map(|(_, manner)| *manner).min();
        let is_a_verdict =
            |line: &(&str, Option<Manner>)| line.1.is_some() && line.1 == most_formal;
        let claims = |report: &[(&str, Option<Manner>)]| {
            let text = || joined(report.iter().map(|(line, _)| line), "\n");
            report.iter().any(is_a_verdict).then(|| Claims::in_text(&text(), exam))
        };
        [
            lines.chunk_by(|_, next| !is_a_verdict(next)).filter_map(claims).collect(),
            lines.chunk_by(|last, _| !is_a_verdict(last)).filter_map(claims).collect(),
        ]
    }

    pub(super) fn has(&self, claim: Claim) -> bool {
        self.0.contains(&Some(claim))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub(super) fn has_another_verdict_than(&self, other: &Claims) -> bool {
        let mut both = self.0.iter().zip(&other.0).filter_map(|(a, b)| a.zip(*b));
        both.any(|(a, b)| a.status != b.status)
    }
}

fn parse(text: &str, exam: &Exam) -> ParsedOutput {
    let mut rights = exam.tests.iter().filter_map(Test::right_claim);
    ParsedOutput::of(text, rights.any(|it| it.status == Status::Incomplete))
}

/// A loop that waits for `n` or `exit` goes on for ever once we have no more to type.
fn loops_at_the_end(run: &Run, setup: &Setup) -> bool {
    setup.is_auto() && run.ending == Err(Mishap::Flooded)
}

/// The part of it that counts.
fn output(run: &Run, setup: &Setup) -> Result<String, Mishap> {
    let output = if loops_at_the_end(run, setup) {
        let start = &run.stdout[..run.stdout.floor_char_boundary(BYTES_BEFORE_A_LOOP)];
        start.rsplit_once('\n').map_or(start, |(whole_lines, _)| whole_lines)
    } else {
        mishap_of(run).map_or(Ok(&*run.stdout), Err)?
    };
    // A program may print the name of the file that it reads, and `invalid-2.txt` is no verdict.
    let is_a_name = |name: &&String| name.contains('.') && !name.contains(' ');
    let mut names = Vec::from_iter(setup.files.iter().filter(is_a_name));
    names.sort_by_key(|name| Reverse(name.len()));
    Ok(names.iter().fold(output.to_owned(), |output, name| output.replace(*name, "")))
}

/// Read in the manner that suits the program best, which is the same for all tests.
pub(super) fn answers(
    runs: impl Iterator<Item = Run>,
    setup: &Setup,
    exam: &Exam,
) -> (Vec<Tried>, Vec<Trace>) {
    let keep = |(test, run): (usize, Run)| {
        let mut trace = Trace::of(test, &run);
        let mut elsewhere = run.written.iter().chain([&run.stderr]).map(|text| parse(text, exam));
        trace.is_unclear =
            elsewhere.any(|it| it.manner_of_status() == Some(Manner::Bare) || it.has_places());
        trace.never_ends = loops_at_the_end(&run, setup);
        let parsed = output(&run, setup).map(|text| parse(&text, exam));
        let is_only_a_flood =
            trace.never_ends && parsed.as_ref().is_ok_and(|it| it.manner_of_status().is_none());
        (if is_only_a_flood { Err(Mishap::Flooded) } else { parsed }, trace)
    };
    let (outputs, mut traces): (Vec<_>, Vec<_>) = runs.enumerate().map(keep).unzip();
    let read = |filter| {
        let tried = |(parsed, test): (&Result<ParsedOutput, Mishap>, &Test)| {
            let claim = parsed.as_ref().map_err(|it| *it).and_then(|it| it.claim(filter));
            Tried {
                has_passed: claim.ok() == test.right_claim(),
                answer: claim.map(Printed::Claim),
            }
        };
        Vec::from_iter(outputs.iter().zip(&exam.tests).map(tried))
    };
    // Of equals the last counts, which passes over least.
    let tests =
        OutputFilter::all().map(read).max_by_key(|all| merit(all, exam)).unwrap_or_default();
    for (number, trace) in traces.iter_mut().enumerate() {
        let (tried, test) = (&tests[number], &exam.tests[number]);
        trace.is_unclear &= !tried.has_passed;
        if let Ok(parsed) = &outputs[number] {
            trace.is_unclear |= !trace.shown.stdout.is_empty() && is_unclear(parsed, tried, test);
            trace.may_name_more = parsed.has_spare_numbers(units_missed(tried, test));
        }
    }
    (tests, traces)
}

/// The numbers of the broken places that an `INVALID` leaves out, of whatever kind.
fn units_missed(tried: &Tried, test: &Test) -> u64 {
    let both = tried.claim().filter(|it| it.status == Status::Invalid).zip(test.right_claim());
    let Some((claim, right)) = both else { return 0 };
    UnitKind::ALL.into_iter().fold(0, |all, kind| all | right.of_kind(kind) & !claim.of_kind(kind))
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
fn is_unclear(parsed: &ParsedOutput, tried: &Tried, test: &Test) -> bool {
    match tried.claim() {
        Some(claim) if tried.has_passed => parsed.gainsays(claim),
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
