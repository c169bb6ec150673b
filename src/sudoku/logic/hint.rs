//! The next number that a person could find, and how.

use std::collections::{BTreeMap, BTreeSet};

use super::singles::{self, Single};
use super::technique::{Marks, Strike};
use super::{Board, Level, Map, Technique};
use crate::sudoku::{BLANK, Cell, Change, Grid, Place, Solutions};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub technique: Technique,
    pub place: Option<Place>,
    /// Whether the puzzle's blocks are regions rather than boxes.
    pub is_in_a_jigsaw: bool,
    /// The cells to look at, and as bits, their numbers that take part.
    pub cells: Vec<Cell>,
    pub numbers: u64,
    /// What it rules out, as far as later moves rest on that.
    pub struck: Vec<(Cell, u64)>,
}

impl Map {
    /// For an unfinished grid that breaks no rule. The solutions are those that keep its numbers.
    pub(crate) fn hint(&self, grid: &Grid, givens: &Grid, solutions: &Solutions) -> Hint {
        if *solutions == Solutions::None {
            return Hint::Mistake;
        }
        let change = |(cell, number): Single| Change { cell: self.shape.cell_at(cell), number };
        let mut board = Board::new(self, &givens.or(grid));
        let left_out = grid.values().iter().position(|&number| number == BLANK);
        if let Some(cell) = left_out.filter(|_| board.is_full()) {
            let copying = self.move_by(Technique::Given, None, &[]);
            return Hint::Next(change((cell, givens.values()[cell])), vec![copying]);
        }
        if let Some((single, moves)) = next_single(&mut board) {
            return Hint::Next(change(single), moves);
        }
        let open = (0..self.shape.area()).filter(|&cell| !board.is_filled(cell));
        let narrowest = open.min_by_key(|&cell| board.marks[cell].count_ones());
        let trial =
            narrowest.zip(solutions.only()).map(|(cell, it)| change((cell, it.values()[cell])));
        trial.map_or(Hint::NothingForced, Hint::Trial)
    }

    /// Solves as a person would, as far as the first cell in which the answer has another number.
    /// Returns the hardest technique that this cell needs.
    pub(crate) fn stumbling_block(&self, answer: &Grid, givens: &Grid) -> Option<Technique> {
        let mut board = Board::new(self, givens);
        while !board.is_full() {
            let Some(((cell, number), moves)) = next_single(&mut board) else {
                return Some(Technique::Trial);
            };
            if ![BLANK, number].contains(&answer.values()[cell]) {
                return moves.iter().map(|it| it.technique).max();
            }
            board.fill(cell, number);
        }
        None
    }

    fn move_by(&self, technique: Technique, place: Option<Place>, pattern: &[Marks]) -> Move {
        let cells = BTreeSet::from_iter(pattern.iter().map(|&(cell, _)| self.shape.cell_at(cell)));
        Move {
            technique,
            place,
            is_in_a_jigsaw: self.is_jigsaw,
            cells: cells.into_iter().collect(),
            numbers: pattern.iter().fold(0, |all, (_, numbers)| all | numbers),
            struck: Vec::new(),
        }
    }
}

/// Rules numbers out until a cell can be filled.
fn next_single(board: &mut Board) -> Option<(Single, Vec<Move>)> {
    let mut strikes = Vec::new();
    loop {
        if let Some((single, last, premises)) = easiest_single(board) {
            return Some((single, moves_behind(board.map, last, premises, strikes)));
        }
        let found = board.easiest_strike(Level::Hard)?;
        board.apply(&found.1);
        strikes.push(found);
    }
}

/// With what had to be ruled out for it.
fn easiest_single(board: &Board) -> Option<(Single, Move, Vec<Marks>)> {
    let hidden = board.map.houses.iter().find_map(|house| {
        let (cell, number) = singles::hidden(board, house)?;
        let premises = Vec::from_iter(house.cells.iter().map(|&it| (it, 1 << number)));
        let found = board.map.move_by(Technique::HiddenSingle, Some(house.place), &premises);
        Some(((cell, number), found, premises))
    });
    hidden.or_else(|| {
        let (cell, number) = (0..board.marks.len()).find_map(|cell| singles::naked(board, cell))?;
        let found = board.map.move_by(Technique::NakedSingle, None, &[(cell, 1 << number)]);
        Some(((cell, number), found, vec![(cell, u64::MAX)]))
    })
}

/// Leaves out the strikes that the last move does not rest on.
fn moves_behind(
    map: &Map,
    last: Move,
    mut needed: Vec<Marks>,
    strikes: Vec<(Technique, Strike)>,
) -> Vec<Move> {
    let mut moves = vec![last];
    for (technique, Strike { place, pattern, struck, premises }) in strikes.into_iter().rev() {
        let mut of_use = BTreeMap::<Cell, u64>::new();
        for (cell, numbers) in struck {
            let wanted = needed.iter().filter(|it| it.0 == cell).fold(0, |all, it| all | it.1);
            if wanted & numbers != 0 {
                *of_use.entry(map.shape.cell_at(cell)).or_default() |= wanted & numbers;
            }
        }
        if !of_use.is_empty() {
            needed.extend(premises);
            let struck = of_use.into_iter().collect();
            moves.push(Move { struck, ..map.move_by(technique, place, &pattern) });
        }
    }
    moves.reverse();
    moves
}
