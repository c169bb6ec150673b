//! A puzzle, solved once for any number of answers.

use super::index::Index;
use super::repair;
use super::search::Solutions;
use crate::sudoku::{BLANK, Change, Grid, Puzzle};

/// Solves a puzzle once, then points at the wrong cells in any number of answers.
///
/// Searches are bounded in steps rather than time, so results are the same on every machine.
///
/// ```
/// use sudoku_check::Solver;
///
/// let solver = Solver::new("size = 4\ngivens = '12.. .4.2 2.4. ...1'".parse()?);
/// assert_eq!(solver.solution().unwrap().values()[..4], [1, 2, 3, 4]);
/// # Ok::<(), sudoku_check::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    pub(crate) puzzle: Puzzle,
    pub(crate) solutions: Solutions,
    /// The rules that forbid repeats.
    groups: Index,
}

impl Solver {
    /// Solves the puzzle, or gives up within seconds.
    pub fn new(puzzle: Puzzle) -> Solver {
        // With no clues, swapping two numbers throughout turns any solution into another.
        let solutions =
            if puzzle.has_clues() { Solutions::of(&puzzle) } else { Solutions::Several };
        let groups = puzzle.rules().filter(|rule| rule.group().is_some());
        Solver { groups: Index::new(puzzle.shape(), groups), solutions, puzzle }
    }

    /// The puzzle's solution, if it was shown to have exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        self.solutions.only()
    }

    /// The cells to change, in reading order.
    ///
    /// Where the puzzle has one solution, they are the filled cells that differ from it.
    /// Otherwise they are a smallest set of changes that makes a full grid valid, always found if
    /// four are enough. `None` means that no fix was found, or that the grid has another shape.
    ///
    /// ```
    /// use sudoku_check::{Grid, Puzzle, Solver};
    ///
    /// let shape = "4".parse()?;
    /// let grid = Grid::new(shape, &[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 2]).unwrap();
    /// let fix = Solver::new(Puzzle::blank(shape)).fix(&grid).unwrap();
    /// assert_eq!(fix[0].to_string(), "[3][3]=1");
    /// # Ok::<(), sudoku_check::ShapeError>(())
    /// ```
    pub fn fix(&self, grid: &Grid) -> Option<Vec<Change>> {
        match &self.solutions {
            _ if grid.shape() != self.puzzle.shape() => None,
            Solutions::One(solution) => Some(changes(grid, solution)),
            Solutions::Several | Solutions::GaveUp if grid.is_full() => {
                let valid = repair::nearest_valid(grid, &self.puzzle, &self.groups)?;
                Some(changes(grid, &valid))
            }
            _ => None,
        }
    }
}

pub(super) fn changes(from: &Grid, to: &Grid) -> Vec<Change> {
    let pairs = from.values().iter().zip(to.values()).enumerate();
    pairs
        .filter(|&(_, (&old, &new))| old != new && old != BLANK)
        .map(|(index, (_, &number))| Change { cell: from.shape().cell_at(index), number })
        .collect()
}
