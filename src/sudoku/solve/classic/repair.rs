//! The fewest changes that make a full 9x9 valid: a round for one change, then two, and so on.
//!
//! Nearly all the time goes on grids that use up the budget and get no repair, so it stops as soon
//! as it can show that they will.

use super::houses::Houses;
use super::round::{Any, End, Possible, Round};
use super::search::candidates;
use crate::sudoku::Grid;
use crate::sudoku::solve::repair::{ALWAYS_FOUND, STEP_BUDGET};

/// To rule out more rounds than this at once takes longer than to run them.
const ROUNDS_AHEAD: usize = 3;

pub(in crate::sudoku::solve) struct Repair<'a> {
    houses: Houses,
    givens: &'a [[u8; 9]; 9],
}

impl<'a> Repair<'a> {
    /// `None` unless the grid with its givens put back holds only the numbers 1 to 9.
    pub(in crate::sudoku::solve) fn new(grid: &Grid, givens: &'a Grid) -> Option<Repair<'a>> {
        let givens = givens.as_classic()?;
        Some(Repair { houses: Houses::new(grid.as_classic()?, givens)?, givens })
    }

    /// The nearest valid grid, or `None` if the search finds none within its budget.
    pub(in crate::sudoku::solve) fn nearest_valid(&self) -> Option<Grid> {
        let fewest = self.houses.lacking().into_iter().max().unwrap_or(0);
        let most = self.houses.is_settled.iter().filter(|&&is_settled| !is_settled).count();
        let (mut steps_left, mut may_be_enough) = (STEP_BUDGET, usize::MAX);
        for changes in fewest..=most {
            let is_free = changes <= ALWAYS_FOUND;
            let mut round =
                Round::new(Any, &self.houses, if is_free { usize::MAX } else { steps_left });
            match round.run(changes) {
                End::Repaired => return Some(round.houses.grid()),
                End::OutOfSteps => return None,
                End::NoRepair if is_free => continue,
                End::NoRepair => steps_left -= round.steps,
            }
            // If the next rounds would use up the budget, it is enough to know that they fail.
            let last = rounds_to_spend(steps_left, &round).map(|rounds| changes + rounds);
            if let Some(last) = last.filter(|&last| last < may_be_enough) {
                if self.is_beyond_repair(last) {
                    return None;
                }
                may_be_enough = last;
            }
        }
        None
    }

    /// Whether it can be shown quickly that this many changes are too few.
    fn is_beyond_repair(&self, changes: usize) -> bool {
        let choice = Possible(candidates(self.givens));
        Round::new(choice, &self.houses, STEP_BUDGET).run(changes) == End::NoRepair
    }
}

/// How many more rounds are sure to take these steps, unless one finds a repair. Each takes all the
/// steps of the one before again.
fn rounds_to_spend(steps: usize, latest: &Round<Any>) -> Option<usize> {
    let (mut each, mut spent) = (latest.steps, 0);
    (1..=ROUNDS_AHEAD).find(|rounds| {
        each += latest.foreseen.get(rounds - 1).unwrap_or(&0);
        spent += each;
        spent >= steps
    })
}
