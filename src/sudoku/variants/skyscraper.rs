//! Numbers are heights, and the clue counts those that no nearer one hides.

use super::kit::{Built, Demand, Form, Setting, Unfit, Variant, pen};
use crate::messages::{Message, say};
use crate::sudoku::candidates::numbers_from;
use crate::sudoku::{Candidates, ClueKind, Freedom, Terms};

pub(crate) static SKYSCRAPER: Variant = Variant {
    key: "skyscrapers",
    reported_as: Some(ClueKind(&"SKYSCRAPER")),
    noun: say!(clue_skyscraper),
    form: Form::Across,
    numbers: 1..=1,
    instruction: say!(rule_skyscrapers),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let count = setting.digits(terms)?[0];
    let figures = pen::beside(&terms.cells, setting.shape, count.into(), "SKY");
    Ok(Built::one(&terms.cells, Visible(count.into()), figures))
}

#[derive(Debug)]
struct Visible(usize);

fn visible(numbers: &[u8]) -> impl Iterator<Item = usize> {
    (0..numbers.len()).filter(|&at| numbers[..at].iter().all(|&nearer| nearer < numbers[at]))
}

/// The heights from the lowest of these and `gap` more, upwards.
fn above(heights: u64, gap: i64) -> u64 {
    numbers_from(i64::from(heights.trailing_zeros()) + gap, 62)
}

/// The heights up to `gap` less than the tallest of these.
fn below(heights: u64, gap: i64) -> u64 {
    heights.checked_ilog2().map_or(0, |tallest| numbers_from(0, i64::from(tallest) - gap))
}

impl Demand for Visible {
    fn holds(&self, numbers: &[u8]) -> bool {
        visible(numbers).count() == self.0
    }

    fn narrow(&self, Candidates { cells, side, steps, lines_hold }: &mut Candidates) -> bool {
        // For so many cells and so many of them visible, what the tallest may be.
        let (width, gap) = (self.0 + 1, i64::from(*lines_hold));
        let mut tallest = vec![0; (*side + 1) * width];
        tallest[0] = 1;
        for (at, seen) in (0..*side).flat_map(|at| (1..width).map(move |seen| (at, seen))) {
            let (fewer, same) = (tallest[at * width + seen - 1], tallest[at * width + seen]);
            let least = if *lines_hold { 1 << (at + 1) } else { 1 };
            tallest[(at + 1) * width + seen] =
                (cells[at] & above(fewer, 1) | same & above(cells[at], gap)) & above(least, 0);
        }
        // Back again, keeping what leads to the right count.
        let mut leading = vec![0; width];
        leading[self.0] = tallest[*side * width + self.0];
        for at in (0..*side).rev() {
            let mut possible = 0;
            for seen in 1..width {
                let (fewer, same) = (tallest[at * width + seen - 1], tallest[at * width + seen]);
                let showing = leading[seen] & cells[at] & above(fewer, 1);
                leading[seen] &= same & above(cells[at], gap);
                leading[seen - 1] |= fewer & below(showing, 1);
                possible |= showing | cells[at] & below(leading[seen], gap);
            }
            cells[at] = possible;
        }
        *steps += 4 * *side * width;
        !cells.contains(&0)
    }

    fn wanted(&self) -> Message {
        say!(want_skyscrapers { count: self.0 })
    }

    fn found(&self, numbers: &[u8]) -> Message {
        say!(found_skyscrapers { count: visible(numbers).count() })
    }

    fn culprits(&self, numbers: &[u8]) -> Vec<usize> {
        visible(numbers).collect()
    }
}
