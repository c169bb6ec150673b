//! An answer keeps each number that the puzzle gave.

use super::Rule;
use crate::messages::Message;
use crate::sudoku::{BLANK, Candidates, Cell, Figure, Grid, Place, Reason, Statement};

/// A puzzle holds its givens as a grid, since each line of a file may bring its own. These are
/// made from that grid as they are needed.
#[derive(Debug, PartialEq)]
pub(crate) struct Given {
    cell: Cell,
    number: u8,
}

impl Given {
    /// No grid breaks the given of a blank cell.
    pub(crate) fn at(cell: Cell, givens: &Grid) -> Given {
        Given { cell, number: givens[cell] }
    }

    pub(crate) fn all(givens: &Grid) -> impl Iterator<Item = Given> {
        let cells = givens.shape().cells().zip(givens.values());
        cells.filter(|&(_, &number)| number != BLANK).map(|(cell, &number)| Given { cell, number })
    }

    /// Those of [`Given::all`] that the grid breaks, without making the others.
    pub(crate) fn broken_by<'a>(grid: &'a Grid, givens: &'a Grid) -> impl Iterator<Item = Given> {
        let pairs = givens.values().iter().zip(grid.values());
        let differs = |(&given, &written): (&u8, &u8)| is_changed(given, written);
        // Most grids break none, and a look that never stops early takes many cells at once.
        let breaks_any = pairs.clone().fold(false, |any, pair| any | differs(pair));
        (pairs.enumerate().take(if breaks_any { usize::MAX } else { 0 }))
            .filter(move |&(_, pair)| differs(pair))
            .map(|(index, (&number, _))| Given { cell: grid.shape().cell_at(index), number })
    }
}

fn is_changed(given: u8, written: u8) -> bool {
    // `&` rather than `&&`: where the givens stand is too random for a branch to predict.
    (given != BLANK) & (written != BLANK) & (written != given)
}

impl Rule for Given {
    fn place(&self) -> Place {
        Place::Given(self.cell)
    }

    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn is_broken(&self, grid: &Grid) -> bool {
        is_changed(self.number, grid[self.cell])
    }

    fn reason(&self, grid: &Grid) -> Reason {
        Reason::Given { cell: self.cell, number: self.number, found: grid[self.cell] }
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        candidates.cells[0] &= 1u64.checked_shl(self.number.into()).unwrap_or(0);
        candidates.cells[0] != 0
    }

    fn instruction(&self) -> Option<Message> {
        None
    }

    fn statement(&self) -> Option<Statement> {
        None
    }

    /// An answer's own number may stand there.
    fn draw(&self) -> Vec<Figure> {
        Vec::new()
    }
}
