//! The rules. A grid goes in and a [`Verdict`] comes out; start reading at `units.rs`.

pub(crate) mod cages;
mod givens;
pub(crate) mod simd;
mod units;

use crate::sudoku::{Grid, Group, Puzzle};

use super::{Units, Verdict};
pub use units::{blocks, columns, rows};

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
    grid.as_classic().and_then(simd::check).unwrap_or_else(|| check_plainly(grid))
}

fn check_plainly(grid: &Grid) -> Verdict {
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
    let repeats = |group: &Group| units::is_broken(grid, group.cells.iter().copied());

    let mut verdict = check(grid);
    if puzzle.is_jigsaw {
        verdict.blocks = Units::those(puzzle.blocks.len(), |n| repeats(&puzzle.blocks[n]));
    }
    let diagonals = puzzle.diagonals.iter().filter(|diagonal| repeats(diagonal));
    let cages = puzzle.cages.iter().filter(|cage| cages::is_broken(grid, cage));
    verdict.others.extend(diagonals.chain(cages).map(|group| group.place));
    verdict.others.extend(givens::changed(grid, &puzzle.givens));
    verdict
}

/// Checks a grid against all that applies to it: the puzzle set, and givens saved beside it.
pub(crate) fn check_answer(grid: &Grid, puzzle: Option<&Puzzle>, givens: Option<&Grid>) -> Verdict {
    let mut verdict = puzzle.map_or_else(|| check(grid), |puzzle| check_against(grid, puzzle));
    if let Some(givens) = givens {
        verdict.others.extend(givens::changed(grid, givens));
        verdict.others.sort_unstable();
        verdict.others.dedup();
    }
    verdict
}

#[cfg(test)]
mod tests;
