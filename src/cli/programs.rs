//! What `--run` and `--puzzles` set: an assignment of tests or of a list of puzzles, and where
//! programs run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::args::{GradeArgs, ProgramArgs};
use super::exit::{Stop, warn};
use super::lists::{self, Asked};
use super::puzzle_file;
use crate::batch::on_every_core;
use crate::exec::{Policy, Workshop};
use crate::grade::model::{Commands, Criterion, Exam, Test};
use crate::grade::program::{built_in_tests, checker_test, solver_test};
use crate::grade::{Assignment, SetPuzzle};
use crate::read::list::{List, Listed};
use crate::sudoku::{Puzzle, Shape, Solutions};
use crate::text::{counted, joined, plain_words};

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// `private` are the run's inputs and outputs.
pub(super) fn workshop<'a>(
    args: &GradeArgs,
    folder: &'a Path,
    private: Vec<PathBuf>,
) -> Result<Workshop<'a>, Stop> {
    let program = &args.program;
    let timeout = program.timeout.unwrap_or(USUAL_TIMEOUT);
    let workshop = Workshop::new(folder, timeout, args.finish_within);
    let workshop = workshop.map_err(|error| Stop::writing(folder, &error))?;
    if program.no_sandbox {
        return Ok(workshop);
    }
    for path in &program.allow {
        path.metadata().map_err(|error| Stop::at(path, plain_words(&error)))?;
    }
    let commands = program.build.iter().chain(&program.run).cloned().collect();
    let policy = Policy { commands, allowed: program.allow.clone(), private, user: args.run_as };
    workshop.confined(policy).map_err(|error| {
        Stop::Error(format!(
            "students' programs cannot be confined here: {}. To run them with all of your rights, \
             as in a container or on a spare machine, pass --no-sandbox",
            plain_words(&error).trim()
        ))
    })
}

/// `None` where neither option is given.
pub(super) fn assignment(args: &GradeArgs, asked: Asked) -> Result<Option<Assignment>, Stop> {
    let (puzzles, scoring) = (listed_puzzles(args, asked)?, args.scoring.unwrap_or_default());
    let tests = match (&args.program.run, &puzzles[..]) {
        (None, _) if args.program.separator.is_some() => return Err(separator_misplaced()),
        (None, []) => return Ok(None),
        (None, _) => Vec::new(),
        (Some(_), []) if args.scoring.is_some() => {
            return Err(Stop::Error(
                "--scoring is for puzzles; a checker is marked by --rubric".into(),
            ));
        }
        (Some(_), []) => checker_tests(args.tests.as_deref(), 0, args.program.separator, asked)?,
        (Some(_), _) if args.program.rubric.is_some() || args.program.separator.is_some() => {
            return Err(Stop::Error(
                "--rubric and --separator are for checkers, not for puzzles".into(),
            ));
        }
        (Some(_), _) => {
            if let Some(first) = puzzles.iter().find(|it| !it.entry.has_only_givens()) {
                warn(format_args!(
                    "{} has more rules, but a solver gets only its givens",
                    first.name
                ));
            }
            puzzles.iter().map(solver_test).collect()
        }
    };
    let puzzles = Vec::from_iter(puzzles.into_iter().map(|it| SetPuzzle::new(it.name, it.entry)));
    warn_of_unsolvable(&puzzles);
    let exam = args.program.run.as_ref().map(|_| exam(&args.program, tests)).transpose()?;
    let assignment = Assignment::new(puzzles, asked.0.unwrap_or_default(), scoring)?;
    Ok(Some(Assignment {
        is_a_list: args.puzzles.is_some(),
        exam: exam.map(Arc::new),
        ..assignment
    }))
}

pub(super) fn exam(args: &ProgramArgs, tests: Vec<Test>) -> Result<Exam, Stop> {
    let run = args.run.clone().filter(|run| run != "auto");
    if run.is_none() && args.build.is_some() {
        return Err(Stop::Error("--run auto builds each program itself; leave out --build".into()));
    }
    let exam = Exam {
        commands: run.map(|run| Commands { build: args.build.clone(), run }),
        tests,
        rubric: args.rubric.clone().unwrap_or_default(),
        visibility: args.visibility.filter(|word| *word != "visible"),
    };
    let tested = exam.parts();
    let is_untested = |(part, weight): &&(Criterion, f64)| {
        exam.is_for_checkers() && *weight > 0.0 && !tested.iter().any(|it| it.0 == *part)
    };
    let untested = joined(exam.rubric.0.iter().filter(is_untested).map(|it| it.0.word()), " or ");
    if !untested.is_empty() {
        let rest = if tested.is_empty() { "the tests" } else { "the rubric's other parts" };
        warn(format_args!("no test has broken {untested}, so {rest} share the points"));
    }
    Ok(exam)
}

pub(super) fn separator_misplaced() -> Stop {
    Stop::Error(
        "--separator lays out only the built-in tests, for --run or generate --tests".into(),
    )
}

/// With `--run`, each `--puzzle` is a list of one.
fn listed_puzzles(args: &GradeArgs, asked: Asked) -> Result<Vec<Listed<Puzzle>>, Stop> {
    match (&args.puzzles, &args.program.run) {
        (Some(path), _) => puzzles(path, asked),
        (None, Some(_)) => args.puzzle.iter().map(|it| puzzle_file::listed(it, asked)).collect(),
        (None, None) => Ok(Vec::new()),
    }
}

pub(super) fn puzzles(path: &Path, asked: Asked) -> Result<Vec<Listed<Puzzle>>, Stop> {
    lists::load("puzzles", path, asked, List::puzzles)
}

pub(super) fn checker_tests(
    own: Option<&Path>,
    seed: u64,
    separator: Option<&str>,
    asked: Asked,
) -> Result<Vec<Test>, Stop> {
    match own {
        Some(_) if separator.is_some() => Err(separator_misplaced()),
        Some(path) => {
            let grids = lists::load("tests", path, asked, List::grids)?;
            if let Some(first) = grids.iter().find(|it| !it.entry.is_full()) {
                let name = &first.name;
                warn(format_args!(
                    "the test {name} has a blank or a 0, which breaks no rule: a grid with no other fault is INCOMPLETE"
                ));
            }
            Ok(grids.into_iter().map(checker_test).collect())
        }
        None if asked.1.is_none() && asked.0.is_none_or(|it| it == Shape::CLASSIC) => {
            Ok(built_in_tests(seed, separator.unwrap_or(",")))
        }
        None => Err(Stop::Error(
            "the built-in tests are 9x9 grids of digits; pass your own with --tests".into(),
        )),
    }
}

fn warn_of_unsolvable(puzzles: &[SetPuzzle]) {
    let has_none = |set: &SetPuzzle| matches!(set.judge.solver().solutions, Solutions::None);
    let findings = on_every_core(puzzles, has_none);
    let mut unsolvable = puzzles.iter().zip(findings).filter(|(_, has_none)| *has_none);
    if let Some((first, _)) = unsolvable.next() {
        let count = counted(1 + unsolvable.count(), "puzzle");
        warn(format_args!(
            "no answer can be VALID for {count} with no solution, such as {}",
            first.name
        ));
    }
}
