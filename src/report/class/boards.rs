//! The grids of the teacher's page: a heat map for each puzzle, and the lines behind each answer.

use std::collections::HashMap;

use crate::grade::Assignment;
use crate::grade::model::{Counted, Part};
use crate::report::html::{Board, Heat};
use crate::sudoku::{Change, Statement};

pub(super) struct Boards<'a> {
    assignment: &'a Assignment,
    heats: Vec<Heat>,
    /// For students' own puzzles whose rules lie otherwise than their master's.
    turned: Vec<Board>,
    numbers: HashMap<(usize, Vec<Statement>), usize>,
}

impl<'a> Boards<'a> {
    pub(super) fn new(assignment: &'a Assignment) -> Boards<'a> {
        let heats = vec![Heat::default(); assignment.puzzles.len()];
        let masters = assignment.puzzles.iter().enumerate();
        let numbers =
            masters.map(|(index, set)| ((index, set.puzzle().statements()), index)).collect();
        Boards { assignment, heats, turned: Vec::new(), numbers }
    }

    /// A mistake in a student's own puzzle counts where it would be in the master.
    pub(super) fn count(&mut self, puzzle: usize, part: &Part, answer: &Counted) {
        let (Some(guise), Some(changes)) =
            (self.assignment.guise(puzzle, part.dealt), answer.fix.changes())
        else {
            return self.heats[puzzle].add(&answer.explanation, answer.fix.changes());
        };
        let back = guise.symmetry.inverse();
        for &Change { cell, number } in changes {
            let change = Change { cell: back.cell(cell), number: back.number(number) };
            self.heats[puzzle].add_mistake(change, back.number(answer.grid()[cell]));
        }
    }

    /// The board to draw an answer on.
    pub(super) fn number_for(&mut self, puzzle: usize, part: &Part) -> usize {
        let Some(guise) = self.assignment.guise(puzzle, part.dealt) else { return puzzle };
        let (title, next) = (self.title(puzzle), self.heats.len() + self.turned.len());
        *self.numbers.entry((puzzle, guise.puzzle.statements())).or_insert_with(|| {
            let board = Board::new(title, &guise.puzzle, &Heat::default(), self.assignment.wording);
            self.turned.push(board.without_heat_map());
            next
        })
    }

    pub(super) fn finish(self) -> Vec<Board> {
        let masters = self.assignment.puzzles.iter().zip(&self.heats).enumerate();
        let masters = masters.map(|(index, (set, heat))| {
            let board = Board::new(self.title(index), set.puzzle(), heat, self.assignment.wording);
            if self.assignment.homework.is_some() {
                board.of_master(set.puzzle().givens())
            } else if self.assignment.is_a_list {
                board.without_heat_map()
            } else {
                board
            }
        });
        Vec::from_iter(masters).into_iter().chain(self.turned).collect()
    }

    fn title(&self, puzzle: usize) -> &'a str {
        self.assignment.name_among_several(puzzle).unwrap_or_default()
    }
}
