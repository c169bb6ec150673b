//! What is said of a student's program.

use std::fmt::{self, Display, Formatter};

use super::mistake::mistakes;
use crate::grade::model::{
    Criterion, Denial, Exam, HowRun, Mishap, MissingTool, Points, ProgramDoubt, Shown, Test, Trial,
    Tried, Way,
};
use crate::sudoku::checkers::Kind;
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

impl Display for HowRun {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}), from {}", self.language, self.tool, printable(&self.main))?;
        f.write_str(match self.way {
            Some(Way::Argument) => "; it takes a file's name as its argument",
            Some(Way::StandardInput) => "; it reads the grid from standard input",
            Some(Way::AsksForAName) => "; it asks for a file's name",
            Some(Way::OwnFiles) => "; it opens fixed file names, and each test was put there",
            Some(Way::Menu) => "; it was given 1 for its menu, and then a file's name",
            None => "",
        })
    }
}

pub(super) fn missing_tool(missing: MissingTool, programs: usize) -> String {
    let MissingTool { language, tool, package, home } = missing;
    format!(
        "{} could not be run, since {language} is not installed. Get it from {home}, or \
         {tool} with: sudo apt install {package}",
        counted(programs, "program")
    )
}

pub(crate) fn part_name(criterion: Criterion) -> &'static str {
    match criterion {
        Criterion::Places(Kind::Row) => "Rows",
        Criterion::Places(Kind::Column) => "Columns",
        Criterion::Places(Kind::Block) => "Blocks",
        Criterion::Verdict => "Verdict",
    }
}

impl ProgramDoubt {
    fn cause(&self) -> String {
        match self {
            ProgramDoubt::NoFiles => "there is no file to run".into(),
            ProgramDoubt::SeveralVersions => {
                "there are several versions, and no telling which is meant".into()
            }
            ProgramDoubt::NoKnownLanguage => "no file is in Python, C, C++, Java or C#".into(),
            ProgramDoubt::NoTool(missing) => format!("{} is not installed here", missing.language),
            ProgramDoubt::DidNotRead { .. } => {
                "it gave the same answer to every test, so it may not have read them".into()
            }
            ProgramDoubt::WayUnknown => "it is not clear how it takes its grid".into(),
            ProgramDoubt::AsksForMore => "it asks for more than the grid, and its answer depends on that".into(),
            ProgramDoubt::MixesUpFiles => {
                "it goes through several files, and answers otherwise when they hold different grids".into()
            }
            ProgramDoubt::Error { test, .. } => format!("on {test} it ended with no answer"),
            ProgramDoubt::NeverEnds { test } => {
                format!("on {test} it printed without end, and only the start of that was read")
            }
            ProgramDoubt::Unexplained { test } => format!(
                "on {test} only the verdict is right, and no known mistake explains that; its output \
                 may have been misread"
            ),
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

    /// Of its output.
    fn lines(&self) -> &str {
        match self {
            ProgramDoubt::BuildFailed { lines, .. }
            | ProgramDoubt::NoAnswer { lines, .. }
            | ProgramDoubt::Error { lines, .. } => lines,
            _ => "",
        }
    }
}

impl Display for ProgramDoubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let start = if self.withholds_the_score() { "not scored, because " } else { "" };
        write!(f, "{start}{}", self.cause())?;
        let on_one_line = |lines: &str| joined(lines.lines().map(str::trim), " / ");
        if !self.lines().is_empty() {
            write!(f, ": {}", on_one_line(self.lines()))?;
        }
        match self {
            ProgramDoubt::NoAnswer { if_piped: Some(lines), .. } if !lines.is_empty() => {
                write!(f, "; with the grid on standard input: {}", on_one_line(lines))
            }
            ProgramDoubt::DidNotRead { is_auto: true } => {
                f.write_str("; does it wait for other input, or expect another --separator?")
            }
            ProgramDoubt::DidNotRead { .. } => f.write_str(
                "; does it expect another --separator, or open a file that --run auto would find?",
            ),
            _ => Ok(()),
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

/// Why it never started. That gives nothing of the tests away.
pub(crate) fn build_report(trial: &Trial) -> String {
    if trial.tests.is_empty() { hindrances(trial).join("\n\n") } else { String::new() }
}

fn hindrances(trial: &Trial) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for doubt in trial.doubts.iter().filter(|it| it.withholds_the_score()) {
        paragraphs.push(format!("Your program could not be tried in full: {}.", doubt.cause()));
        paragraphs.extend(Some(indented(doubt.lines())).filter(|lines| !lines.is_empty()));
        if let ProgramDoubt::NoAnswer { if_piped: Some(lines), .. } = doubt {
            paragraphs.push(format!("With the grid on standard input:\n{}", indented(lines)));
        }
    }
    paragraphs
}

/// What a student is told of their program, in lines to be shown as they are.
pub(crate) fn trial_report(trial: &Trial, exam: &Exam, points: Points) -> String {
    let mut paragraphs =
        Vec::from_iter(trial.how.iter().map(|how| format!("Your program: {how}.")));
    paragraphs.extend(hindrances(trial));
    if !trial.tests.is_empty() && !trial.withholds_the_score() {
        let parts = exam.parts().into_iter().map(|(part, most)| {
            let earned = points.share(most * trial.share_of(part, exam));
            format!("{}: {earned} of {}", part_name(part), points.share(most))
        });
        paragraphs.extend(Some(joined(parts, "\n")).filter(|lines| !lines.is_empty()));
    }
    if !trial.tests.is_empty() {
        let found = trial.diagnosis.into_iter().flat_map(mistakes);
        let found = String::from_iter(found.map(|it| format!("\nYour checker {it}.")));
        let tests = counted(trial.tests.len(), "test");
        paragraphs.push(format!("It passed {} of {tests}.{found}", trial.passes()));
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
