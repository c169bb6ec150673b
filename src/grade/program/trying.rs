//! One program, built and run on every test.

use std::cmp::Reverse;

use super::hearing::Heard;
use super::transcript::{abridged, last_lines};
use super::{checker, solver};
use crate::grade::model::{
    Assignment, Bench, Denial, Exam, Mishap, ProgramDoubt, Run, Shown, Test, Trial, Tried,
};
use crate::sudoku::Status;

const MOST_TIME_OUTS_IN_A_ROW: usize = 3;
/// Each of these failed tests costs a run more.
const MOST_LOOKS_FOR_A_DENIAL: usize = 3;
const LAST_LINES_OF_A_BUILD: usize = 10;
const LAST_LINES_OF_A_TEST: usize = 3;
/// How Python, Java and Rust say that nothing caught an error.
const EXCEPTIONS: [&str; 3] =
    ["Traceback (most recent call last)", "Exception in thread", "panicked at"];

/// What is kept of a run besides its answer.
struct Trace {
    shown: Shown,
    has_exception: bool,
    is_unclear: bool,
    denial: Option<Denial>,
}

pub(crate) fn try_out(bench: &mut dyn Bench, exam: &Exam, assignment: &Assignment) -> Trial {
    let build = exam.build.as_deref().map(|it| bench.build(it));
    if let Some(build) = &build
        && build.ending != Ok(0)
    {
        let last_lines =
            last_lines(&[&*build.stdout, &build.stderr].join("\n"), LAST_LINES_OF_A_BUILD);
        return Trial::never_started(ProgramDoubt::BuildFailed {
            mishap: build.ending.err(),
            last_lines,
        });
    }
    let mut time_outs = 0;
    let runs = exam.tests.iter().map(|test| {
        if time_outs == MOST_TIME_OUTS_IN_A_ROW {
            return Run::never_started(String::new());
        }
        let run = bench.run(&exam.run, &test.input);
        time_outs = if run.ending == Err(Mishap::TimedOut) { time_outs + 1 } else { 0 };
        run
    });
    let (tests, traces) = match exam.is_for_checkers() {
        true => as_a_checker(runs, exam),
        false => as_a_solver(runs, assignment),
    };
    let was_failed = |&test: &usize| {
        !tests[test].has_passed && !matches!(tests[test].answer, Err(Mishap::NotRun))
    };
    let size = |&test: &usize| match exam.tests[test].right_claim() {
        Some(right) => (right.places().count(), Reverse(0)),
        None => (0, Reverse(assignment.puzzles[test].puzzle().given_count())),
    };
    let failed = Vec::from_iter((0..tests.len()).filter(was_failed));
    let smallest = failed.iter().copied().min_by_key(size);
    let shown = smallest.map(|test| traces[test].shown.clone());
    let in_build = build.and_then(|it| it.denial).filter(|_| !failed.is_empty());
    let denial = in_build.or_else(|| denial_in(&failed, (&tests, &traces), bench, exam));
    let mut doubts = doubts(&tests, &traces, exam);
    // Its failures then say nothing of its author's mistakes.
    let diagnosis = checker::diagnosis(&tests, exam).filter(|_| denial.is_none());
    doubts.extend(denial.map(ProgramDoubt::Hindered));
    Trial { shown, diagnosis, doubts, tests }
}

fn denial_in(
    failed: &[usize],
    (tests, traces): (&[Tried], &[Trace]),
    bench: &mut dyn Bench,
    exam: &Exam,
) -> Option<Denial> {
    failed.iter().find_map(|&test| traces[test].denial.clone()).or_else(|| {
        let is_quick = |test: &&usize| !matches!(tests[**test].answer, Err(Mishap::TimedOut));
        let apart = failed.len().div_ceil(MOST_LOOKS_FOR_A_DENIAL).max(1);
        let mut chosen = failed.iter().filter(is_quick).step_by(apart);
        chosen.find_map(|&test| bench.look_for_denial(&exam.run, &exam.tests[test].input))
    })
}

fn as_a_checker(runs: impl Iterator<Item = Run>, exam: &Exam) -> (Vec<Tried>, Vec<Trace>) {
    let mut rights = exam.tests.iter().filter_map(Test::right_claim);
    let knows_incomplete = rights.any(|it| it.status == Status::Incomplete);
    let hear = |(test, run): (usize, Run)| {
        let heard = run.ending.map(|_| Heard::of(&run.stdout, knows_incomplete));
        (heard, trace(test, &run, Heard::of(&run.stderr, false).has_a_bare_status()))
    };
    let (outputs, mut traces): (Vec<_>, Vec<_>) = runs.enumerate().map(hear).unzip();
    let tests = checker::answers(&outputs, exam);
    for (((heard, tried), test), trace) in
        outputs.iter().zip(&tests).zip(&exam.tests).zip(&mut traces)
    {
        let has_output = !trace.shown.stdout.is_empty();
        trace.is_unclear = trace.is_unclear && !tried.has_passed
            || has_output && heard.as_ref().is_ok_and(|it| checker::is_unclear(it, tried, test));
    }
    (tests, traces)
}

fn as_a_solver(
    runs: impl Iterator<Item = Run>,
    assignment: &Assignment,
) -> (Vec<Tried>, Vec<Trace>) {
    let judge = |(test, run): (usize, Run)| {
        let (tried, is_unclear) = match run.ending {
            Ok(_) => solver::answer(&run.stdout, test, assignment),
            Err(mishap) => (Tried { answer: Err(mishap), has_passed: false }, false),
        };
        (tried, trace(test, &run, is_unclear))
    };
    runs.enumerate().map(judge).unzip()
}

fn trace(test: usize, run: &Run, is_unclear: bool) -> Trace {
    Trace {
        shown: Shown { test, stdout: abridged(&run.stdout), stderr: abridged(&run.stderr) },
        has_exception: run.ending != Ok(0) && EXCEPTIONS.iter().any(|it| run.stderr.contains(it)),
        is_unclear,
        denial: run.denial.clone(),
    }
}

fn doubts(tests: &[Tried], traces: &[Trace], exam: &Exam) -> Vec<ProgramDoubt> {
    let not_run = tests.iter().filter(|it| matches!(it.answer, Err(Mishap::NotRun))).count();
    if let Err(mishap) = tests[0].answer
        && tests.iter().all(|it| it.answer.is_err())
    {
        let Shown { stdout, stderr, .. } = &traces[0].shown;
        let telling = if stderr.is_empty() && mishap != Mishap::Flooded { stdout } else { stderr };
        let last_lines = last_lines(telling, LAST_LINES_OF_A_TEST);
        return vec![ProgramDoubt::NoAnswer { mishap, last_lines }];
    }
    let first = |is_meant: fn(&Tried, &Trace) -> bool| {
        let test = tests.iter().zip(traces).position(|(tried, trace)| is_meant(tried, trace))?;
        Some(exam.tests[test].name.clone())
    };
    let unclear = first(|_, trace| trace.is_unclear);
    let exception = first(|tried, trace| tried.has_passed && trace.has_exception);
    let doubts = [
        (not_run > 0).then_some(ProgramDoubt::TestsNotRun(not_run)),
        unclear.map(|test| ProgramDoubt::UnclearOutput { test }),
        exception.map(|test| ProgramDoubt::ExceptionAfterAnswer { test }),
    ];
    doubts.into_iter().flatten().collect()
}
