//! A low mark must be explained before it stands.

use super::checker;
use super::trace::Trace;
use crate::grade::model::{Denial, Exam, Mishap, ProgramDoubt, Tried};
use crate::sudoku::checkers::WrongChecker;

/// With the known mistake that explains a checker's failures, where they are surely its author's.
pub(super) fn doubts(
    tests: &[Tried],
    traces: &[Trace],
    denial: Option<Denial>,
    exam: &Exam,
) -> (Option<WrongChecker>, Vec<ProgramDoubt>) {
    let hindered = denial.map(ProgramDoubt::Hindered);
    if let Some(doubt) = without_answers(tests, traces).or_else(|| without_reading(tests, exam)) {
        return (None, [doubt].into_iter().chain(hindered).collect());
    }
    let first = |is_meant: fn(&Tried, &Trace) -> bool| {
        let test = tests.iter().zip(traces).position(|(tried, trace)| is_meant(tried, trace))?;
        Some(exam.tests[test].name.clone())
    };
    let is_misread = checker::may_be_misread(tests, traces, exam);
    let diagnosis = checker::diagnosis(tests, exam).filter(|_| hindered.is_none() && !is_misread);
    let not_run = tests.iter().filter(|it| matches!(it.answer, Err(Mishap::NotRun))).count();
    let unclear = first(|_, trace| trace.is_unclear);
    let is_explained =
        diagnosis.is_some() || unclear.is_some() || hindered.is_some() || not_run > 0;
    let unexplained = checker::with_other_places(tests, exam).filter(|_| !is_explained);
    // What `--run auto` does for a program may be the cause, such as a sample that it replaces.
    let has_an_error = |(tried, trace): &(&Tried, &Trace)| match tried.answer {
        Ok(_) | Err(Mishap::TimedOut | Mishap::NotRun) => false,
        Err(_) => trace.has_exception || exam.commands.is_none() && !trace.is_unclear,
    };
    let error = tests.iter().zip(traces).find(has_an_error).map(|(_, trace)| ProgramDoubt::Error {
        test: exam.tests[trace.shown.test].name.clone(),
        lines: trace.why_no_answer.clone(),
    });
    let exception = first(|tried, trace| tried.has_passed && trace.has_exception);
    let doubts = [
        (not_run > 0).then_some(ProgramDoubt::TestsNotRun(not_run)),
        error,
        unclear.map(|test| ProgramDoubt::UnclearOutput { test }),
        unexplained.map(|test| ProgramDoubt::Unexplained { test: test.name.clone() }),
        exception.map(|test| ProgramDoubt::ExceptionAfterAnswer { test }),
        first(|_, trace| trace.never_ends).map(|test| ProgramDoubt::NeverEnds { test }),
        hindered,
    ];
    (diagnosis, doubts.into_iter().flatten().collect())
}

fn without_answers(tests: &[Tried], traces: &[Trace]) -> Option<ProgramDoubt> {
    let mishap = *tests[0].answer.as_ref().err()?;
    let lines = traces[0].why_no_answer.clone();
    let has_none = tests.iter().all(|it| it.answer.is_err());
    has_none.then_some(ProgramDoubt::NoAnswer { mishap, lines, if_piped: None })
}

fn without_reading(tests: &[Tried], exam: &Exam) -> Option<ProgramDoubt> {
    let mut rights = exam.tests.iter().map(|test| test.right_claim());
    let should_differ = !exam.is_for_checkers() && tests.iter().any(|it| !it.has_passed)
        || rights.any(|right| right != exam.tests[0].right_claim());
    let is_the_same = tests.len() > 1 && tests.iter().all(|it| it.answer == tests[0].answer);
    (should_differ && is_the_same)
        .then_some(ProgramDoubt::DidNotRead { is_auto: exam.commands.is_none() })
}
