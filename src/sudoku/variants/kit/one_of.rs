//! A cell that may hold only some numbers.

use super::Demand;
use crate::messages::{Message, say};
use crate::sudoku::Candidates;

#[derive(Debug)]
pub(crate) struct OneOf {
    /// Bit `n` stands for the number `n`.
    pub numbers: u64,
    pub wanted: Message,
}

impl Demand for OneOf {
    fn holds(&self, numbers: &[u8]) -> bool {
        self.numbers >> numbers[0] & 1 == 1
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        candidates.cells[0] &= self.numbers;
        candidates.cells[0] != 0
    }

    fn wanted(&self) -> Message {
        self.wanted.clone()
    }

    fn found(&self, numbers: &[u8]) -> Message {
        say!(found_number { number: numbers[0] })
    }
}
