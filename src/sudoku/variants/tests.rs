use fastrand::Rng;

use super::*;
use crate::sudoku::candidates::{fillings, numbers_up_to};
use crate::sudoku::generate::solved_grid;
use crate::sudoku::rules::SharedRule;
use crate::sudoku::{
    BLANK, Candidates, Cell, DerivedPuzzle, Draft, Explanation, Frames, Grid, Puzzle, Shape,
    Solutions, Solver, Statement, Status, Terms, check_against,
};

fn any_terms(variant: &Variant, shape: Shape, rng: &mut Rng) -> Terms {
    let (side, cell) = (shape.side(), shape.cell_at(rng.usize(..shape.area())));
    let mut cells = match variant.form {
        Form::Grid => Vec::new(),
        Form::Cell | Form::Square => vec![cell],
        Form::Neighbours => shape.ray(cell, [(0, 1), (1, 0)][rng.usize(..2)]).take(2).collect(),
        Form::Line | Form::Arrow => {
            let length = rng.usize(2..=4);
            rng.choose_multiple(shape.cells(), length)
        }
        Form::Across if rng.bool() => shape.row(cell.row).collect(),
        Form::Across => shape.column(cell.column).collect(),
        Form::Diagonal => {
            shape.ray(Cell::new(0, cell.column), (1, [-1, 1][rng.usize(..2)])).collect()
        }
    };
    match variant.form {
        Form::Line | Form::Arrow => rng.shuffle(&mut cells),
        _ if rng.bool() => cells.reverse(),
        _ => {}
    }
    let is_a_pill = variant.form == Form::Arrow && rng.u8(..4) == 0;
    let others = if is_a_pill { cells.split_off(2) } else { Vec::new() };
    let count = rng.usize(variant.numbers.clone()).min(4);
    let largest =
        if matches!(variant.form, Form::Across | Form::Diagonal) { 3 * side } else { side };
    Terms { cells, others, numbers: (0..count).map(|_| rng.u32(0..=largest as u32)).collect() }
}

/// With `count` clues of the variant, each of which `keeps` lets through.
fn any_puzzle(
    variant: &'static Variant,
    givens: &Grid,
    count: usize,
    rng: &mut Rng,
    keeps: impl Fn(&Puzzle) -> bool,
) -> Puzzle {
    let build = |all: &[Terms]| {
        let mut draft = Draft::new(givens.clone());
        all.iter().try_for_each(|terms| draft.state(variant, terms.clone())).ok()?;
        draft.build().ok().filter(&keeps)
    };
    let mut all = Vec::new();
    for _ in 0..200 {
        all.push(any_terms(variant, givens.shape(), rng));
        if build(&all).is_none() {
            all.pop();
        } else if all.len() == count {
            break;
        }
    }
    build(&all).unwrap()
}

fn is_broken_by(rule: &SharedRule, numbers: &[u8], shape: Shape) -> bool {
    let mut grid = Grid::blank(shape);
    rule.cells().iter().zip(numbers).for_each(|(&cell, &number)| grid[cell] = number);
    rule.is_broken(&grid)
}

/// A sandwich has no meaning with a second 1, or a second of the largest number.
fn adds_a_crust(rule: &SharedRule, candidates: &[u64], filling: &[u8]) -> bool {
    let repeats = |number: u8| filling.iter().filter(|&&it| it == number).count() > 1;
    let mut added = filling.iter().zip(candidates).filter(|(_, it)| !it.is_power_of_two());
    rule.place().to_string().starts_with("SANDWICH")
        && added.any(|(&it, _)| (it == 1 || usize::from(it) == filling.len()) && repeats(it))
}

/// Calls `test` on many clues of each variant, which must say for each whether it was kept.
fn for_each_rule(seed: u64, test: impl Fn(&SharedRule, Shape, &mut Rng) -> bool) {
    let mut rng = Rng::with_seed(seed);
    for &variant in ALL {
        let mut outcomes = [0, 0];
        for round in 0..120 {
            let shape: Shape = ["4", "6", "6", "9"][round % 4].parse().unwrap();
            let puzzle = any_puzzle(variant, &Grid::blank(shape), 1, &mut rng, |_| true);
            let rule = &puzzle.extras()[rng.usize(..puzzle.extras().len())];
            outcomes[usize::from(test(rule, shape, &mut rng))] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 0), "{}: {outcomes:?}", variant.key);
    }
}

#[test]
fn narrowing_never_removes_a_number_that_some_filling_keeps_and_is_exact_on_a_full_one() {
    for_each_rule(50, |rule, shape, rng| {
        let (side, lines_hold) = (shape.side(), rng.bool());
        let most = if rule.cells().len() > 6 { 2 } else { 3 };
        let mut any_number = Vec::from_iter(1..=side);
        rng.shuffle(&mut any_number);
        let is_planted = rule.cells().len() == side;
        let mut some = |at: usize| {
            let others =
                (0..rng.usize(1..=most)).fold(0, |all, _| all | 1u64 << rng.usize(1..=side));
            others | if is_planted && rng.u8(..8) > 0 { 1 << any_number[at] } else { 0 }
        };
        let before = Vec::from_iter((0..rule.cells().len()).map(&mut some));
        let narrow = |cells: &mut [u64]| {
            rule.narrow(&mut Candidates { lines_hold, ..Candidates::new(cells, side) })
        };
        let mut after = before.clone();
        let (can_hold, mut is_kept) = (narrow(&mut after), false);
        for filling in fillings(&before) {
            let mut singles = Vec::from_iter(filling.iter().map(|number| 1u64 << number));
            let repeats = singles.iter().fold(0, |all, it| all | it).count_ones() < side as u32;
            if lines_hold && singles.len() == side && repeats
                || adds_a_crust(rule, &before, &filling)
            {
                continue;
            }
            let holds = !is_broken_by(rule, &filling, shape);
            let is_left = singles.iter().zip(&after).all(|(single, left)| single & left != 0);
            assert!(!holds || can_hold && is_left, "{rule:?} lost {filling:?}");
            assert_eq!(narrow(&mut singles), holds, "{rule:?} on {filling:?}");
            is_kept |= holds;
        }
        is_kept
    });
}

#[test]
fn a_clue_with_blanks_is_broken_just_when_no_filling_keeps_it() {
    for_each_rule(51, |rule, shape, rng| {
        let side = shape.side();
        let mut numbers = Vec::from_iter(rule.cells().iter().map(|_| rng.u8(1..=side as u8)));
        if rng.bool() && numbers.len() == side {
            numbers = Vec::from_iter(1..=side as u8);
            rng.shuffle(&mut numbers);
        }
        for _ in 0..rng.usize(..=3) {
            numbers[rng.usize(..rule.cells().len())] = BLANK;
        }
        let open =
            numbers.iter().map(|&it| if it == BLANK { numbers_up_to(side) } else { 1 << it });
        let open = Vec::from_iter(open);
        let is_kept = fillings(&open)
            .iter()
            .any(|it| !is_broken_by(rule, it, shape) && !adds_a_crust(rule, &open, it));
        assert_eq!(is_broken_by(rule, &numbers, shape), !is_kept, "{rule:?} on {numbers:?}");
        is_kept
    });
}

#[test]
fn a_diagonal_of_one_cell_is_a_corner() {
    let fits = |text| {
        let terms = Terms::read(text, Shape::CLASSIC).unwrap();
        little_killer::LITTLE_KILLER.vet(terms, Shape::CLASSIC).is_ok()
    };
    assert!(fits("r1c1 = 7") && fits("r1c9 down-right = 7") && fits("r1c2 down-left = 7"));
    assert!(!fits("r1c5 = 7") && !fits("r1c5 up-left = 7") && !fits("= 7"));
}

fn every_4x4() -> Vec<Grid> {
    let shape: Shape = "4".parse().unwrap();
    let mut grids = vec![Grid::blank(shape)];
    for cell in shape.cells() {
        let with = |grid: &Grid, number| {
            let mut grid = grid.clone();
            grid[cell] = number;
            Some(grid).filter(|it| crate::check(it).status() != Status::Invalid)
        };
        grids =
            grids.iter().flat_map(|grid| (1..=4).filter_map(move |it| with(grid, it))).collect();
    }
    grids
}

fn solves(grid: &Grid, puzzle: &Puzzle) -> bool {
    check_against(grid, puzzle).status() == Status::Valid
}

#[test]
fn the_solver_finds_just_the_grids_that_the_checker_passes() {
    let (grids, mut rng, mut seen) = (every_4x4(), Rng::with_seed(52), [0; 3]);
    for (&variant, round) in ALL.iter().flat_map(|it| (0..12).map(move |round| (it, round))) {
        let planted = &grids[rng.usize(..grids.len())];
        let some = planted.values().iter().map(|&it| if rng.u8(..5) == 0 { it } else { BLANK });
        let givens = Grid::collect(planted.shape(), some);
        let puzzle = any_puzzle(variant, &givens, 1 + round % 4, &mut rng, |it| {
            round < 3 || variant.form == Form::Grid || solves(planted, it)
        });
        let passed = Vec::from_iter(grids.iter().filter(|grid| solves(grid, &puzzle)));
        let wanted = match passed[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only.clone()),
            _ => Solutions::Several,
        };
        seen[passed.len().min(2)] += 1;
        assert_eq!(Solver::new(puzzle.clone()).solutions, wanted, "{:?}", puzzle.statements());
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn the_solver_never_loses_a_planted_solution_of_a_larger_grid() {
    let mut rng = Rng::with_seed(53);
    for (&variant, size) in ALL.iter().flat_map(|it| ["9", "9", "12"].map(|size| (it, size))) {
        let planted = solved_grid(&mut rng, size.parse().unwrap());
        let some = planted.values().iter().map(|&it| if rng.u8(..5) < 3 { it } else { BLANK });
        let givens = Grid::collect(planted.shape(), some);
        let solutions =
            Solver::new(any_puzzle(variant, &givens, 6, &mut rng, |it| solves(&planted, it)))
                .solutions;
        assert!(
            solutions == Solutions::Several || solutions == Solutions::One(planted),
            "{}",
            variant.key
        );
    }
}

#[test]
fn each_derived_of_a_puzzle_is_solved_by_its_solution_and_reads_back_from_its_statements() {
    let (grids, mut rng) = (every_4x4(), Rng::with_seed(54));
    for &variant in ALL {
        let master = any_puzzle(variant, &Grid::blank(grids[0].shape()), 2, &mut rng, |_| true);
        for derived in DerivedPuzzle::master(master.clone(), None).others(6, &mut rng, |_, _| true)
        {
            let places = |grid: &Grid, puzzle| check_against(grid, puzzle).status();
            for grid in &grids {
                assert_eq!(
                    places(grid, &master),
                    places(&derived.symmetry.grid(grid), &derived.puzzle),
                    "{}",
                    variant.key
                );
            }
            let (shape, stated) = (master.shape(), derived.puzzle.statements());
            let read = stated.iter().map(|it| Statement::read(&it.to_string(), shape).unwrap());
            assert_eq!(
                Frames::new(shape).puzzle(read.collect(), derived.puzzle.givens()),
                Some(derived.puzzle)
            );
        }
    }
}

#[test]
fn a_broken_clue_is_explained_and_marked_whatever_the_grid_holds() {
    let mut rng = Rng::with_seed(55);
    for (&variant, round) in ALL.iter().flat_map(|it| (0..20).map(move |round| (it, round))) {
        let shape: Shape = "6".parse().unwrap();
        let puzzle = any_puzzle(variant, &Grid::blank(shape), 3, &mut rng, |it| {
            check_against(it.givens(), it).status() == Status::Incomplete
        });
        let numbers = if round % 2 == 0 { 1..=6 } else { 0..=7 };
        let grid = Grid::collect(shape, std::iter::repeat_with(|| rng.u8(numbers.clone())));
        let verdict = check_against(&grid, &puzzle);
        let explanation = Explanation::new(&grid, &puzzle, None, &verdict);
        let mut explained = Vec::from_iter(explanation.reasons().iter().map(|(place, _)| *place));
        explained.dedup();
        assert!(verdict.places().eq(explained), "{verdict}");
        for rule in puzzle.extras().iter().filter(|rule| rule.is_broken(&grid)) {
            let mut marks = Grid::blank(shape);
            rule.mark_culprits(&grid, &mut marks);
            assert!(
                rule.reason(&grid).to_string().contains(", but ") && marks != Grid::blank(shape)
            );
        }
    }
}
