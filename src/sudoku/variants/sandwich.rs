//! The numbers between the 1 and the largest of a row or column add up to its clue.

use std::ops::RangeInclusive;

use super::kit::{Built, Demand, Form, Setting, Unfit, Variant, pen, total};
use crate::messages::{Message, say};
use crate::sudoku::distinct_sum::narrow_to_sum;
use crate::sudoku::{Candidates, ClueKind, Freedom, MAX_SIDE, Terms};

pub(crate) static SANDWICH: Variant = Variant {
    key: "sandwiches",
    reported_as: Some(ClueKind(&"SANDWICH")),
    noun: say!(clue_sandwich),
    form: Form::Across,
    numbers: 1..=1,
    instruction: say!(rule_sandwiches),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let sum = terms.numbers[0];
    let sandwich = Sandwich { sum, largest: setting.shape.side() as u8 };
    Ok(Built::one(&terms.cells, sandwich, pen::beside(&terms.cells, setting.shape, sum, "SAND")))
}

#[derive(Debug)]
struct Sandwich {
    sum: u32,
    largest: u8,
}

impl Sandwich {
    /// From crust to crust. Where a wrong row has one twice, the first counts.
    fn span(&self, numbers: &[u8]) -> Option<RangeInclusive<usize>> {
        let [a, b] = [1, self.largest].map(|crust| numbers.iter().position(|&it| it == crust));
        Some(a?.min(b?)..=a?.max(b?))
    }

    fn filling(&self, numbers: &[u8]) -> Option<u32> {
        Some(total(&numbers[self.span(numbers)?]) - 1 - u32::from(self.largest))
    }
}

impl Demand for Sandwich {
    fn holds(&self, numbers: &[u8]) -> bool {
        self.filling(numbers) == Some(self.sum)
    }

    /// It tries each pair of places for the crusts. No open cell may become a second crust.
    fn narrow(&self, Candidates { cells, side, steps, lines_hold }: &mut Candidates) -> bool {
        let (crusts, mut possible) = ([1 << 1, 1 << self.largest], [0; MAX_SIDE]);
        let places = |crust: u64| match cells.iter().position(|&cell| cell == crust) {
            Some(first) => vec![first],
            None => Vec::from_iter((0..*side).filter(|&at| cells[at] & crust != 0)),
        };
        let (smalls, larges) = (places(crusts[0]), places(crusts[1]));
        for (a, b) in
            smalls.iter().flat_map(|&a| larges.iter().map(move |&b| (a, b))).filter(|(a, b)| a != b)
        {
            let mut tried = [0; MAX_SIDE];
            for (at, cell) in tried[..*side].iter_mut().enumerate() {
                let barred = |place: usize, crust| {
                    if at < place || *lines_hold || !cells[at].is_power_of_two() {
                        crust
                    } else {
                        0
                    }
                };
                *cell = cells[at] & !barred(a, crusts[0]) & !barred(b, crusts[1]);
            }
            [tried[a], tried[b]] = crusts;
            *steps += 3 * *side;
            let is_open = !tried[..*side].contains(&0);
            if is_open
                && narrow_to_sum(&mut tried[a.min(b) + 1..a.max(b)], self.sum, *side, *lines_hold)
            {
                for (all, cell) in possible.iter_mut().zip(tried) {
                    *all |= cell;
                }
            }
        }
        cells.copy_from_slice(&possible[..*side]);
        possible[0] != 0
    }

    fn wanted(&self) -> Message {
        say!(want_sandwich { sum: self.sum, largest: self.largest })
    }

    fn found(&self, numbers: &[u8]) -> Message {
        self.filling(numbers).map_or(say!(found_no_crust), |sum| say!(found_filling { sum }))
    }

    fn culprits(&self, numbers: &[u8]) -> Vec<usize> {
        self.span(numbers).into_iter().flatten().collect()
    }
}
