//! A low mark must be explained before it stands.

use super::checker;
use super::transcript::{abridged, first_error};
use crate::grade::model::{Denial, Exam, Mishap, ProgramDoubt, Run, Shown, Tried};
use crate::sudoku::checkers::WrongChecker;

const LINES_OF_A_TEST: usize = 3;
/// How Python, Java, Rust, Mono and .NET say that nothing caught an error.
const EXCEPTIONS: [&str; 5] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "panicked at",
    "Unhandled Exception",
    DOTNET_EXCEPTION,
];
const DOTNET_EXCEPTION: &str = "Unhandled exception.";
/// How they say that they waited for a key, and that there was no keyboard.
const NO_MORE_INPUT: [&str; 3] = ["EOFError", "NoSuchElementException", "Cannot read keys"];

/// What is kept of a run besides its answer.
pub(super) struct Trace {
    pub shown: Shown,
    pub denial: Option<Denial>,
    /// A person might read its output otherwise.
    pub is_unclear: bool,
    /// The places that it lacks may stand in its output, in words that we do not know.
    pub may_name_more: bool,
    /// It answered, and then printed without end.
    pub never_ends: bool,
    has_exception: bool,
    why_no_answer: String,
}

impl Trace {
    pub(super) fn of(test: usize, run: &Run) -> Trace {
        let says_any = |words: &[&str]| words.iter().any(|it| run.stderr.contains(it));
        Trace {
            shown: Shown { test, stdout: abridged(&run.stdout), stderr: abridged(&run.stderr) },
            denial: run.denial.clone(),
            is_unclear: false,
            may_name_more: false,
            never_ends: false,
            has_exception: run.ending != Ok(0)
                && says_any(&EXCEPTIONS)
                && !says_any(&NO_MORE_INPUT),
            why_no_answer: no_answer(run),
        }
    }
}

/// What keeps its output from counting. .NET ends with a signal where others have an exit code.
pub(super) fn mishap_of(run: &Run) -> Option<Mishap> {
    let is_an_exception =
        |it: &Mishap| matches!(it, Mishap::Crashed(_)) && run.stderr.contains(DOTNET_EXCEPTION);
    run.ending.err().filter(|mishap| !is_an_exception(mishap))
}

/// The lines that best say why it gave none.
pub(super) fn no_answer(run: &Run) -> String {
    let is_in_stdout = run.stderr.trim().is_empty() && run.ending != Err(Mishap::Flooded);
    first_error(if is_in_stdout { &run.stdout } else { &run.stderr }, LINES_OF_A_TEST)
}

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
