//! What `--run auto` makes up may change a mark: the answers that it types, and one grid in every
//! file. A few more runs show whether it did.

use std::collections::HashMap;

use super::paths::{TYPED_NAME, last_name};
use super::ways::Found;
use crate::grade::model::{Bench, Exam, Run, Setup, Stdin, Trial, Way};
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
    let mut with_more = |more: &str| {
        let setup = Setup { stdin: Stdin::Typed([&first, more].concat()), ..found.setup.clone() };
        let run = bench.run(&setup, &test.input, &[&test.input]);
        Claims::of(&run, &setup, exam)
    };
    let agreed = with_more("y\ny\n");
    let was_given_more = !matches!(found.setup.stdin, Stdin::Test);
    let is_right = test.right_claim().is_some_and(|right| agreed.has(right));
    is_right
        || !agreed.is_empty() && !agreed.has(claim)
        || was_given_more && !with_more("").has(claim)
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
    let count = reports(&runs[0].1)[0].len();
    let answered = trial
        .tests
        .iter()
        .zip(&exam.tests)
        .filter_map(|(it, test)| Some((it.claim()?, &*test.input)));
    let (valid, invalid): (Vec<_>, Vec<_>) =
        answered.partition(|(it, _)| it.status == Status::Valid);
    if found.way != Some(Way::OwnFiles) || count < 2 || valid.is_empty() || invalid.is_empty() {
        return false;
    }
    // Every other name gets a valid grid, and in a second run the rest do.
    [0, 1].into_iter().any(|shift| {
        let mut by_name = HashMap::<&str, (Claim, &str)>::new();
        let test_for = |path| {
            let place = by_name.len();
            let kind = if (place + shift) % 2 == 0 { &valid } else { &invalid };
            by_name.entry(last_name(path)).or_insert(kind[place / 2 % kind.len()]).1
        };
        let in_files = Vec::from_iter(setup.files.iter().map(String::as_str).map(test_for));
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
        !reports(&run).iter().any(are_as_alone)
    })
}
