//! What is said of a student's program.

use std::fmt::{self, Display, Formatter};

use super::mistake::mistakes;
use crate::grade::model::{Denial, Exam, Mishap, ProgramDoubt, Shown, Test, Trial, Tried};
use crate::text::{counted, joined, printable, quoted};

impl Display for Mishap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Mishap::Crashed(11 | 0xC000_0005) => "it crashed with a segmentation fault",
            Mishap::Crashed(25) => "it wrote too large a file",
            Mishap::Crashed(code @ ..256) => return write!(f, "it crashed with signal {code}"),
            Mishap::Crashed(code) => return write!(f, "it crashed with exception {code:#X}"),
            Mishap::TimedOut => "it ran out of time",
            Mishap::Flooded => "it printed more than 1 MiB",
            Mishap::TooMuchMemory => "it used too much memory",
            Mishap::TooManyProcesses => "it started too many processes or threads",
            Mishap::NotRun => "it could not be started",
            Mishap::NoVerdict => "it printed neither VALID nor INVALID",
            Mishap::BothVerdicts => "it printed both VALID and INVALID",
            Mishap::NoGrid => "it printed no grid that could be read",
        })
    }
}

impl Display for Denial {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Denial::Reading(path) => {
                write!(f, "kept it from reading {}; --allow opens a path", printable(path))
            }
            Denial::Writing(path) => write!(f, "kept it from writing to {}", printable(path)),
            Denial::Socket => f.write_str("gave it no socket"),
            Denial::Variable(name) => {
                write!(f, "does not pass on ${name}; write its value in the command")
            }
        }
    }
}

impl ProgramDoubt {
    fn cause(&self) -> String {
        match self {
            ProgramDoubt::NoFiles => "there is no file to run".into(),
            ProgramDoubt::SeveralVersions => {
                "there are several versions, and no telling which is meant".into()
            }
            ProgramDoubt::BuildFailed { mishap: None, .. } => "the build failed".into(),
            ProgramDoubt::BuildFailed { mishap: Some(it), .. } => {
                format!("the build failed, as {it}")
            }
            ProgramDoubt::NoAnswer { mishap, .. } => {
                format!("no test was answered; on the first, {mishap}")
            }
            ProgramDoubt::TestsNotRun(count) => {
                format!(
                    "{} did not run, after three time-outs in a row or a failure to start",
                    counted(*count, "test")
                )
            }
            ProgramDoubt::Hindered(denial) => {
                format!("it may have failed only in the sandbox, which {denial}")
            }
            ProgramDoubt::OtherVersion { file } => {
                format!("{} may be another version", quoted(file))
            }
            ProgramDoubt::StillPacked { file } => {
                format!("{} was not unpacked, and may hold the program", quoted(file))
            }
            ProgramDoubt::UnclearOutput { test } => {
                format!("its output for {test} could be read otherwise")
            }
            ProgramDoubt::ExceptionAfterAnswer { test } => {
                format!("on {test} an exception follows the right answer")
            }
        }
    }

    fn last_lines(&self) -> &str {
        match self {
            ProgramDoubt::BuildFailed { last_lines, .. }
            | ProgramDoubt::NoAnswer { last_lines, .. } => last_lines,
            _ => "",
        }
    }
}

impl Display for ProgramDoubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let start = if self.withholds_the_score() {
            "not scored, because"
        } else {
            "the score stands, but"
        };
        write!(f, "{start} {}", self.cause())?;
        match self.last_lines() {
            "" => Ok(()),
            lines => write!(f, ": {}", joined(lines.lines().map(str::trim), " / ")),
        }
    }
}

/// Of a test that has no grid to draw.
pub(crate) fn failure(tried: &Tried, test: &Test) -> String {
    match (&tried.answer, tried.claim().zip(test.right_claim())) {
        (Err(mishap), _) => mishap.to_string(),
        (_, Some((claim, right))) => format!("expected {right}, but got {claim}"),
        (Ok(_), None) => "its grid does not solve the puzzle".to_owned(),
    }
}

/// For a table. The student may see this.
pub(super) fn trial_problems(trial: &Trial) -> String {
    let (all, passes) = (trial.tests.len(), trial.passes());
    let mut problems = Vec::from_iter(
        trial.doubts.iter().filter(|it| it.withholds_the_score()).map(ProgramDoubt::cause),
    );
    if problems.is_empty() && passes < all {
        problems.extend(trial.diagnosis.into_iter().flat_map(mistakes));
        problems.push(format!("failed {} of {}", all - passes, counted(all, "test")));
        let mut mishaps = trial.tests.iter().filter_map(|it| it.answer.as_ref().err());
        if let Some(first) = mishaps.next() {
            problems.push(format!("on {}, {first}", 1 + mishaps.filter(|it| *it == first).count()));
        }
    }
    problems.join("; ")
}

/// What a student is told of their program, in lines to be shown as they are.
pub(crate) fn trial_report(trial: &Trial, exam: &Exam) -> String {
    let mut paragraphs = Vec::new();
    for doubt in trial.doubts.iter().filter(|it| it.withholds_the_score()) {
        paragraphs.push(format!("Your program could not be tried in full: {}.", doubt.cause()));
        let is_shown_below = trial.shown.is_some() || doubt.last_lines().is_empty();
        if !is_shown_below {
            paragraphs.push(indented(doubt.last_lines()));
        }
    }
    if !trial.tests.is_empty() {
        let found = trial
            .diagnosis
            .into_iter()
            .flat_map(mistakes)
            .map(|it| format!("\nYour checker {it}."));
        let tests = counted(trial.tests.len(), "test");
        paragraphs.push(format!(
            "It passed {} of {tests}.{}",
            trial.passes(),
            String::from_iter(found)
        ));
    }
    if let Some(Shown { test, stdout, stderr }) = &trial.shown {
        let (tried, test) = (&trial.tests[*test], &exam.tests[*test]);
        let name = printable(&test.name);
        let input = joined(
            test.input.lines().map(|it| printable(&it.replace('\t', " ")).into_owned()),
            "\n",
        );
        paragraphs
            .push(format!("The smallest test that it failed is {name}:\n{}", indented(&input)));
        let right = test.right_claim().map(|it| it.to_string());
        let right =
            right.as_deref().unwrap_or("a full grid that keeps the givens and breaks no rule");
        paragraphs.push(format!("Expected:\n{}", indented(right)));
        paragraphs.push(match &**stdout {
            "" => "It printed nothing.".to_owned(),
            _ => format!("It printed:\n{}", indented(stdout)),
        });
        if !stderr.is_empty() {
            paragraphs.push(format!("On standard error:\n{}", indented(stderr)));
        }
        let is_plain = |said: &String| stdout.split_whitespace().eq(said.split(' '));
        let reading = tried.claim().map(|it| it.to_string()).filter(|it| !is_plain(it));
        paragraphs.extend(reading.map(|it| format!("That was read as:\n{}", indented(&it))));
        if let Err(mishap) = &tried.answer {
            paragraphs.push(format!("The test failed because {mishap}."));
        }
    }
    paragraphs.join("\n\n")
}

fn indented(lines: &str) -> String {
    joined(lines.lines().map(|line| format!("    {line}").trim_end().to_owned()), "\n")
}
