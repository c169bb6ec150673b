use super::*;
use crate::sudoku::{Grid, Status, check};

fn right_claims(grids: &[Grid]) -> Vec<Claim> {
    grids.iter().map(|grid| Claim::from(&check(grid))).collect()
}

fn with_flaw(kinds: &[UnitKind], flaw: Flaw) -> WrongChecker {
    WrongChecker { flaws: UnitKind::ALL.map(|it| kinds.contains(&it).then_some(flaw)), slip: None }
}

fn catalogue() -> Vec<WrongChecker> {
    let flaws = |kind| Flaw::all(kind).into_iter().map(move |flaw| with_flaw(&[kind], flaw));
    let slips = Slip::all().map(|slip| WrongChecker { flaws: [None; 3], slip: Some(slip) });
    UnitKind::ALL.into_iter().flat_map(flaws).chain(slips).collect()
}

fn diagnosis(grids: &[Grid], checker: WrongChecker) -> Option<WrongChecker> {
    let claims = Vec::from_iter(grids.iter().map(|grid| checker.claim(grid)));
    Catalogue::on(grids.iter().collect()).unwrap().diagnose(&claims)
}

#[test]
fn the_suite_catches_every_catalogued_mistake_for_any_seed() {
    let seeds = std::env::var("SUITE_SEEDS").map_or(12, |count| count.parse().unwrap());
    let catalogue = catalogue();
    for seed in (0..seeds).chain([u64::MAX]) {
        let grids = suite(seed);
        let right = right_claims(&grids);
        let passes = |it: &WrongChecker| grids.iter().map(|grid| it.claim(grid)).eq(right.clone());
        assert!(passes(&WrongChecker::default()), "seed {seed}");
        assert_eq!(catalogue.iter().find(|it| passes(it)), None, "seed {seed}");
        assert_eq!(grids.len(), 40);
        assert_eq!(right.iter().filter(|it| it.status == Status::Valid).count(), 6);
        assert!(Catalogue::on(grids.iter().collect()).is_some());
    }
}

#[test]
fn a_mistake_is_never_taken_for_another() {
    let grids = suite(0);
    for checker in catalogue() {
        let is_slight = (checker.flaws.iter())
            .any(|it| matches!(it, Some(Flaw::CellLeftOut(_) | Flaw::PairLeftOut(..))));
        match diagnosis(&grids, checker) {
            None => assert!(is_slight, "{checker:?}"),
            Some(found) => assert_eq!(found, checker),
        }
    }
}

#[test]
fn two_mistakes_are_both_named() {
    let (grids, sums) = (suite(1), Some(Flaw::Sum));
    for checker in [
        WrongChecker { flaws: [sums, sums, Some(Flaw::Unchecked)], slip: None },
        WrongChecker {
            slip: Some(Slip::CountsFromOne),
            ..with_flaw(&UnitKind::ALL, Flaw::Neighbours)
        },
        WrongChecker {
            slip: Some(Slip::StopsAtFirstPlace),
            ..with_flaw(&[UnitKind::Block], Flaw::Unchecked)
        },
    ] {
        assert_eq!(diagnosis(&grids, checker), Some(checker));
    }
}

#[test]
fn claims_that_no_known_mistake_would_make_get_no_name() {
    let grids = suite(0);
    let mut claims = right_claims(&grids);
    claims.iter_mut().step_by(3).for_each(|claim| claim.broken[0] ^= 0b100);
    assert_eq!(Catalogue::on(grids.iter().collect()).unwrap().diagnose(&claims), None);
}
