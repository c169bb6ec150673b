//! Whether a grid is meant for a puzzle.

use crate::grade::model::{Assignment, Homework};
use crate::sudoku::{BLANK, DerivedPuzzle, Grid, Puzzle};

/// Chance may keep most of fewer clues than this, among the many copies of a homework.
const CLUES_THAT_ALLOW_A_SLIP: usize = 12;
const FEWEST_TELLING_CLUES: usize = 4;

/// How many of a puzzle's givens and other clues a grid keeps, and how many it goes against.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub kept: usize,
    broken: usize,
    all: usize,
}

impl Fit {
    pub(super) fn of(grid: &Grid, puzzle: &Puzzle) -> Fit {
        // Narrow sums let the compiler count many cells at once.
        let (mut kept, mut broken) = (0u16, 0u16);
        for (&given, &number) in puzzle.givens().values().iter().zip(grid.values()) {
            kept += u16::from((given != BLANK) & (number == given));
            broken += u16::from((given != BLANK) & (number != given) & (number != BLANK));
        }
        let mut fit = Fit { kept: kept.into(), broken: broken.into(), all: puzzle.given_count() };
        for clue in puzzle.extras().iter().filter(|rule| rule.is_clue()) {
            let is_broken = clue.is_broken(grid);
            // A clue with nothing written in it speaks neither for the puzzle nor against it.
            let is_tried = clue.cells().iter().all(|&cell| grid[cell] != BLANK);
            fit.kept += usize::from(is_tried && !is_broken);
            fit.broken += usize::from(is_broken);
            fit.all += usize::from(is_tried || is_broken);
        }
        fit
    }

    /// Each task and derived puzzle that the grid fits too well for chance, though there are many. If it
    /// keeps nearly all givens of some, no other is tried.
    pub(super) fn telling(grid: &Grid, homework: &Homework) -> Vec<(usize, usize, Fit)> {
        let among = |puzzles: &[(usize, usize)]| {
            let telling = puzzles.iter().filter_map(|&(task, derived)| {
                let version = &homework.tasks[task].derived_puzzles[derived];
                let fit = Fit::of(grid, &version.puzzle);
                (fit.is_telling() || Nearness::of(grid, version).is_telling(grid))
                    .then_some((task, derived, fit))
            });
            Vec::from_iter(telling)
        };
        let near = among(&homework.puzzles_near(grid));
        if near.is_empty() { among(homework.puzzles()) } else { near }
    }

    /// Whether the grid may be meant for the puzzle.
    pub(super) fn is_enough(self) -> bool {
        2 * self.kept >= self.all
    }

    pub(super) fn is_whole(self) -> bool {
        self.kept == self.all
    }

    pub(super) fn is_telling(self) -> bool {
        self.is_whole() && self.kept >= FEWEST_TELLING_CLUES
            || 4 * self.kept >= 3 * self.all && self.kept >= CLUES_THAT_ALLOW_A_SLIP
    }

    /// A puzzle with no clues has none, so it gets only the grids that no other does.
    pub(super) fn evidence(self) -> isize {
        self.kept as isize - self.broken as isize
    }
}

/// The puzzles that a grid may be meant for: those whose givens it nearly all keeps, or else all.
pub(super) fn likely_puzzles(grid: &Grid, assignment: &Assignment) -> Vec<usize> {
    let near = assignment.puzzles_near(grid);
    let is_telling =
        |&puzzle: &usize| Fit::of(grid, assignment.puzzles[puzzle].puzzle()).is_telling();
    if near.iter().any(is_telling) { near } else { (0..assignment.puzzles.len()).collect() }
}

/// How many cells a grid has filled, and how many of those as a solution has.
#[derive(Clone, Copy)]
pub(super) struct Nearness {
    pub right: usize,
    filled: usize,
}

impl Nearness {
    pub(super) fn of(grid: &Grid, derived: &DerivedPuzzle) -> Nearness {
        let pairs =
            derived.solution.as_ref().map_or(&[][..], Grid::values).iter().zip(grid.values());
        let right: u16 = pairs.map(|(wanted, found)| u16::from(wanted == found)).sum();
        Nearness { right: right.into(), filled: grid.values().len() - grid.blanks() }
    }

    /// Fewer cells than about two rows might agree by chance.
    pub(super) fn is_telling(self, grid: &Grid) -> bool {
        self.filled + 1 >= 2 * grid.shape().side() && 10 * self.right >= 9 * self.filled
    }

    pub(super) fn is_mostly_right(self) -> bool {
        2 * self.right > self.filled
    }
}
