//! The next number that a person could find, and how.

use super::singles::{self, Single};
use super::technique::{Marks, Strike};
use super::{Board, Level, Map, Technique};
use crate::sudoku::{BLANK, Change, Grid, Place, Solutions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The moves that rule numbers out come first, and the last fills the cell.
    Next(Change, Vec<Move>),
    /// No technique helps. This is from the solution, for a cell that has few numbers left.
    Trial(Change),
    /// No technique helps, and there may be more than one solution.
    NothingForced,
    /// No solution has the numbers that are filled in.
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub technique: Technique,
    pub place: Option<Place>,
    /// Whether the puzzle's blocks are regions rather than boxes.
    pub is_in_a_jigsaw: bool,
}

impl Map {
    /// For an unfinished grid that breaks no rule. The solutions are those that keep its numbers.
    pub(crate) fn hint(&self, grid: &Grid, givens: &Grid, solutions: &Solutions) -> Hint {
        if *solutions == Solutions::None {
            return Hint::Mistake;
        }
        let change = |(cell, number): Single| Change { cell: self.shape.cell_at(cell), number };
        let (mut board, mut strikes) = (Board::new(self, &givens.or(grid)), Vec::new());
        let left_out = grid.values().iter().position(|&number| number == BLANK);
        if let Some(cell) = left_out.filter(|_| board.is_full()) {
            let copying = self.move_by(Technique::Given, None);
            return Hint::Next(change((cell, givens.values()[cell])), vec![copying]);
        }
        loop {
            if let Some((single, last, premises)) = easiest_single(&board) {
                return Hint::Next(change(single), moves_behind(last, premises, strikes));
            }
            let Some(found) = board.easiest_strike(Level::Hard) else { break };
            board.apply(&found.1);
            strikes.push(found);
        }
        let open = (0..self.shape.area()).filter(|&cell| !board.is_filled(cell));
        let narrowest = open.min_by_key(|&cell| board.marks[cell].count_ones());
        let trial =
            narrowest.zip(solutions.only()).map(|(cell, it)| change((cell, it.values()[cell])));
        trial.map_or(Hint::NothingForced, Hint::Trial)
    }

    fn move_by(&self, technique: Technique, place: Option<Place>) -> Move {
        Move { technique, place, is_in_a_jigsaw: self.is_jigsaw }
    }
}

/// With what had to be ruled out for it.
fn easiest_single(board: &Board) -> Option<(Single, Move, Vec<Marks>)> {
    let hidden = board.map.houses.iter().find_map(|house| {
        let (cell, number) = singles::hidden(board, house)?;
        let found = board.map.move_by(Technique::HiddenSingle, Some(house.place));
        Some(((cell, number), found, house.cells.iter().map(|&it| (it, 1 << number)).collect()))
    });
    hidden.or_else(|| {
        let (cell, number) = (0..board.marks.len()).find_map(|cell| singles::naked(board, cell))?;
        let found = board.map.move_by(Technique::NakedSingle, None);
        Some(((cell, number), found, vec![(cell, u64::MAX)]))
    })
}

/// Leaves out the strikes that the last move does not rest on.
fn moves_behind(
    last: Move,
    mut needed: Vec<Marks>,
    strikes: Vec<(Technique, Strike)>,
) -> Vec<Move> {
    let mut moves = vec![last];
    for (technique, Strike { place, struck, premises }) in strikes.into_iter().rev() {
        let is_needed = |&(cell, numbers): &Marks| {
            needed.iter().any(|&(other, wanted)| other == cell && wanted & numbers != 0)
        };
        if struck.iter().any(is_needed) {
            needed.extend(premises);
            moves.retain(|&later| later != Move { technique, place, ..last });
            moves.push(Move { technique, place, ..last });
        }
    }
    moves.reverse();
    moves
}
