//! New puzzles with one solution and a chosen level. They depend only on a seed.

use fastrand::Rng;

use super::generate::{below, shuffled, solved_grid};
use super::logic::{Board, Level, Map};
use super::solve::short_search;
use super::{BLANK, DerivedPuzzle, Grid, MIN_SIDE, Puzzle, Shape};

const MASTERS_TRIED: usize = 13;

pub(crate) struct Composer {
    blank: Puzzle,
    map: Map,
    level: Level,
}

/// The hardest level of a size that cannot reach the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfReach {
    pub shape: Shape,
    pub hardest: Level,
}

impl Composer {
    pub(crate) fn new(shape: Shape, level: Level) -> Result<Composer, OutOfReach> {
        let hardest = match shape.side() {
            // It needs at least four givens, and then is hard.
            ..=MIN_SIDE => Level::Hard,
            // Singles solved each of many thousands of these.
            5 => Level::Easy,
            6..=16 => Level::Fiendish,
            // Only a search can show that a fiendish puzzle has one solution, and it would not end.
            _ => Level::Hard,
        };
        let blank = Puzzle::blank(shape);
        match level <= hardest {
            true => Ok(Composer { map: Map::new(&blank), blank, level }),
            false => Err(OutOfReach { shape, hardest }),
        }
    }

    pub(crate) fn compose(&self, seed: u64) -> DerivedPuzzle {
        let mut rng = Rng::with_seed(seed);
        loop {
            let solution = stirred(solved_grid(&mut rng, self.blank.shape()), &mut rng);
            let order = shuffled(&mut rng, solution.values().len());
            let first_clues = match self.level {
                Level::Beginner => share_of(&solution, &order, 50),
                Level::Easy => share_of(&solution, &order, 37),
                _ => self.few_clues(&solution, &order),
            };
            let givens = self.with_enough_clues(first_clues, &solution, &order);
            if let Some(givens) = givens.filter(|givens| self.map.level(givens) == self.level) {
                return DerivedPuzzle::master(self.blank.with_givens(&givens), Some(solution));
            }
        }
    }

    /// One that has as many derived puzzles as there are students, if any of a few has. Only a 4x4 may lack them.
    pub(crate) fn compose_for(&self, students: usize, seed: u64) -> DerivedPuzzle {
        let mut rng = Rng::with_seed(seed);
        let seeds = [(); MASTERS_TRIED].map(|()| rng.u64(..));
        let mut best = self.compose(seeds[0]);
        if self.blank.shape().side() > MIN_SIDE {
            return best;
        }
        let mut derived_puzzles =
            |master: &DerivedPuzzle| master.others(students, &mut rng, |_, _| true).len();
        let mut most = derived_puzzles(&best);
        for &seed in &seeds[1..] {
            if most == students {
                break;
            }
            let other = self.compose(seed);
            let count = derived_puzzles(&other);
            if count > most {
                (best, most) = (other, count);
            }
        }
        best
    }

    /// Takes away each number that the puzzle can do without.
    fn few_clues(&self, solution: &Grid, order: &[usize]) -> Grid {
        let is_unique = |givens: &Grid| short_search(&self.blank, givens).only().is_some();
        // Only for a 9x9 is searching faster than reasoning.
        if self.blank.is_classic() {
            return thinned(solution.clone(), order, |givens, _| is_unique(givens));
        }
        let mut givens = thinned(solution.clone(), order, |givens, cell| {
            Board::new(&self.map, givens).reaches(self.level, |board| board.is_filled(cell))
        });
        if self.level == Level::Fiendish {
            // Every clue that is left is one that the techniques need, so one fewer defeats them.
            for &cell in order {
                let number = std::mem::replace(&mut givens.values_mut()[cell], BLANK);
                if number != BLANK && is_unique(&givens) {
                    break;
                }
                givens.values_mut()[cell] = number;
            }
        }
        givens
    }

    /// Adds clues until the level's techniques finish, but none with which easier ones would.
    fn with_enough_clues(
        &self,
        mut givens: Grid,
        solution: &Grid,
        order: &[usize],
    ) -> Option<Grid> {
        if self.level == Level::Fiendish {
            return Some(givens);
        }
        // A look at the boxes solves any 4x4, so there only the number of givens tells levels apart.
        let easier_level = self.level.below().filter(|_| self.blank.shape().side() > MIN_SIDE);
        let is_too_easy = |board: &mut Board| easier_level.is_some_and(|it| board.finishes(it));
        let mut easier = Board::new(&self.map, &givens);
        if is_too_easy(&mut easier) {
            return None;
        }
        let (mut board, mut untried) = (easier.clone(), order.iter().copied());
        while !board.finishes(self.level) {
            let mut open = untried.by_ref().filter(|&cell| !board.is_filled(cell));
            let (cell, with_it) = open.find_map(|cell| {
                let mut with_it = easier.clone();
                with_it.fill(cell, solution.values()[cell]);
                (!is_too_easy(&mut with_it)).then_some((cell, with_it))
            })?;
            easier = with_it;
            givens.values_mut()[cell] = solution.values()[cell];
            board.fill(cell, solution.values()[cell]);
        }
        Some(givens)
    }
}

fn share_of(solution: &Grid, order: &[usize], percent: usize) -> Grid {
    let mut givens = solution.clone();
    let left_out = &order[(order.len() * percent).div_ceil(100)..];
    for &cell in left_out {
        givens.values_mut()[cell] = BLANK;
    }
    givens
}

/// `holds` is asked of the givens without one cell's number.
fn thinned(mut givens: Grid, order: &[usize], mut holds: impl FnMut(&Grid, usize) -> bool) -> Grid {
    for &cell in order {
        let number = std::mem::replace(&mut givens.values_mut()[cell], BLANK);
        if number != BLANK && !holds(&givens, cell) {
            givens.values_mut()[cell] = number;
        }
    }
    givens
}

/// Reordering alone would give the same grid in disguise. Two rows of a band can also trade some of
/// their cells, if those hold the same numbers; so can two columns of a stack.
fn stirred(mut grid: Grid, rng: &mut Rng) -> Grid {
    let (shape, side) = (grid.shape(), grid.shape().side());
    for round in 0..16 * side {
        let (together, between_lines, along) = match round % 2 {
            0 => (shape.box_rows(), side, 1),
            _ => (shape.box_columns(), 1, side),
        };
        let first = below(rng, side);
        let second = first - first % together + below(rng, together);
        let (values, at) = (grid.values_mut(), |line, step| line * between_lines + step * along);
        let mut next = Some(below(rng, side));
        while let Some(step) = next {
            values.swap(at(first, step), at(second, step));
            next = (0..side)
                .find(|&it| it != step && values[at(first, it)] == values[at(first, step)]);
        }
    }
    grid
}
