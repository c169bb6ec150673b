//! The numbers on a line lie between those in its two circles.

use super::kit::{Built, Demand, Form, Setting, Unfit, Variant, pen};
use crate::messages::{Message, say};
use crate::sudoku::candidates::numbers_from;
use crate::sudoku::figure::Tint;
use crate::sudoku::{Candidates, ClueKind, Freedom, Terms, ones};

pub(crate) static BETWEEN: Variant = Variant {
    key: "between_lines",
    reported_as: Some(ClueKind(&"BETWEEN")),
    noun: say!(clue_between),
    form: Form::Line,
    numbers: 0..=0,
    instruction: say!(rule_between_lines),
    freedom: Freedom::TurnKeepingSums,
    build,
};

fn build(terms: &Terms, _: &Setting) -> Result<Built, Unfit> {
    let cells = &terms.cells;
    let ends = [pen::ring(&cells[..1]), pen::ring(&cells[cells.len() - 1..])];
    Ok(Built::one(
        cells,
        Between,
        ends.into_iter().flatten().chain([pen::line(cells, 4, Tint::Grey)]),
    ))
}

#[derive(Debug)]
struct Between;

fn between(a: usize, b: usize) -> u64 {
    numbers_from(a.min(b) as i64 + 1, a.max(b) as i64 - 1)
}

fn strays(numbers: &[u8]) -> impl Iterator<Item = usize> {
    let (a, b) = (numbers[0], numbers[numbers.len() - 1]);
    (1..numbers.len() - 1).filter(move |&at| numbers[at] <= a.min(b) || numbers[at] >= a.max(b))
}

impl Demand for Between {
    fn holds(&self, numbers: &[u8]) -> bool {
        strays(numbers).next().is_none()
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let [first, inner @ .., last] = candidates.cells else { return true };
        let (mut firsts, mut lasts, mut possible) = (0, 0, 0);
        for (a, b) in ones(*first).flat_map(|a| ones(*last).map(move |b| (a, b))) {
            candidates.steps += 1;
            if inner.iter().all(|cell| cell & between(a, b) != 0) {
                (firsts, lasts, possible) =
                    (firsts | 1 << a, lasts | 1 << b, possible | between(a, b));
            }
        }
        (*first, *last) = (firsts, lasts);
        for cell in inner {
            *cell &= possible;
        }
        firsts != 0
    }

    fn wanted(&self) -> Message {
        say!(want_between)
    }

    fn found(&self, numbers: &[u8]) -> Message {
        let stray = numbers[strays(numbers).next().unwrap_or(0)];
        say!(found_stray { stray, first: numbers[0], last: numbers[numbers.len() - 1] })
    }

    fn culprits(&self, numbers: &[u8]) -> Vec<usize> {
        strays(numbers).chain([0, numbers.len() - 1]).collect()
    }
}
