use fastrand::Rng;

use super::{Board, Hint, Level, Map, Technique};
use crate::sudoku::{
    BLANK, Composer, DerivedPuzzle, Draft, Grid, Puzzle, Shape, Solutions, Solver, Status,
    check_against,
};

fn composed(size: &str, level: Level, seed: u64) -> DerivedPuzzle {
    Composer::new(size.parse().unwrap(), level).unwrap().compose(seed)
}

fn solved(text: &str) -> DerivedPuzzle {
    let solver = Solver::new(text.parse().unwrap());
    DerivedPuzzle::master(solver.puzzle.clone(), solver.solution().cloned())
}

fn killer() -> DerivedPuzzle {
    solved(include_str!("../../../fixtures/killer/puzzle.toml"))
}

/// A 9x9 that has only its first few boxes. The solution may be one of several.
fn with_few_boxes(count: usize) -> DerivedPuzzle {
    let DerivedPuzzle { puzzle, solution, .. } = composed("9", Level::Fiendish, 0);
    let mut draft = Draft::new(puzzle.givens().clone());
    let region = |number| (String::new(), Shape::CLASSIC.block(number).collect());
    draft.regions = Some((0..count).map(region).collect());
    draft.drop_boxes();
    DerivedPuzzle::master(draft.build().unwrap(), solution)
}

fn level_of(derived: &DerivedPuzzle) -> Level {
    Map::new(&derived.puzzle).level(derived.puzzle.givens())
}

/// Each hint on the way from the givens to a full grid.
fn hints(derived: &DerivedPuzzle) -> Vec<Hint> {
    let (map, givens, solution) =
        (Map::new(&derived.puzzle), derived.puzzle.givens(), derived.solution.clone().unwrap());
    let (mut grid, mut all) = (givens.clone(), Vec::new());
    while !grid.is_full() {
        let hint = map.hint(&grid, givens, &Solutions::One(solution.clone()));
        let (Hint::Next(change, _) | Hint::Trial(change)) = hint else { panic!("{hint:?}") };
        assert_eq!((grid[change.cell], change.number), (BLANK, solution[change.cell]));
        grid[change.cell] = change.number;
        all.push(hint);
    }
    all
}

#[test]
fn no_technique_strikes_out_the_solution_and_each_is_of_use() {
    let mut used = Vec::new();
    let sizes = ["9", "9", "9", "6", "3x2", "7"].into_iter().cycle();
    let new = sizes.zip(0..24).map(|(size, seed)| composed(size, Level::Fiendish, seed));
    for DerivedPuzzle { puzzle, solution, .. } in
        new.chain([killer(), with_few_boxes(0), with_few_boxes(7)])
    {
        let (map, solution) = (Map::new(&puzzle), solution.unwrap());
        let mut board = Board::new(&map, puzzle.givens());
        for cell in 0..solution.values().len() {
            // From the hardest, so that each finds something left to do.
            for (technique, _) in Technique::STRIKING.into_iter().rev() {
                let Some(strike) = board.strike_by(technique) else { continue };
                assert!(
                    strike
                        .struck
                        .iter()
                        .all(|&(at, numbers)| numbers >> solution.values()[at] & 1 == 0)
                );
                assert!(strike.struck.iter().any(|&(at, numbers)| board.marks[at] & numbers != 0));
                board.apply(&strike);
                used.push(technique);
            }
            board.fill(cell, solution.values()[cell]);
        }
    }
    assert!(Technique::STRIKING.iter().all(|(technique, _)| used.contains(technique)));
}

#[test]
fn a_new_puzzle_has_one_solution_and_needs_its_level() {
    for (size, hardest) in
        [("4", 1), ("5", 1), ("6", 4), ("4x2", 4), ("9", 4), ("12", 2), ("16", 1)]
    {
        for (level, seed) in Level::ALL.into_iter().take(hardest + 1).zip(7..) {
            let derived = composed(size, level, seed);
            assert_eq!(Solver::new(derived.puzzle.clone()).solution(), derived.solution.as_ref());
            assert_eq!(derived, composed(size, level, seed));
            let techniques = hints(&derived).into_iter().map(|hint| match hint {
                Hint::Next(_, moves) => (Technique::STRIKING.into_iter())
                    .filter(|(technique, _)| moves.iter().any(|it| it.technique == *technique))
                    .fold(Level::Easy, |hardest, (_, level)| hardest.max(level)),
                _ => Level::Fiendish,
            });
            assert_eq!(techniques.max(), Some(level.max(Level::Easy)), "{size}");
        }
    }
}

#[test]
fn a_level_that_a_size_cannot_reach_is_refused() {
    for (size, level) in [("4", Level::Fiendish), ("5", Level::Medium), ("25", Level::Fiendish)] {
        let refusal = Composer::new(size.parse().unwrap(), level).err().unwrap();
        assert_eq!(Some(refusal.hardest), level.below());
    }
}

#[test]
fn every_derived_is_as_hard_as_its_master_and_has_a_solution_of_its_own() {
    let jigsaw = "size = 4\ngivens = '123. .1.3 3.1. ....'\nregions = 'AAAB ABBB CCCD CDDD'";
    let diagonal = "size = 4\ndiagonals = ['rising']\ngivens = '123. 3.1. .... ....'";
    let masters = [
        composed("9", Level::Hard, 1),
        composed("6", Level::Medium, 2),
        killer(),
        solved(jigsaw),
        solved(diagonal),
    ];
    for (master, count) in masters.into_iter().zip([20, 20, 16, 20, 20]) {
        let derived_puzzles = master.others(20, &mut Rng::with_seed(3), |_, _| true);
        assert_eq!(derived_puzzles.len(), count);
        for (index, derived) in derived_puzzles.iter().enumerate() {
            let solution = derived.solution.as_ref().unwrap();
            assert_eq!(check_against(solution, &derived.puzzle).status(), Status::Valid);
            assert_eq!(level_of(derived), level_of(&master));
            assert_eq!(*solution, derived.symmetry.grid(master.solution.as_ref().unwrap()));
            assert!(
                derived_puzzles[..index].iter().all(|other| other.solution != derived.solution)
            );
        }
    }
}

#[test]
fn a_4x4_is_chosen_for_having_enough_derived_puzzles() {
    let composer = Composer::new("4".parse().unwrap(), Level::Beginner).unwrap();
    for seed in 0..3 {
        assert_eq!(
            composer.compose_for(150, seed).others(150, &mut Rng::with_seed(0), |_, _| true).len(),
            150
        );
    }
}

#[test]
fn a_hint_says_so_where_there_is_no_next_step() {
    let (puzzle, empty) = (Puzzle::blank(Shape::CLASSIC), Grid::blank(Shape::CLASSIC));
    assert_eq!(Map::new(&puzzle).hint(&empty, &empty, &Solutions::Several), Hint::NothingForced);
    assert_eq!(Map::new(&puzzle).hint(&empty, &empty, &Solutions::None), Hint::Mistake);
    assert_eq!(hints(&killer()).len(), 81);
}
