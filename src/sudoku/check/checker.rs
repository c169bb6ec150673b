//! Every rule that applies to a grid, gathered into one verdict.

use super::units::{blocks, columns, rows};
use super::{any_size, simd};
use crate::sudoku::rules::{Given, Rule};
use crate::sudoku::{Grid, Puzzle, Units, Verdict};

/// Checks a grid's rows, columns and blocks.
///
/// The result is that of [`rows`], [`columns`] and [`blocks`] together. A full 9x9 gets it from
/// the processor's vector instructions.
///
/// ```
/// use sudoku_check::{Status, check};
///
/// let cells = std::array::from_fn(|row| {
///     std::array::from_fn(|column| ((row * 3 + row / 3 + column) % 9 + 1) as u8)
/// });
/// assert_eq!(check(&cells.into()).status(), Status::Valid);
/// ```
#[inline]
pub fn check(grid: &Grid) -> Verdict {
    grid.as_classic()
        .and_then(simd::check)
        .or_else(|| any_size::check(grid))
        .unwrap_or_else(|| check_plainly(grid))
}

pub(super) fn check_plainly(grid: &Grid) -> Verdict {
    Verdict {
        rows: rows(grid),
        columns: columns(grid),
        blocks: blocks(grid),
        others: Vec::new(),
        has_blanks: !grid.is_full(),
    }
}

/// Checks a grid against the puzzle that was set.
///
/// # Panics
///
/// If the grid's shape is not the puzzle's. Read answers with [`Puzzle::shape`].
///
/// ```
/// use sudoku_check::{Grid, Puzzle, check_against};
///
/// let puzzle: Puzzle = "size = 4\ngivens = '2... .... .... ....'".parse()?;
/// let values = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
/// let grid = Grid::new(puzzle.shape(), &values).unwrap();
/// assert_eq!(check_against(&grid, &puzzle).to_string(), "INVALID GIVEN [0][0]");
/// # Ok::<(), sudoku_check::PuzzleError>(())
/// ```
pub fn check_against(grid: &Grid, puzzle: &Puzzle) -> Verdict {
    assert_eq!(grid.shape(), puzzle.shape(), "the grid must have the puzzle's shape");
    check_answer(grid, Some(puzzle), None)
}

/// Checks a grid against all that applies to it: a puzzle of its shape, and givens beside it.
#[inline]
pub(crate) fn check_answer(grid: &Grid, puzzle: Option<&Puzzle>, beside: Option<&Grid>) -> Verdict {
    let mut verdict = check(grid);
    if let Some(puzzle) = puzzle.filter(|puzzle| !puzzle.is_blank()) {
        add_rules(&mut verdict, grid, puzzle);
    }
    if let Some(givens) = beside {
        add_givens(&mut verdict, grid, givens);
    }
    verdict
}

/// Whether a full grid keeps a puzzle's givens and its further rules.
pub(crate) fn keeps_the_rules(grid: &Grid, puzzle: &Puzzle) -> bool {
    grid.keeps(puzzle.givens()) && !puzzle.extras().iter().any(|rule| rule.is_broken(grid))
}

fn add_rules(verdict: &mut Verdict, grid: &Grid, puzzle: &Puzzle) {
    if puzzle.is_jigsaw() {
        let regions = puzzle.blocks();
        verdict.blocks = Units::those(regions.len(), |region| regions[region].is_broken(grid));
    }
    let broken = puzzle.extras().iter().filter(|rule| rule.is_broken(grid));
    verdict.others.extend(broken.map(|rule| rule.place()));
    if puzzle.given_count() > 0 {
        add_givens(verdict, grid, puzzle.givens());
    } else {
        verdict.others.dedup();
    }
}

fn add_givens(verdict: &mut Verdict, grid: &Grid, givens: &Grid) {
    verdict.others.extend(Given::broken_by(grid, givens).map(|given| given.place()));
    verdict.others.sort_unstable();
    verdict.others.dedup();
}
