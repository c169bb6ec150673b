//! Cells that may not repeat a number.

use super::Demand;
use crate::messages::{Message, say};
use crate::sudoku::{BLANK, Candidates};

/// With what it wants.
#[derive(Debug)]
pub(crate) struct Unlike(pub Message);

impl Demand for Unlike {
    fn holds(&self, numbers: &[u8]) -> bool {
        numbers.iter().fold(0u64, |seen, number| seen | 1 << number).count_ones() as usize
            == numbers.len()
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        candidates.narrow_to_distinct()
    }

    fn wanted(&self) -> Message {
        self.0.clone()
    }

    fn found(&self, numbers: &[u8]) -> Message {
        let repeated = self.culprits(numbers).first().map_or(0, |&at| numbers[at]);
        if numbers.len() == 2 {
            say!(found_both { repeated })
        } else {
            say!(found_repeat { repeated })
        }
    }

    fn culprits(&self, numbers: &[u8]) -> Vec<usize> {
        let repeats = |&at: &usize| {
            numbers.iter().filter(|&&it| it == numbers[at] && it != BLANK).count() > 1
        };
        (0..numbers.len()).filter(repeats).collect()
    }

    fn has_a_clash(&self, numbers: &[u8]) -> bool {
        !self.culprits(numbers).is_empty()
    }

    fn is_a_group(&self) -> bool {
        true
    }
}
