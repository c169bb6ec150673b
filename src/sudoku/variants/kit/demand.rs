//! What a clue asks of the numbers in its cells.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use crate::messages::{Message, Value, say};
use crate::sudoku::candidates::span;
use crate::sudoku::{Candidates, ones};

/// Numbers and candidates come in the order of the clue's cells.
pub(crate) trait Demand: Debug + Send + Sync + RefUnwindSafe {
    /// The rule itself. The numbers are all there, and in range.
    fn holds(&self, numbers: &[u8]) -> bool;

    /// As [`Rule::narrow`](crate::sudoku::rules::Rule::narrow). It also judges a clue with blanks, so it
    /// must be exact where each cell has one candidate or all.
    fn narrow(&self, candidates: &mut Candidates) -> bool;

    /// Such as `must rise from its bulb`.
    fn wanted(&self) -> Message;

    /// What follows "but", for numbers on which it does not hold.
    fn found(&self, numbers: &[u8]) -> Message {
        say!(found_numbers { numbers: Value::all(numbers) })
    }

    /// The positions to blame for those. With none, all are.
    fn culprits(&self, _numbers: &[u8]) -> Vec<usize> {
        Vec::new()
    }

    /// Whether those two can speak of numbers with blanks, since the others already clash.
    fn has_a_clash(&self, _numbers: &[u8]) -> bool {
        false
    }

    /// What follows from it. The solver makes more of these, as it knows which cells differ.
    fn equations(&self) -> Vec<Equation> {
        Vec::new()
    }

    /// Whether all that it asks is that no number repeats.
    fn is_a_group(&self) -> bool {
        false
    }
}

/// The numbers at some positions, each times its weight, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Equation {
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
}

impl Equation {
    pub(crate) fn sum(count: usize, total: u32) -> Equation {
        Equation { terms: (0..count).map(|at| (at, 1)).collect(), total: total.into() }
    }

    /// Keeps the candidates that are neither too small nor too large, whatever the others become.
    pub(crate) fn narrow(&self, candidates: &mut Candidates) -> bool {
        let cells = &mut *candidates.cells;
        let spans = self.terms.iter().map(|&(at, weight)| span(cells[at], weight));
        let (least, most) = spans.fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
        candidates.steps += self.terms.len();
        for &(at, weight) in &self.terms {
            let (low, high) = span(cells[at], weight);
            let allowed = self.total - (most - high)..=self.total - (least - low);
            if !allowed.contains(&low) || !allowed.contains(&high) {
                let fitting = ones(cells[at]).filter(|&it| allowed.contains(&(weight * it as i64)));
                cells[at] = fitting.map(|number| 1 << number).sum();
            }
        }
        !cells.contains(&0)
    }
}

pub(in crate::sudoku::variants) fn total(numbers: &[u8]) -> u32 {
    numbers.iter().map(|&number| u32::from(number)).sum()
}
