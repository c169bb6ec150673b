//! One program, built and run on every test.

use std::cmp::Reverse;

use super::auto::{Plan, asks_for_more, find_way, mixes_up_files};
use super::doubts::doubts;
use super::trace::{Trace, no_answer};
use super::transcript::first_error;
use super::{checker, solver};
use crate::grade::model::{
    Assignment, Bench, Command, Commands, Denial, Exam, HowRun, Mishap, ProgramDoubt, Run, Setup,
    Stdin, TEST_PLACEHOLDER, TextFile, Trial, Tried, Way, is_source,
};
use crate::text::plain_words;

const MOST_TIME_OUTS_IN_A_ROW: usize = 3;
/// Each of these failed tests costs a run more.
const MOST_LOOKS_FOR_A_DENIAL: usize = 3;
const LINES_OF_A_BUILD: usize = 10;
/// Of one student's sources, on the class page.
const MOST_BYTES_SHOWN: usize = 100_000;

struct Trying<'a> {
    bench: &'a mut dyn Bench,
    exam: &'a Exam,
    assignment: &'a Assignment,
    denial_in_build: Option<Denial>,
}

pub(crate) fn try_out(
    bench: &mut dyn Bench,
    files: &[TextFile],
    exam: &Exam,
    assignment: &Assignment,
) -> Trial {
    let mut trying = Trying { bench, exam, assignment, denial_in_build: None };
    let trial = match &exam.commands {
        Some(commands) => trying.with_commands(commands),
        None => Plan::of(files, trying.bench).map(|plan| trying.with_plan(&plan)),
    };
    let trial = trial.unwrap_or_else(Trial::never_started);
    Trial { sources: sources_to_show(files, trial.how.as_ref()), ..trial }
}

/// The one that was started comes first.
fn sources_to_show(files: &[TextFile], how: Option<&HowRun>) -> Vec<TextFile> {
    let mut sources = Vec::from_iter(files.iter().filter(|file| is_source(&file.path)));
    sources.sort_by_key(|file| how.is_none_or(|how| how.main != file.path));
    let mut bytes = 0;
    let fits = |file: &&TextFile| {
        bytes += file.text.len();
        bytes <= MOST_BYTES_SHOWN
    };
    sources.into_iter().take_while(fits).cloned().collect()
}

impl Trying<'_> {
    fn with_commands(&mut self, Commands { build, run }: &Commands) -> Result<Trial, ProgramDoubt> {
        self.build(build.clone().map(Command::Shell).as_ref())?;
        let stdin = if run.contains(TEST_PLACEHOLDER) { Stdin::Nothing } else { Stdin::Test };
        let command = Command::Shell(run.clone());
        let setup = Setup { command, stdin, files: Vec::new(), folder: "" };
        Ok(self.run_tests(&setup, Vec::new()))
    }

    fn with_plan(&mut self, plan: &Plan) -> Trial {
        let (mut trial, way) = match self.build_plan(plan) {
            Ok(()) => self.in_its_own_way(plan),
            Err(doubt) => (Trial::never_started(doubt), None),
        };
        let rival = plan.rival.clone().filter(|_| plan.has_an_equal_rival || !trial.passes_all());
        trial.doubts.extend(rival.map(|file| ProgramDoubt::OtherVersion { file }));
        let how = HowRun { language: plan.language, tool: plan.tool, main: plan.main.clone(), way };
        Trial { how: Some(how), ..trial }
    }

    fn in_its_own_way(&mut self, plan: &Plan) -> (Trial, Option<Way>) {
        let (found, exam) = (find_way(self.bench, plan, self.exam, self.assignment), self.exam);
        let mut trial = self.run_tests(&found.setup, found.runs.clone());
        if let Some(ProgramDoubt::NoAnswer { lines, if_piped, .. }) = trial.doubts.first_mut() {
            *if_piped = found.other_failure.as_ref().map(no_answer).filter(|it| it != lines);
        }
        let doubt = if trial.withholds_the_score() {
            None
        } else if !trial.passes_all() && !found.is_sure(trial.diagnosis.is_some()) {
            Some(ProgramDoubt::WayUnknown)
        } else if asks_for_more(self.bench, &found, &trial, exam) {
            Some(ProgramDoubt::AsksForMore)
        } else {
            let mixes_up =
                exam.is_for_checkers() && mixes_up_files(self.bench, &found, &trial, exam);
            mixes_up.then_some(ProgramDoubt::MixesUpFiles)
        };
        trial.diagnosis.take_if(|_| doubt.is_some());
        trial.doubts.extend(doubt);
        (trial, found.way)
    }

    fn build_plan(&mut self, plan: &Plan) -> Result<(), ProgramDoubt> {
        let written = plan.files.iter().try_for_each(|file| self.bench.write(file));
        let mishap = Some(Mishap::NotRun);
        written
            .map_err(|error| ProgramDoubt::BuildFailed { mishap, lines: plain_words(&error) })?;
        self.build(plan.build.as_ref())
    }

    fn build(&mut self, command: Option<&Command>) -> Result<(), ProgramDoubt> {
        let Some(command) = command else { return Ok(()) };
        let Run { ending, stdout, stderr, denial, .. } = self.bench.build(command);
        self.denial_in_build = denial;
        if ending == Ok(0) {
            return Ok(());
        }
        let lines =
            first_error(&Plan::in_own_names(&[stdout, stderr].join("\n")), LINES_OF_A_BUILD);
        Err(ProgramDoubt::BuildFailed { mishap: ending.err(), lines })
    }

    /// The tests that are `done` are not run again.
    fn run_tests(&mut self, setup: &Setup, mut done: Vec<(usize, Run)>) -> Trial {
        let Trying { exam, assignment, .. } = *self;
        let mut time_outs = 0;
        let runs = exam.tests.iter().enumerate().map(|(number, test)| {
            let run = match done.iter().position(|(done, _)| *done == number) {
                Some(place) => done.swap_remove(place).1,
                None if time_outs >= MOST_TIME_OUTS_IN_A_ROW => {
                    return Run::never_started(String::new());
                }
                None => self.bench.run(setup, &test.input, &[&test.input]),
            };
            if time_outs < MOST_TIME_OUTS_IN_A_ROW {
                time_outs = if run.ending == Err(Mishap::TimedOut) { time_outs + 1 } else { 0 };
            }
            run
        });
        let (tests, traces) = if exam.is_for_checkers() {
            checker::answers(runs, setup, exam)
        } else {
            runs.enumerate().map(|(test, run)| solver::answer(&run, test, assignment)).unzip()
        };
        let was_failed = |&test: &usize| {
            !tests[test].has_passed && !matches!(tests[test].answer, Err(Mishap::NotRun))
        };
        let size = |&test: &usize| match exam.tests[test].right_claim() {
            Some(right) => (right.places().count(), Reverse(0)),
            None => (0, Reverse(assignment.puzzles[test].puzzle().given_count())),
        };
        let failed = Vec::from_iter((0..tests.len()).filter(was_failed));
        let shown = failed.iter().copied().min_by_key(size).map(|test| traces[test].shown.clone());
        let denial = self.denial_in(&failed, &tests, &traces, setup);
        let (diagnosis, doubts) = doubts(&tests, &traces, denial, exam);
        Trial { shown, diagnosis, doubts, tests, ..Trial::default() }
    }

    fn denial_in(
        &mut self,
        failed: &[usize],
        tests: &[Tried],
        traces: &[Trace],
        setup: &Setup,
    ) -> Option<Denial> {
        let in_build = self.denial_in_build.take().filter(|_| !failed.is_empty());
        let noticed =
            in_build.or_else(|| failed.iter().find_map(|&test| traces[test].denial.clone()));
        let is_quick = |test: &&usize| !matches!(tests[**test].answer, Err(Mishap::TimedOut));
        let apart = failed.len().div_ceil(MOST_LOOKS_FOR_A_DENIAL).max(1);
        let mut inputs =
            failed.iter().filter(is_quick).step_by(apart).map(|&it| &self.exam.tests[it].input);
        noticed.or_else(|| inputs.find_map(|input| self.bench.look_for_denial(setup, input)))
    }
}
