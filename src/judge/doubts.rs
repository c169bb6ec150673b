//! Which cells of a grid from paper a person must look at. Nothing here changes a reading.

use super::Judge;
use crate::read::{DoubtfulCell, ruled_out};
use crate::sudoku::{BLANK, Cell, Grid, Solutions, Status, Verdict};

impl Judge {
    /// The cells that may be right after all, and those that are unsure and may be wrong.
    pub(crate) fn doubts<'a>(
        &self,
        grid: &Grid,
        verdict: &Verdict,
        doubtful_cells: &[&'a DoubtfulCell],
    ) -> Vec<&'a DoubtfulCell> {
        if doubtful_cells.is_empty() || verdict.status() == Status::Valid {
            return Vec::new();
        }
        let solution = self.solver().solution();
        let meant =
            solution.cloned().or_else(|| self.probably_meant(grid, verdict, doubtful_cells));
        let mistakes =
            meant.as_ref().map_or(0, |meant| certain_mistakes(grid, meant, doubtful_cells));
        let least_chance = |cell| ruled_out(grid[cell]) * (mistakes + 1);
        let is_in_doubt = |doubtful: &&DoubtfulCell| match meant
            .as_ref()
            .map(|it| it[doubtful.cell])
        {
            Some(right) if right == grid[doubtful.cell] => doubtful.is_unsure && solution.is_none(),
            Some(right) => {
                doubtful.is_unsure
                    || doubtful.chances[usize::from(right)] >= least_chance(doubtful.cell)
            }
            None => doubtful.is_unsure,
        };
        doubtful_cells.iter().copied().filter(is_in_doubt).collect()
    }

    /// Whether the grid is valid if these cells hold what they should.
    pub(crate) fn may_be_valid(&self, grid: &Grid, doubts: &[&DoubtfulCell]) -> bool {
        let rest = without(grid, doubts);
        let with_givens = rest.or(self.puzzle().givens());
        let keeps_givens = self.puzzle().givens().or(&rest) == with_givens;
        rest.blanks() == doubts.len()
            && keeps_givens
            && self.solver().solutions_keeping(&with_givens) != Solutions::None
    }

    /// Where the puzzle has no one solution, the grid's own certain cells may leave only one.
    fn probably_meant(
        &self,
        grid: &Grid,
        verdict: &Verdict,
        doubtful_cells: &[&DoubtfulCell],
    ) -> Option<Grid> {
        let certain = self.puzzle().givens().or(&without(grid, doubtful_cells));
        if let Solutions::One(only) = self.solver().solutions_keeping(&certain) {
            return Some(only);
        }
        if !self.is_soon_fixed(None, verdict) {
            return None;
        }
        let mut fixed = grid.clone();
        for change in self.solver().fix(grid)? {
            fixed[change.cell] = change.number;
        }
        Some(fixed)
    }
}

/// How many cells are surely not what they should be. The more there are, the less it takes to
/// believe in one more. No doubtful cell counts, so settling one never raises another.
fn certain_mistakes(grid: &Grid, meant: &Grid, doubtful_cells: &[&DoubtfulCell]) -> u32 {
    // How many others must be wrong before this one is believed to be.
    let others_needed = |cell: Cell| match doubtful_cells.iter().find(|it| it.cell == cell) {
        Some(it) if it.is_unsure => u32::MAX,
        Some(it) => it.chances[usize::from(meant[cell])] / ruled_out(grid[cell]),
        None => 0,
    };
    let differing = grid.shape().cells().filter(|&cell| grid[cell] != meant[cell]);
    let mut needed = Vec::from_iter(differing.map(others_needed));
    needed.sort_unstable();
    needed.into_iter().zip(0..).take_while(|(needed, others)| needed <= others).count() as u32
}

fn without(grid: &Grid, doubtful_cells: &[&DoubtfulCell]) -> Grid {
    let mut rest = grid.clone();
    for it in doubtful_cells {
        rest[it.cell] = BLANK;
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Puzzle;

    const SOLUTION: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

    /// Whether the last cell is asked about, where it was read so and has this chance of being 1.
    fn is_asked(has_puzzle: bool, slips: &[usize], read: u8, chance: u32, is_unsure: bool) -> bool {
        let puzzle: Puzzle = "size = 4\ngivens = '12.. .4.2 2.4. .3..'".parse().unwrap();
        let (shape, mut values) = (puzzle.shape(), SOLUTION);
        slips.iter().for_each(|&it| values[it] = values[it] % 4 + 1);
        values[15] = read;
        let judge = Judge::new(if has_puzzle { puzzle } else { Puzzle::blank(shape) });
        let (grid, mut chances) = (Grid::new(shape, &values).unwrap(), [0; 10]);
        chances[1] = chance;
        let doubtful = DoubtfulCell {
            cell: Cell::new(3, 3),
            chances,
            likeliest: None,
            is_unsure,
            png: Vec::new(),
        };
        !judge.doubts(&grid, &judge.verdict(&grid, None), &[&doubtful]).is_empty()
    }

    #[test]
    fn a_mark_is_lost_only_once_the_right_digit_is_ruled_out() {
        for (has_puzzle, read) in [(true, 2), (true, BLANK), (false, 2), (false, BLANK)] {
            assert!(is_asked(has_puzzle, &[], read, ruled_out(read), false));
            assert!(!is_asked(has_puzzle, &[], read, ruled_out(read) - 1, false));
            assert!(is_asked(has_puzzle, &[], read, 0, true));
        }
    }

    #[test]
    fn settling_a_doubt_never_raises_another() {
        let puzzle: Puzzle = "size = 4\ngivens = '12.. .4.2 2.4. .3..'".parse().unwrap();
        let (shape, mut rng) = (puzzle.shape(), fastrand::Rng::with_seed(5));
        let (judge, mut settled) = (Judge::new(puzzle), 0);
        for _ in 0..300 {
            let (mut grid, mut all) = (Grid::new(shape, &SOLUTION).unwrap(), Vec::new());
            for cell in [2, 3, 4, 6, 9, 11, 12].map(|it| shape.cell_at(it)) {
                grid[cell] = rng.u8(..=4);
                let (chances, is_unsure) = ([rng.u32(..1500); 10], rng.u8(..6) == 0);
                all.push(DoubtfulCell {
                    cell,
                    chances,
                    likeliest: None,
                    is_unsure,
                    png: Vec::new(),
                });
            }
            let mut doubtful_cells = Vec::from_iter(&all);
            let first = judge.doubts(&grid, &judge.verdict(&grid, None), &doubtful_cells);
            for doubt in &first {
                grid[doubt.cell] = rng.u8(..=4);
                doubtful_cells.retain(|it| it != doubt);
                let left = judge.doubts(&grid, &judge.verdict(&grid, None), &doubtful_cells);
                assert!(left.iter().all(|it| first.contains(it)));
                settled += 1;
            }
        }
        assert!(settled > 300);
    }

    #[test]
    fn an_unsure_cell_stands_in_a_valid_grid_or_where_the_puzzles_solution_agrees() {
        assert!(!is_asked(false, &[], 1, 600_000, true));
        assert!(!is_asked(true, &[2], 1, 600_000, true));
        assert!(is_asked(false, &[2], 1, 600_000, true));
    }
}
