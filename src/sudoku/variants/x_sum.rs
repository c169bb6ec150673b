//! The nearest number says how many, itself included, add up to the clue.

use super::kit::{Built, Demand, Form, Setting, Unfit, Variant, pen, total};
use crate::messages::{Message, say};
use crate::sudoku::distinct_sum::narrow_to_sum;
use crate::sudoku::{Candidates, ClueKind, Freedom, MAX_SIDE, Terms, ones};

pub(crate) static X_SUM: Variant = Variant {
    key: "x_sums",
    reported_as: Some(ClueKind(&"XSUM")),
    noun: say!(clue_xsum),
    form: Form::Across,
    numbers: 1..=1,
    instruction: say!(rule_x_sums),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let sum = terms.numbers[0];
    Ok(Built::one(&terms.cells, XSum(sum), pen::beside(&terms.cells, setting.shape, sum, "XSUM")))
}

#[derive(Debug)]
struct XSum(u32);

fn counted(numbers: &[u8]) -> &[u8] {
    &numbers[..numbers[0].into()]
}

impl Demand for XSum {
    fn holds(&self, numbers: &[u8]) -> bool {
        total(counted(numbers)) == self.0
    }

    fn narrow(&self, Candidates { cells, side, steps, lines_hold }: &mut Candidates) -> bool {
        let mut possible = [0; MAX_SIDE];
        for count in ones(cells[0]) {
            let mut tried = [0; MAX_SIDE];
            tried[..*side].copy_from_slice(cells);
            tried[0] = 1 << count;
            *steps += 3 * *side;
            if narrow_to_sum(&mut tried[..count], self.0, *side, *lines_hold) {
                for (all, cell) in possible.iter_mut().zip(tried) {
                    *all |= cell;
                }
            }
        }
        cells.copy_from_slice(&possible[..*side]);
        possible[0] != 0
    }

    fn wanted(&self) -> Message {
        say!(want_x_sum { sum: self.0 })
    }

    fn found(&self, numbers: &[u8]) -> Message {
        say!(found_x_sum { first: numbers[0], sum: total(counted(numbers)) })
    }

    fn culprits(&self, numbers: &[u8]) -> Vec<usize> {
        (0..counted(numbers).len()).collect()
    }
}
