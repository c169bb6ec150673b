//! What is said of a student's program.

use std::fmt::{self, Display, Formatter};

use super::mistake::{mistakes, plural};
use crate::grade::model::{
    Criterion, Denial, Exam, HowRun, Mishap, Points, ProgramDoubt, Shown, Test, Trial, Tried, Way,
};
use crate::messages::{Language, Message, Value, Worded, say};
use crate::text::{joined, printable, quoted};

impl Worded for Mishap {
    fn message(&self) -> Message {
        match *self {
            Mishap::Crashed(11 | 0xC000_0005) => say!(mishap_segfault),
            Mishap::Crashed(25) => say!(mishap_large_file),
            Mishap::Crashed(code @ ..256) => say!(mishap_signal { code: code.to_string() }),
            Mishap::Crashed(code) => say!(mishap_exception { code: format!("{code:#X}") }),
            Mishap::TimedOut => say!(mishap_time),
            Mishap::Flooded => say!(mishap_flood),
            Mishap::TooMuchMemory => say!(mishap_memory),
            Mishap::TooManyProcesses => say!(mishap_processes),
            Mishap::NotRun => say!(mishap_not_run),
            Mishap::NoVerdict => say!(mishap_no_verdict),
            Mishap::BothVerdicts => say!(mishap_both_verdicts),
            Mishap::NoGrid => say!(mishap_no_grid),
        }
    }
}

impl Display for Mishap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

fn hindrance(denial: &Denial) -> Message {
    match denial {
        Denial::Reading(path) => say!(denied_reading { path: printable(path) }),
        Denial::Writing(path) => say!(denied_writing { path: printable(path) }),
        Denial::Socket => say!(denied_socket),
        Denial::Variable(name) => say!(denied_variable { name: format!("${name}") }),
    }
}

impl Worded for HowRun {
    fn message(&self) -> Message {
        let HowRun { language, tool, .. } = self;
        let start = say!(run_from { language, tool, file: printable(&self.main) });
        let way = self.way.map(|way| match way {
            Way::Argument => say!(run_argument),
            Way::StandardInput => say!(run_input),
            Way::AsksForAName => say!(run_asks),
            Way::OwnFiles => say!(run_own_files),
            Way::Menu => say!(run_menu),
        });
        Value::list([start].into_iter().chain(way), "; ").into()
    }
}

impl Display for HowRun {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

pub(crate) fn part_name(criterion: Criterion, language: Language) -> String {
    match criterion {
        Criterion::Places(kind) => plural(kind).title(language),
        Criterion::Verdict => say!(part_verdict).text(language),
    }
}

impl ProgramDoubt {
    fn cause(&self) -> Message {
        match self {
            ProgramDoubt::NoFiles => say!(program_no_files),
            ProgramDoubt::SeveralVersions => say!(program_versions),
            ProgramDoubt::NoKnownLanguage => say!(program_unknown_language),
            ProgramDoubt::NoTool(missing) => say!(program_no_tool { language: missing.language }),
            ProgramDoubt::DidNotRead { .. } => say!(program_did_not_read),
            ProgramDoubt::WayUnknown => say!(program_way_unknown),
            ProgramDoubt::AsksForMore => say!(program_asks_for_more),
            ProgramDoubt::MixesUpFiles => say!(program_mixes_files),
            ProgramDoubt::Error { test, .. } => say!(program_error { test }),
            ProgramDoubt::NeverEnds { test } => say!(program_never_ends { test }),
            ProgramDoubt::Unexplained { test } => say!(program_unexplained { test }),
            ProgramDoubt::BuildFailed { mishap: None, .. } => say!(program_build_failed),
            ProgramDoubt::BuildFailed { mishap: Some(it), .. } => {
                say!(program_build_mishap { mishap: it.message() })
            }
            ProgramDoubt::NoAnswer { mishap, .. } => {
                say!(program_no_answer { mishap: mishap.message() })
            }
            ProgramDoubt::TestsNotRun(count) => say!(program_tests_not_run { count }),
            ProgramDoubt::Hindered(denial) => hindrance(denial),
            ProgramDoubt::OtherVersion { file } => {
                say!(program_other_version { file: quoted(file) })
            }
            ProgramDoubt::StillPacked { file } => say!(program_packed { file: quoted(file) }),
            ProgramDoubt::UnclearOutput { test } => say!(program_unclear_output { test }),
            ProgramDoubt::ExceptionAfterAnswer { test } => say!(program_late_exception { test }),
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

impl Worded for ProgramDoubt {
    fn message(&self) -> Message {
        let cause = self.cause();
        if self.withholds_the_score() { say!(program_not_scored { cause }) } else { cause }
    }
}

impl Display for ProgramDoubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)?;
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
pub(crate) fn failure(tried: &Tried, test: &Test) -> Message {
    match (&tried.answer, tried.claim().zip(test.right_claim())) {
        (Err(mishap), _) => mishap.message(),
        (_, Some((claim, right))) => {
            say!(test_differs { right: right.to_string(), claim: claim.to_string() })
        }
        (Ok(_), None) => say!(test_unsolved),
    }
}

/// For a table. The student may see this.
pub(super) fn trial_problems(trial: &Trial) -> Value {
    let (all, passes) = (trial.tests.len(), trial.passes());
    let mut problems = Vec::from_iter(
        trial.doubts.iter().filter(|it| it.withholds_the_score()).map(ProgramDoubt::cause),
    );
    if problems.is_empty() && passes < all {
        problems.extend(trial.diagnosis.into_iter().flat_map(mistakes));
        problems.push(say!(tests_failed { all, count: all - passes }));
        let mut mishaps = trial.tests.iter().filter_map(|it| it.answer.as_ref().err());
        if let Some(first) = mishaps.next() {
            let count = 1 + mishaps.filter(|it| *it == first).count();
            problems.push(say!(tests_with_mishap { count, mishap: first.message() }));
        }
    }
    Value::list(problems, "; ")
}

/// Why it never started. That gives nothing of the tests away.
pub(crate) fn build_report(trial: &Trial, language: Language) -> String {
    if trial.tests.is_empty() { hindrances(trial, language).join("\n\n") } else { String::new() }
}

fn hindrances(trial: &Trial, language: Language) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for doubt in trial.doubts.iter().filter(|it| it.withholds_the_score()) {
        paragraphs.push(say!(trial_hindered { cause: doubt.cause() }).text(language));
        paragraphs.extend(Some(indented(doubt.lines())).filter(|lines| !lines.is_empty()));
        if let ProgramDoubt::NoAnswer { if_piped: Some(lines), .. } = doubt {
            paragraphs.push(quote(say!(trial_piped), lines, language));
        }
    }
    paragraphs
}

/// What a student is told of their program, in lines to be shown as they are.
pub(crate) fn trial_report(
    trial: &Trial,
    exam: &Exam,
    points: Points,
    language: Language,
) -> String {
    let how = trial.how.iter().map(|how| say!(trial_how { how: how.message() }).text(language));
    let mut paragraphs = Vec::from_iter(how.chain(hindrances(trial, language)));
    if !trial.tests.is_empty() && !trial.withholds_the_score() {
        let parts = exam.parts().into_iter().map(|(part, most)| {
            let (score, most) =
                (points.share(most * trial.share_of(part, exam)), points.share(most));
            say!(score_of { score, most }).labelled(Some(part_name(part, language))).text(language)
        });
        paragraphs.extend(Some(joined(parts, "\n")).filter(|lines| !lines.is_empty()));
    }
    if !trial.tests.is_empty() {
        let found =
            trial.diagnosis.into_iter().flat_map(mistakes).map(|flaw| say!(trial_flaw { flaw }));
        let passes = say!(trial_passes { count: trial.passes(), all: trial.tests.len() });
        paragraphs.push(Value::list([passes].into_iter().chain(found), "\n").text(language));
    }
    if let Some(Shown { test, stdout, stderr }) = &trial.shown {
        let (tried, test) = (&trial.tests[*test], &exam.tests[*test]);
        let name = printable(&test.name);
        let input = joined(
            test.input.lines().map(|it| printable(&it.replace('\t', " ")).into_owned()),
            "\n",
        );
        paragraphs.push(quote(say!(trial_smallest { name }), &input, language));
        let any_solution = || say!(trial_any_solution).text(language);
        let right = test.right_claim().map_or_else(any_solution, |it| it.to_string());
        paragraphs.push(quote(say!(trial_expected), &right, language));
        paragraphs.push(match &**stdout {
            "" => say!(trial_silent).text(language),
            _ => quote(say!(trial_printed), stdout, language),
        });
        if !stderr.is_empty() {
            paragraphs.push(quote(say!(trial_errors), stderr, language));
        }
        let is_plain = |said: &String| stdout.split_whitespace().eq(said.split(' '));
        let reading = tried.claim().map(|it| it.to_string()).filter(|it| !is_plain(it));
        paragraphs.extend(reading.map(|it| quote(say!(trial_read_as), &it, language)));
        if let Err(mishap) = &tried.answer {
            paragraphs.push(say!(trial_mishap { mishap: mishap.message() }).text(language));
        }
    }
    paragraphs.join("\n\n")
}

fn quote(heading: Message, lines: &str, language: Language) -> String {
    format!("{}\n{}", heading.text(language), indented(lines))
}

fn indented(lines: &str) -> String {
    joined(lines.lines().map(|line| format!("    {line}").trim_end().to_owned()), "\n")
}
