use fastrand::Rng;

use super::solver::changes;
use super::*;
use crate::sudoku::generate::solved_grid;
use crate::sudoku::{BLANK, Draft, DraftCage, Grid, Puzzle, Shape, Status, check_against};

/// A puzzle that `solved` solves, with some givens and some cages of neighbours in a row.
fn puzzle_for(solved: &Grid, rng: &mut Rng, givens: f32, cages: f32) -> Puzzle {
    let shape = solved.shape();
    let kept = solved.values().iter().map(|&number| if rng.f32() < givens { number } else { 0 });
    let mut draft = Draft::new(Grid::collect(shape, kept));
    for row in 0..shape.side() {
        for cells in Vec::from_iter(shape.row(row)).chunks(rng.usize(2..=3)) {
            if rng.f32() < cages {
                let sum = Some(cells.iter().map(|&cell| u32::from(solved[cell])).sum());
                draft.cages.push(DraftCage {
                    name: String::new(),
                    is_labelled: false,
                    cells: cells.to_vec(),
                    sum,
                });
            }
        }
    }
    draft.build().unwrap()
}

#[test]
fn up_to_four_changes_are_undone_by_a_valid_fix_that_is_no_larger() {
    let mut rng = Rng::with_seed(4);
    for round in 0..1_200 {
        let shape: Shape = ["9", "9", "9", "4", "6", "16"][round % 6].parse().unwrap();
        let solved = solved_grid(&mut rng, shape);
        let clues = if round % 5 == 0 && shape.side() < 16 { 0.1 } else { 0.0 };
        let solver = Solver::new(puzzle_for(&solved, &mut rng, clues, clues));

        let mut grid = solved.clone();
        // Changes near each other hide each other, which is the hard case.
        let reach = if rng.bool() { shape.area() } else { 2 * shape.side() };
        for _ in 0..rng.usize(1..=4) {
            grid.values_mut()[rng.usize(..reach)] = rng.u8(1..=shape.side() as u8 + 1);
        }
        let fix = solver.fix(&grid).unwrap();
        assert!(fix.len() <= changes(&grid, &solved).len(), "{grid:?}");
        fix.iter().for_each(|change| grid[change.cell] = change.number);
        assert_eq!(check_against(&grid, &solver.puzzle).status(), Status::Valid);
    }
}

/// Counts up to two solutions by trying every number in every blank.
fn count_by_brute_force(grid: &mut Grid, puzzle: &Puzzle) -> usize {
    match check_against(grid, puzzle).status() {
        Status::Valid => 1,
        Status::Incomplete => {
            let blank = grid.values().iter().position(|&number| number == BLANK).unwrap();
            let mut count = 0;
            for number in 1..=grid.shape().side() as u8 {
                grid.values_mut()[blank] = number;
                count += if count < 2 { count_by_brute_force(grid, puzzle) } else { 0 };
            }
            grid.values_mut()[blank] = BLANK;
            count.min(2)
        }
        _ => 0,
    }
}

#[test]
fn the_solver_counts_solutions_as_brute_force_does() {
    let mut rng = Rng::with_seed(5);
    let mut seen = [0; 3];
    for _ in 0..300 {
        let solved = solved_grid(&mut rng, "4".parse().unwrap());
        let mut stray = Grid::blank(solved.shape());
        if rng.bool() {
            stray.values_mut()[rng.usize(..16)] = rng.u8(1..=4);
        }
        let puzzle = puzzle_for(&solved, &mut rng, 0.15, 0.6).with_givens(&stray);
        let count = count_by_brute_force(&mut puzzle.givens().clone(), &puzzle);
        seen[count] += 1;
        match (count, search::solutions(&puzzle, search::STEP_BUDGET)) {
            (0, Solutions::None) | (2, Solutions::Several) => {}
            (1, Solutions::One(only)) => {
                assert_eq!(check_against(&only, &puzzle).status(), Status::Valid);
            }
            (_, found) => panic!("{found:?}, not {count}, for {puzzle:?}"),
        }
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_grid_far_from_any_valid_one_gets_no_fix() {
    let mut rng = Rng::with_seed(6);
    let noise = Grid::collect(Shape::CLASSIC, std::iter::repeat_with(|| rng.u8(1..=9)));
    assert_eq!(Solver::new(Puzzle::blank(Shape::CLASSIC)).fix(&noise), None);
}
