use std::sync::Arc;

use fastrand::Rng;

use super::*;
use crate::messages::{Message, say};
use crate::sudoku::candidates::{fillings, numbers_up_to};
use crate::sudoku::generate::solved_grid;
use crate::sudoku::{
    BLANK, Candidates, Cell, Draft, Explanation, Figure, Grid, Place, Shape, Solver, check_against,
    sums,
};

fn four() -> Shape {
    "4".parse().unwrap()
}

fn grid_with(cells: &[Cell], numbers: impl IntoIterator<Item = u8>) -> Grid {
    let mut grid = Grid::blank(four());
    cells.iter().zip(numbers).for_each(|(&cell, number)| grid[cell] = number);
    grid
}

fn reason(rule: &dyn Rule, grid: &Grid) -> String {
    rule.reason(grid).to_string()
}

fn any_rule(rng: &mut Rng) -> SharedRule {
    let size = rng.usize(1..=4);
    let cells = rng.choose_multiple(four().cells(), size);
    match rng.u8(..5) {
        0 => Arc::new(House::new(Place::Block(1), four().block(1))),
        1 => Arc::new(Diagonal::new(Slope::Rising, 4)),
        2 => Arc::new(Given::all(&grid_with(&cells, [rng.u8(1..=4)])).next().unwrap()),
        _ => Arc::new(Cage::new(0, cells, rng.bool().then(|| rng.u32(1..=10)))),
    }
}

#[test]
fn narrowing_keeps_every_filling_that_the_rule_allows_and_is_exact_on_a_full_one() {
    let mut rng = Rng::with_seed(20);
    let (mut kept, mut broken) = (0, 0);
    for _ in 0..2_000 {
        let rule = any_rule(&mut rng);
        let before = Vec::from_iter(rule.cells().iter().map(|_| rng.u64(1..16) << 1));
        let mut after = before.clone();
        let can_hold = rule.narrow(&mut Candidates::new(&mut after, 4));
        for filling in fillings(&before) {
            let grid = grid_with(rule.cells(), filling.iter().copied());
            let mut singles = Vec::from_iter(filling.iter().map(|number| 1 << number));
            if rule.is_broken(&grid) {
                broken += 1;
                let mut marks = Grid::blank(four());
                rule.mark_culprits(&grid, &mut marks);
                assert!(!reason(&*rule, &grid).is_empty() && marks != Grid::blank(four()));
            } else {
                kept += 1;
                let is_left = singles.iter().zip(&after).all(|(single, left)| single & left != 0);
                assert!(can_hold && is_left, "{rule:?} lost {filling:?}");
            }
            let holds = rule.narrow(&mut Candidates::new(&mut singles, 4));
            assert_eq!(holds, !rule.is_broken(&grid), "{rule:?} on {filling:?}");
        }
    }
    assert!(kept > 1_000 && broken > 1_000, "{kept} kept, {broken} broken");
}

#[test]
fn the_scan_for_changed_givens_agrees_with_asking_each() {
    let mut rng = Rng::with_seed(21);
    for _ in 0..500 {
        let mut noise = || Grid::collect(four(), std::iter::repeat_with(|| rng.u8(..6)));
        let (grid, givens) = (noise(), noise());
        let asked = Given::all(&givens).filter(|given| given.is_broken(&grid));
        assert!(Given::broken_by(&grid, &givens).eq(asked));
    }
}

#[test]
fn a_cage_breaks_on_a_repeat_a_wrong_sum_or_a_sum_reached_early() {
    let cage = Cage::new(0, vec![Cell::new(0, 1), Cell::new(0, 2), Cell::new(1, 2)], Some(7));
    for (numbers, wanted) in [
        ([1, 2, 4], None),
        ([1, 2, 3], Some("adds up to 6, not 7")),
        ([3, 1, 3], Some("3 twice")),
        ([1, 2, 0], None),
        ([3, 4, 0], Some("already adds up to 7 of 7, with cells still blank")),
        ([5, 0, 0], Some("a number outside 1 to 4")),
    ] {
        let grid = grid_with(cage.cells(), numbers);
        assert_eq!(cage.is_broken(&grid).then(|| reason(&cage, &grid)).as_deref(), wanted);
    }
}

#[test]
fn a_cage_with_too_many_sets_to_list_still_narrows() {
    assert_eq!(sums::sets_making(4, 2, 9), Some(vec![0b1010]));
    assert_eq!(sums::sets_making(300, 16, 36), None);
    let mut cells = [0b1_1110, 0b110];
    sums::narrow_by_bounds(&mut cells, 5);
    assert_eq!(cells, [0b1_1000, 0b110]);
}

/// A rule that is neither a group nor a sum: the first cell holds less than the second.
#[derive(Debug, PartialEq)]
struct Less([Cell; 2]);

impl Rule for Less {
    fn place(&self) -> Place {
        Place::Cage(four().index_of(self.0[0]))
    }

    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn is_broken(&self, grid: &Grid) -> bool {
        grid[self.0[1]] != BLANK && grid[self.0[0]] >= grid[self.0[1]]
    }

    fn reason(&self, grid: &Grid) -> crate::sudoku::Reason {
        let [first, second] = self.0.map(|cell| grid[cell]);
        crate::sudoku::Reason::Clue(Box::new(crate::sudoku::ClueFault {
            subject: say!(subject_cell { cell: self.0[0] }),
            partner: None,
            wanted: say!(want_minimum),
            found: say!(found_pair { first, second }),
        }))
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let [small, large] = candidates.cells else { return false };
        *small &= numbers_up_to(large.ilog2() as usize - 1);
        *small != 0
    }

    fn instruction(&self) -> Option<Message> {
        None
    }

    fn statement(&self) -> Option<crate::sudoku::Statement> {
        None
    }

    fn draw(&self) -> Vec<Figure> {
        vec![Figure::Label(self.0[1], "<".to_owned())]
    }
}

#[test]
fn a_new_rule_needs_only_its_trait_to_be_checked_explained_solved_fixed_and_drawn() {
    let solved = solved_grid(&mut Rng::with_seed(22), four());
    let where_is = |number| four().row(0).find(|&cell| solved[cell] == number).unwrap();
    let puzzle_with = |givens: Grid| {
        let mut draft = Draft::new(givens);
        draft.add(Less([where_is(1), where_is(2)]));
        draft.build().unwrap()
    };
    let renamed = |names: [u8; 5]| {
        Grid::collect(four(), solved.values().iter().map(|&number| names[usize::from(number)]))
    };
    let (puzzle, swapped) = (puzzle_with(Grid::blank(four())), renamed([0, 2, 1, 3, 4]));

    let verdict = check_against(&swapped, &puzzle);
    let explanation = Explanation::new(&swapped, &puzzle, None, &verdict);
    let [(_, reason)] = explanation.reasons() else { panic!() };
    assert!(reason.to_string().ends_with("but the numbers are 2 and 1"));
    assert_eq!(explanation.clashes().iter().sum::<u8>(), 2);
    assert!(puzzle.drawing().contains(&Figure::Label(where_is(2), "<".to_owned())));

    let mut fixed = swapped.clone();
    for change in Solver::new(puzzle.clone()).fix(&swapped).unwrap() {
        fixed[change.cell] = change.number;
    }
    assert_eq!(check_against(&fixed, &puzzle).to_string(), "VALID");

    // With only the 1s and one 2 open to doubt, the rule alone says which way round they go.
    let mut givens = renamed([0, 0, 0, 3, 4]);
    for cell in four().cells().filter(|cell| cell.row >= 2) {
        givens[cell] = solved[cell];
    }
    let solver = Solver::new(puzzle_with(givens.clone()));
    assert_eq!(solver.solution(), Some(&solved));
}
