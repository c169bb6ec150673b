//! What `--run auto` makes up may change a mark: the answers that it types, and one grid in every
//! file. A few more runs show whether it did.

use std::collections::HashMap;

use super::paths::{TYPED_NAME, last_name};
use super::ways::Found;
use crate::grade::model::{Bench, Exam, Mishap, Run, Setup, Stdin, Trial, Way};
use crate::grade::program::checker::Claims;
use crate::sudoku::Status;
use crate::sudoku::checkers::Claim;

/// Whether a checker's answer to a test that it failed depends on what else is typed, as after
/// `Show the errors? (y/n)`.
pub(crate) fn asks_for_more(
    bench: &mut dyn Bench,
    found: &Found,
    trial: &Trial,
    exam: &Exam,
) -> bool {
    let failed = (0..trial.tests.len()).filter(|&test| !trial.tests[test].has_passed);
    let answered = failed.filter_map(|test| Some((&exam.tests[test], trial.tests[test].claim()?)));
    let with_most_places =
        answered.max_by_key(|(test, _)| test.right_claim().map(|it| it.places().count()));
    let Some((test, claim)) = with_most_places else { return false };
    let first = match (&found.setup.stdin, found.way) {
        (Stdin::Test, Some(Way::StandardInput)) => test.input.clone(),
        (_, Some(Way::AsksForAName)) => format!("{TYPED_NAME}\n"),
        _ => String::new(),
    };
    let right = test.right_claim().unwrap_or(claim);
    let mut says_after = |stdin: Stdin| {
        let setup = Setup { stdin, ..found.setup.clone() };
        let run = bench.run(&setup, &test.input, &[&test.input]);
        // What it printed before it began to wait counts.
        let ending = if run.ending == Err(Mishap::TimedOut) { Ok(0) } else { run.ending };
        Claims::of(&Run { ending, ..run }, &setup, exam)
    };
    // A program that reads its grid from there may rightly wait for the end.
    let is_piped = matches!(found.setup.stdin, Stdin::Test);
    let waits_before_its_answer =
        !is_piped && !says_after(Stdin::TypedSoFar(first.clone())).has(claim);
    // C passes over a question for a number if it is given a word.
    waits_before_its_answer
        || says_after(Stdin::Typed(format!("{first}y\nY\n"))).has(right)
        || says_after(Stdin::Typed(format!("2\n{first}"))).has(right)
}

/// Whether a checker that goes through several files says of one what it would not say of it alone,
/// as where it forgets to clear its list of errors.
pub(crate) fn mixes_up_files(
    bench: &mut dyn Bench,
    found: &Found,
    trial: &Trial,
    exam: &Exam,
) -> bool {
    let Found { setup, runs, .. } = found;
    let reports = |run: &Run| Claims::of_each_report(run, setup, exam);
    let count = reports(&runs[0].1)[0].len().max(1);
    let answered = trial
        .tests
        .iter()
        .zip(&exam.tests)
        .filter_map(|(it, test)| Some((it.claim()?, &*test.input)));
    let (valid, invalid): (Vec<_>, Vec<_>) =
        answered.partition(|(it, _)| it.status == Status::Valid);
    if found.way != Some(Way::OwnFiles) || valid.is_empty() || invalid.is_empty() {
        return false;
    }
    // Every other name gets a wrong grid that no other has, and in a second run the rest do. The
    // names from the source stand last, and must not go without.
    [0, 1].into_iter().any(|shift| {
        let mut by_name = HashMap::<&str, (Claim, &str)>::new();
        let test_for = |path| {
            let place = by_name.len();
            let wrong = invalid.get(place / 2).filter(|_| place % 2 == shift);
            by_name.entry(last_name(path)).or_insert(*wrong.unwrap_or(&valid[0])).1
        };
        let mut in_files =
            Vec::from_iter(setup.files.iter().rev().map(String::as_str).map(test_for));
        in_files.reverse();
        let run = bench.run(setup, in_files[0], &in_files);
        let are_as_alone = |each: &Vec<Claims>| {
            let mut unused = Vec::from_iter(by_name.values().map(|(claim, _)| *claim));
            let mut uses_one = |report: &Claims| {
                unused
                    .iter()
                    .position(|&claim| report.has(claim))
                    .map(|at| unused.swap_remove(at))
                    .is_some()
            };
            each.len() == count && each.iter().all(&mut uses_one)
        };
        let whole = vec![Claims::of(&run, setup, exam)];
        !reports(&run).iter().chain([&whole]).any(are_as_alone)
    })
}
