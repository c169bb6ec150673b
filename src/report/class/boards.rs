//! The grids of the teacher's page: a heat map for each puzzle that the whole class had, and the
//! lines behind each answer.

use std::collections::HashMap;

use crate::grade::Assignment;
use crate::grade::model::{Counted, Part};
use crate::report::html::{Board, Heat};
use crate::sudoku::{Puzzle, Statement};

pub(super) struct Boards<'a> {
    assignment: &'a Assignment,
    heats: Vec<Heat>,
    /// For students' own puzzles whose rules lie otherwise.
    turned: Vec<Board>,
    numbers: HashMap<(usize, Vec<Statement>), usize>,
}

impl<'a> Boards<'a> {
    pub(super) fn new(assignment: &'a Assignment) -> Boards<'a> {
        let count = assignment.puzzles.len();
        let numbers = (0..count).map(|it| ((it, first_of(assignment, it).0.statements()), it));
        let (heats, numbers) = (vec![Heat::default(); count], numbers.collect());
        Boards { assignment, heats, turned: Vec::new(), numbers }
    }

    pub(super) fn count(&mut self, puzzle: usize, answer: &Counted) {
        self.heats[puzzle].add(&answer.explanation, answer.fix.changes());
    }

    /// The board to draw an answer on.
    pub(super) fn number_for(&mut self, puzzle: usize, part: &Part) -> usize {
        let (assignment, next) = (self.assignment, self.heats.len() + self.turned.len());
        let Some(derived) = assignment.derived(puzzle, part.dealt) else { return puzzle };
        *self.numbers.entry((puzzle, derived.puzzle.statements())).or_insert_with(|| {
            let (title, heat) = (assignment.title(puzzle), Heat::default());
            let board = Board::new(title, &derived.puzzle, &heat, assignment.audience);
            self.turned.push(board.without_heat_map());
            next
        })
    }

    pub(super) fn finish(self) -> Vec<Board> {
        let assignment = self.assignment;
        let boards = self.heats.iter().enumerate().map(|(index, heat)| {
            let (puzzle, is_everyones) = first_of(assignment, index);
            let board =
                |heat| Board::new(assignment.title(index), puzzle, heat, assignment.audience);
            if is_everyones && !assignment.is_a_list {
                board(heat)
            } else {
                board(&Heat::default()).without_heat_map()
            }
        });
        boards.chain(self.turned).collect()
    }
}

/// A puzzle's first version, and whether it is the only one.
fn first_of(assignment: &Assignment, puzzle: usize) -> (&Puzzle, bool) {
    match assignment.homework.as_ref().map(|it| &it.tasks[puzzle].derived_puzzles) {
        Some(derived_puzzles) => (&derived_puzzles[0].puzzle, derived_puzzles.len() == 1),
        None => (assignment.puzzles[puzzle].puzzle(), true),
    }
}
