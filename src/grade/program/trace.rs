//! How a run ended, and what it left to go by.

use super::transcript::{abridged, first_error};
use crate::grade::model::{Denial, Mishap, Run, Shown};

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
    pub has_exception: bool,
    pub why_no_answer: String,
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
