//! A circle's numbers are among the four cells round it.

use super::kit::{Built, Demand, Form, Setting, Unfit, Variant, pen};
use crate::messages::{Message, Value, say};
use crate::sudoku::figure::Tint;
use crate::sudoku::{Candidates, ClueKind, Freedom, Terms};
use crate::text::joined;

pub(crate) static QUAD: Variant = Variant {
    key: "quads",
    reported_as: Some(ClueKind(&"QUAD")),
    noun: say!(clue_quad),
    form: Form::Square,
    numbers: 1..=4,
    instruction: say!(rule_quads),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let (digits, (x, y)) = (setting.digits(terms)?, pen::middle(&terms.cells));
    let top = if digits.len() > 2 { y - 4 } else { y };
    let size = if setting.shape.side() > 9 { 6 } else { 9 };
    let lines = digits
        .chunks(2)
        .zip([top, y + 5])
        .map(|(two, y)| pen::text((x, y), size, joined(two, " ")));
    let figures = Vec::from_iter(pen::badge((x, y), 23, Tint::Paper).into_iter().chain(lines));
    Ok(Built::one(&terms.cells, Among(digits), figures))
}

/// A number that is listed twice must be there twice.
#[derive(Debug)]
struct Among(Vec<u8>);

fn times(numbers: &[u8], number: u8) -> usize {
    numbers.iter().filter(|&&it| it == number).count()
}

impl Demand for Among {
    fn holds(&self, numbers: &[u8]) -> bool {
        self.0.iter().all(|&it| times(numbers, it) >= times(&self.0, it))
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let cells = &mut *candidates.cells;
        // Each listed number, with how often it has been listed so far.
        let demands =
            self.0.iter().enumerate().map(|(at, &it)| (1u64 << it, times(&self.0[..=at], it)));
        for (number, needed) in demands.clone() {
            let places = cells.iter().filter(|&&cell| cell & number != 0).count();
            if places < needed {
                return false;
            }
            if places == needed {
                for cell in cells.iter_mut().filter(|cell| **cell & number != 0) {
                    *cell = number;
                }
            }
        }
        let (mut lacking, mut count) = (0, 0);
        for (number, needed) in demands {
            if cells.iter().filter(|&&cell| cell == number).count() < needed {
                lacking |= number;
                count += 1;
            }
        }
        let is_of_use = |cell: u64| !cell.is_power_of_two() && cell & lacking != 0;
        let room = cells.iter().filter(|&&cell| is_of_use(cell)).count();
        if room == count {
            for cell in cells.iter_mut().filter(|cell| is_of_use(**cell)) {
                *cell &= lacking;
            }
        }
        candidates.steps += 8 * self.0.len();
        room >= count
    }

    fn wanted(&self) -> Message {
        say!(want_quad { numbers: Value::all(&self.0) })
    }
}
