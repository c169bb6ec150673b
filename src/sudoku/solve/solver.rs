//! A puzzle, solved once for any number of answers.

use super::index::Index;
use super::solutions::Solutions;
use super::{classic, repair, search};
use crate::sudoku::{BLANK, Change, Grid, Puzzle};

/// In steps, for where there is a search for each of many grids.
const SHORT_SEARCH: u64 = 2_500_000;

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
        let solutions = match puzzle.has_clues() {
            true => classic_solutions(&puzzle, puzzle.givens())
                .unwrap_or_else(|| search::solutions(&puzzle, search::STEP_BUDGET)),
            false => Solutions::Several,
        };
        Solver::knowing(puzzle, solutions)
    }

    /// For a puzzle that was solved before.
    pub(crate) fn knowing(puzzle: Puzzle, solutions: Solutions) -> Solver {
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
        if grid.shape() != self.puzzle.shape() {
            return None;
        }
        fix(grid, &self.solutions, || self.nearest_valid(grid))
    }

    /// Those that have these numbers.
    pub(crate) fn solutions_keeping(&self, numbers: &Grid) -> Solutions {
        match &self.solutions {
            Solutions::One(only) if numbers.or(only) == *only => self.solutions.clone(),
            Solutions::One(_) | Solutions::None => Solutions::None,
            Solutions::Several | Solutions::GaveUp => short_search(&self.puzzle, numbers),
        }
    }

    fn nearest_valid(&self, grid: &Grid) -> Option<Grid> {
        let givens = Some(self.puzzle.givens()).filter(|_| self.puzzle.is_classic());
        match givens.and_then(|givens| classic::Repair::new(grid, givens)) {
            Some(repair) => repair.nearest_valid(),
            None => repair::nearest_valid(grid, &self.puzzle, &self.groups),
        }
    }

    /// The fix for an answer that brings more givens of its own. A classic one needs no solver,
    /// which would take longer to build than to use.
    pub(crate) fn fix_with_givens(
        puzzle: &Puzzle,
        more: &Grid,
        grid: &Grid,
    ) -> Option<Vec<Change>> {
        let (givens, solver) = (puzzle.givens().or(more), || Solver::new(puzzle.with_givens(more)));
        let Some(solutions) = classic_solutions(puzzle, &givens) else { return solver().fix(grid) };
        fix(grid, &solutions, || match classic::Repair::new(grid, &givens) {
            Some(repair) => repair.nearest_valid(),
            None => solver().nearest_valid(grid),
        })
    }
}

/// The solutions of the puzzle's rules with these givens, which include its own.
pub(in crate::sudoku) fn short_search(puzzle: &Puzzle, givens: &Grid) -> Solutions {
    let search = || search::solutions(&puzzle.with_givens(givens), SHORT_SEARCH);
    classic_solutions(puzzle, givens).unwrap_or_else(search)
}

/// The solutions of the puzzle's rules with these givens, if the fast search can tell them.
fn classic_solutions(puzzle: &Puzzle, givens: &Grid) -> Option<Solutions> {
    let rows = givens.as_classic().filter(|_| puzzle.is_classic())?;
    Some(classic::solutions(rows)).filter(|solutions| *solutions != Solutions::GaveUp)
}

fn fix(
    grid: &Grid,
    solutions: &Solutions,
    nearest_valid: impl FnOnce() -> Option<Grid>,
) -> Option<Vec<Change>> {
    match solutions {
        Solutions::One(solution) => Some(changes(grid, solution)),
        Solutions::Several | Solutions::GaveUp if grid.is_full() => {
            Some(changes(grid, &nearest_valid()?))
        }
        _ => None,
    }
}

pub(super) fn changes(from: &Grid, to: &Grid) -> Vec<Change> {
    let (shape, from, to) = (from.shape(), from.values(), to.values());
    let is_changed = |old: u8, new: u8| (old != new) & (old != BLANK);
    let count: u16 = from.iter().zip(to).map(|(&old, &new)| u16::from(is_changed(old, new))).sum();
    let mut changes = Vec::with_capacity(count.into());
    for (index, (&old, &number)) in from.iter().zip(to).enumerate() {
        if is_changed(old, number) {
            changes.push(Change { cell: shape.cell_at(index), number });
        }
    }
    changes
}
