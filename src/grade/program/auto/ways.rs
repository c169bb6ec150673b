//! The way in which a program takes its grid: the one under which its output follows its input.
//!
//! Each setup offers the test in several ways at once, and is tried on two tests that differ. In the
//! one that is followed, the ways are then told apart by giving each a different test. The runs on
//! those two tests count towards the mark, so all of this costs at most five more.

use std::cmp::Reverse;

use super::paths::TYPED_NAME;
use super::plan::Plan;
use crate::grade::model::{
    Assignment, Bench, Command, Exam, Mishap, Question, Run, Setup, Stdin, TEST_PLACEHOLDER, Test,
    Way,
};
use crate::grade::program::checker::Claims;
use crate::grade::program::solver::last_grid;
use crate::sudoku::Grid;

pub(crate) struct Found {
    pub setup: Setup,
    /// The tests that have been run in it.
    pub runs: Vec<(usize, Run)>,
    evidence: Evidence,
    pub way: Option<Way>,
    /// Where no setup gave an answer and both ended in an error, the first run in the other.
    pub other_failure: Option<Run>,
}

impl Found {
    /// Whether a failed test is the program's own fault. A known mistake shows that it read them.
    pub(crate) fn is_sure(&self, has_a_known_mistake: bool) -> bool {
        match self.way {
            // Its first choice may be only a part of what it can do.
            Some(Way::Menu) => false,
            Some(_) => true,
            None => self.evidence == Evidence::Follows || has_a_known_mistake,
        }
    }

    fn ended_well(&self) -> bool {
        self.runs[0].1.ending == Ok(0)
    }
}

/// How well a setup's outputs follow its tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    NoAnswer,
    SameAnswer,
    /// Memory that was never set can give these too.
    OtherDetails,
    /// A solver shows each puzzle, and no more.
    Echoes,
    /// Another verdict, or each puzzle with more filled in.
    Follows,
}

/// What a run says, without what may differ by chance, such as how long it took.
#[derive(PartialEq)]
enum Said {
    Claims(Claims),
    Grid(Option<Grid>),
}

struct Search<'a> {
    bench: &'a mut dyn Bench,
    exam: &'a Exam,
    assignment: &'a Assignment,
    /// The two tests, which are one if there is no other.
    pair: [usize; 2],
}

pub(crate) fn find_way(
    bench: &mut dyn Bench,
    plan: &Plan,
    exam: &Exam,
    assignment: &Assignment,
) -> Found {
    let setup = |arguments: &[&str], stdin| Setup {
        command: Command::Words(
            plan.run.iter().cloned().chain(arguments.iter().map(|&it| it.into())).collect(),
        ),
        stdin,
        files: plan.grid_files.clone(),
        folder: plan.folder,
    };
    // The first line may go to "press Enter to start", and the empty ones end a loop.
    let typed = || Stdin::Typed(format!("{TYPED_NAME}\n{TYPED_NAME}\n\n\n"));
    let mut search = Search { bench, exam, assignment, pair: most_unlike(exam, assignment) };

    let by_name = search.try_setup(setup(&[TEST_PLACEHOLDER], typed()));
    let piped =
        (by_name.evidence < Evidence::Echoes).then(|| search.try_setup(setup(&[], Stdin::Test)));
    let best = piped.iter().map(|it| it.evidence).fold(by_name.evidence, Evidence::max);
    if best < Evidence::OtherDetails || piped.is_none() && best == Evidence::Echoes {
        let (last, way) = if exam.is_for_checkers() {
            (setup(&[], Stdin::Typed(format!("1\n{TYPED_NAME}\n"))), Way::Menu)
        } else {
            (setup(&[TEST_PLACEHOLDER, "answer.txt"], typed()), Way::Argument)
        };
        let last = search.try_setup(last);
        if last.evidence == Evidence::Follows {
            return Found { way: Some(way), ..last };
        }
    }
    match piped {
        Some(mut piped) if best == Evidence::NoAnswer && !by_name.ended_well() => {
            if piped.ended_well() {
                return piped;
            }
            Found { other_failure: Some(piped.runs.swap_remove(0).1), ..by_name }
        }
        Some(piped) if piped.evidence == by_name.evidence => by_name,
        Some(piped) if piped.evidence == best => search.with_way(piped),
        _ => search.with_way(by_name),
    }
}

/// For checkers, the least and the most plainly wrong. For solvers, the two easiest.
fn most_unlike(exam: &Exam, assignment: &Assignment) -> [usize; 2] {
    let mut tests = Vec::from_iter(0..exam.tests.len());
    if exam.is_for_checkers() {
        tests.sort_by_key(|&test| how_plainly_wrong(&exam.tests[test]));
    } else {
        tests.sort_by_key(|&test| Reverse(assignment.puzzles[test].puzzle().given_count()));
        tests.truncate(2);
    }
    [tests[0], tests[tests.len() - 1]]
}

/// Even a checker that only adds up tells a row with another sum from a right one.
fn how_plainly_wrong(test: &Test) -> (usize, usize) {
    let Question::Check { grid, right } = &test.question else { return (0, 0) };
    let side = grid.shape().side();
    let sum = |row: &[u8]| row.iter().map(|&number| usize::from(number)).sum::<usize>();
    let other_sums = grid.values().chunks(side).filter(|row| sum(row) != side * (side + 1) / 2);
    (other_sums.count(), right.places().count())
}

impl Search<'_> {
    fn input(&self, which: usize) -> &str {
        &self.exam.tests[self.pair[which]].input
    }

    fn said(&self, run: &Run, setup: &Setup) -> Said {
        if self.exam.is_for_checkers() {
            Said::Claims(Claims::of(run, setup, self.exam))
        } else {
            Said::Grid(last_grid(run, self.assignment))
        }
    }

    fn try_setup(&mut self, setup: Setup) -> Found {
        let mut runs = Vec::<(usize, Run)>::new();
        for test in self.pair {
            let is_stuck = |run: &Run| run.ending == Err(Mishap::TimedOut);
            if !runs.iter().any(|(done, run)| *done == test || is_stuck(run)) {
                let input = &self.exam.tests[test].input;
                runs.push((test, self.bench.run(&setup, input, &[input])));
            }
        }
        let said = [0, runs.len() - 1].map(|at| self.said(&runs[at].1, &setup));
        let givens = |which: usize| self.assignment.puzzles[self.pair[which]].puzzle().givens();
        let evidence = match &said {
            [Said::Claims(a), Said::Claims(b)] if a.is_empty() && b.is_empty() => {
                Evidence::NoAnswer
            }
            [Said::Grid(None), Said::Grid(None)] => Evidence::NoAnswer,
            [Said::Claims(a), Said::Claims(b)] if a.has_another_verdict_than(b) => {
                Evidence::Follows
            }
            [Said::Grid(Some(a)), Said::Grid(Some(b))]
                if a.is_a_try_at(givens(0)) && b.is_a_try_at(givens(1)) =>
            {
                if [a, b] == [givens(0), givens(1)] { Evidence::Echoes } else { Evidence::Follows }
            }
            [a, b] if a == b => Evidence::SameAnswer,
            _ => Evidence::OtherDetails,
        };
        Found { setup, runs, evidence, way: None, other_failure: None }
    }

    /// The files get the second test, and all else the first.
    fn with_way(&mut self, found: Found) -> Found {
        let [(_, first), (_, second)] = &found.runs[..] else { return found };
        let said = [first, second].map(|run| self.said(run, &found.setup));
        if said[0] == said[1] {
            return found;
        }
        let [test, in_files] = [0, 1].map(|which| self.input(which).to_owned());
        let mut which_is_read = |setup: &Setup| {
            let run = self.bench.run(setup, &test, &[&in_files]);
            let now = self.said(&run, setup);
            said.iter().position(|earlier| *earlier == now)
        };
        let way = match (which_is_read(&found.setup), &found.setup.stdin) {
            (None, _) => None,
            (Some(0), Stdin::Test) => Some(Way::StandardInput),
            (Some(0), _) => Some(Way::Argument),
            (Some(_), Stdin::Test) => Some(Way::OwnFiles),
            (Some(_), _) => {
                let with_another_name = Setup { stdin: Stdin::PathOfTest, ..found.setup.clone() };
                let is_unmoved = which_is_read(&with_another_name) == Some(1);
                Some(if is_unmoved { Way::OwnFiles } else { Way::AsksForAName })
            }
        };
        Found { way, ..found }
    }
}
