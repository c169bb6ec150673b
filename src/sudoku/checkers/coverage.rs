//! Grids that try each small thing that a checker might overlook.
//!
//! A unit with one digit twice is missed by a checker that skips either of the two cells, their
//! comparison, that digit, or the digit that is absent. So it tries all of those at once.

use fastrand::Rng;

use super::UnitKind;
use crate::sudoku::generate::{shuffled, solved_grid};
use crate::sudoku::{Grid, Shape};

/// It leaves a unit of each kind unbroken.
const CHANGES_IN_A_GRID: usize = 8;
const NEEDED_GOAL: usize = 20;
/// Three kinds of nine cells in nine units, of 36 pairs, and of nine digits repeated and absent.
const NEEDED_GOALS: usize = 3 * (81 + 36 + 18);

/// A broken unit's only fault.
#[derive(Clone, Copy)]
struct Repeat {
    kind: usize,
    unit: usize,
    positions: [usize; 2],
    twice: usize,
    absent: usize,
}

impl Repeat {
    /// What it tries. Each goal has its number, and whether every suite must reach it.
    fn goals(self) -> [(usize, bool); 9] {
        let Repeat { kind, unit, positions: [a, b], twice, absent } = self;
        let goal = |family: usize, x: usize, y: usize| ((family * 3 + kind) * 9 + x) * 9 + y;
        let (first, second) = (a.min(b), a.max(b));
        [
            (goal(0, unit, a), true),
            (goal(0, unit, b), true),
            (goal(1, first, second), true),
            (goal(2, 0, twice), true),
            (goal(2, 1, absent), true),
            (goal(3, twice, absent), false),
            (goal(4, unit, twice), false),
            (goal(5, unit, absent), false),
            (goal(6 + unit, first, second), false),
        ]
    }
}

pub(super) struct Coverage {
    is_reached: Vec<bool>,
    needed_left: usize,
}

impl Coverage {
    pub(super) fn new() -> Coverage {
        Coverage { is_reached: vec![false; 15 * 3 * 81], needed_left: NEEDED_GOALS }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.needed_left == 0
    }

    /// Changes cells that share no unit, each so as to reach as many new goals as it can.
    pub(super) fn next_grid(&mut self, rng: &mut Rng) -> Grid {
        let solved = solved_grid(rng, Shape::CLASSIC);
        let faults = Faults::of(&solved);
        let (mut grid, mut free) = (solved.clone(), shuffled(rng, 81));
        for _ in 0..CHANGES_IN_A_GRID {
            let changes = free.iter().flat_map(|&cell| (0..9).map(move |digit| (cell, digit)));
            let best = changes
                .filter(|&(cell, digit)| digit != faults.digits[cell])
                .max_by_key(|&(cell, digit)| self.worth(faults.after(cell, digit)));
            let Some((cell, digit)) = best else { break };
            grid.values_mut()[cell] = digit as u8 + 1;
            for (goal, is_needed) in faults.after(cell, digit).into_iter().flat_map(Repeat::goals) {
                let is_new = !std::mem::replace(&mut self.is_reached[goal], true);
                self.needed_left -= usize::from(is_new && is_needed);
            }
            let units = |cell: usize| faults.homes[cell].map(|(unit, _)| unit);
            free.retain(|&other| (0..3).all(|kind| units(other)[kind] != units(cell)[kind]));
        }
        grid
    }

    fn worth(&self, repeats: [Repeat; 3]) -> usize {
        let mut worth = 0;
        for repeat in repeats {
            for (goal, is_needed) in repeat.goals() {
                worth +=
                    usize::from(!self.is_reached[goal]) * if is_needed { NEEDED_GOAL } else { 1 };
            }
        }
        worth
    }
}

/// What changing one cell of a solved grid would do. Digits count from 0.
struct Faults {
    digits: Vec<usize>,
    /// For each cell and kind, its unit and its position there.
    homes: [[(usize, usize); 3]; 81],
    /// By kind, unit and digit.
    positions: [[[usize; 9]; 9]; 3],
}

impl Faults {
    fn of(solved: &Grid) -> Faults {
        let digits = Vec::from_iter(solved.values().iter().map(|&it| usize::from(it) - 1));
        let (mut homes, mut positions) = ([[(0, 0); 3]; 81], [[[0; 9]; 9]; 3]);
        for kind in UnitKind::ALL {
            for (unit, position) in (0..81).map(|n| (n / 9, n % 9)) {
                let cell = kind.index(unit, position);
                homes[cell][kind as usize] = (unit, position);
                positions[kind as usize][unit][digits[cell]] = position;
            }
        }
        Faults { digits, homes, positions }
    }

    fn after(&self, cell: usize, twice: usize) -> [Repeat; 3] {
        std::array::from_fn(|kind| {
            let (unit, position) = self.homes[cell][kind];
            let positions = [position, self.positions[kind][unit][twice]];
            Repeat { kind, unit, positions, twice, absent: self.digits[cell] }
        })
    }
}
