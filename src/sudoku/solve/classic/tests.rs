use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::houses::Houses;
use super::round::{Any, End, Round};
use super::search::solutions_with;
use super::*;
use crate::sudoku::generate::{samples, solved_grid};
use crate::sudoku::solve::index::Index;
use crate::sudoku::solve::{self, Solutions};
use crate::sudoku::{BLANK, Grid, Puzzle, Shape};

fn some_of(grid: &Grid, share: f32, rng: &mut Rng) -> Grid {
    let kept = grid.values().iter().map(|&number| if rng.f32() < share { number } else { BLANK });
    Grid::collect(Shape::CLASSIC, kept)
}

/// Takes givens away while one solution is left, which makes a puzzle that needs guesses.
fn minimal(mut givens: Grid) -> Grid {
    for step in 0..81 {
        let mut fewer = givens.clone();
        fewer.values_mut()[step * 31 % 81] = BLANK;
        if solutions(fewer.as_classic().unwrap()).only().is_some() {
            givens = fewer;
        }
    }
    givens
}

#[test]
fn the_fast_search_finds_what_the_plain_one_does() {
    let (mut rng, blank) = (Rng::with_seed(41), Puzzle::blank(Shape::CLASSIC));
    let mut seen = [0; 3];
    for round in 0..400 {
        let solved = solved_grid(&mut rng, Shape::CLASSIC);
        let mut givens = match round % 20 {
            0 => minimal(solved),
            _ => some_of(&solved, 0.1 + 0.6 * rng.f32(), &mut rng),
        };
        if rng.u8(..3) == 0 {
            givens.values_mut()[rng.usize(..81)] = rng.u8(..=10);
        }
        let plain =
            solve::search::solutions(&blank.with_givens(&givens), solve::search::STEP_BUDGET);
        for level in [Level::new(), Level::baseline()] {
            let rows = givens.as_classic().unwrap();
            assert_eq!(dispatch!(level, simd => solutions_with(simd, rows)), plain, "{givens:?}");
        }
        seen[usize::from(plain != Solutions::None) + usize::from(plain == Solutions::Several)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 40), "{seen:?}");
}

/// Wrong grids, each with givens from itself or from the grid that it should have been.
fn wrong_grids(count: u64, seed: u64) -> impl Iterator<Item = (Grid, Grid)> {
    let mut rng = Rng::with_seed(seed);
    samples(count, 0.8, seed).map(move |mut grid| {
        let givens = some_of(&grid, 0.35 * rng.f32(), &mut rng);
        for _ in 0..rng.usize(..12).saturating_sub(5) {
            grid.values_mut()[rng.usize(..81)] = rng.u8(1..=9);
        }
        (grid, givens)
    })
}

#[test]
fn the_fast_repair_finds_what_the_plain_one_does_and_gives_up_when_it_does() {
    let blank = Puzzle::blank(Shape::CLASSIC);
    let groups = Index::new(Shape::CLASSIC, blank.rules());
    let mut seen = [0; 2];
    for (grid, givens) in wrong_grids(300, 42) {
        let plain = solve::repair::nearest_valid(&grid, &blank.with_givens(&givens), &groups);
        let fast = Repair::new(&grid, &givens).unwrap().nearest_valid();
        assert_eq!(fast, plain, "{grid:?} with {givens:?}");
        seen[usize::from(plain.is_some())] += 1;
    }
    assert!(seen.iter().all(|&count| count > 40), "{seen:?}");
}

#[test]
fn later_rounds_take_at_least_the_steps_that_were_foreseen() {
    for (grid, givens) in wrong_grids(100, 43) {
        let houses = Houses::new(grid.as_classic().unwrap(), givens.as_classic().unwrap()).unwrap();
        let fewest = houses.lacking().into_iter().max().unwrap();
        let fruitless = |more: usize| {
            let mut round = Round::new(Any, &houses, 20_000);
            (round.run(fewest + more) == End::NoRepair).then_some(round)
        };
        if let [Some(first), Some(second), Some(third)] = [1, 2, 3].map(fruitless) {
            assert!(first.steps + first.foreseen[0] <= second.steps);
            assert!(first.steps + first.foreseen[0] + first.foreseen[1] <= third.steps);
        }
    }
}

#[test]
fn a_number_out_of_range_is_left_to_the_plain_repair() {
    let mut grid = solved_grid(&mut Rng::with_seed(44), Shape::CLASSIC);
    let (solved, blank) = (grid.clone(), Puzzle::blank(Shape::CLASSIC));
    grid.values_mut()[40] = 10;
    assert!(Repair::new(&grid, blank.givens()).is_none());
    let fix = solve::Solver::fix_with_givens(&blank, blank.givens(), &grid).unwrap();
    assert!(fix.iter().map(|change| change.number).eq([solved.values()[40]]));
}
