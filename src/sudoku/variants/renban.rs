//! A renban holds a run of numbers, in any order.

use super::kit::{Built, Demand, Form, Setting, Unfit, Variant, pen};
use crate::messages::{Message, say};
use crate::sudoku::candidates::{numbers_up_to, place_required, strike_placed};
use crate::sudoku::figure::Tint;
use crate::sudoku::sums::narrow_by_sets;
use crate::sudoku::{Candidates, ClueKind, Freedom, Terms};

pub(crate) static RENBAN: Variant = Variant {
    key: "renbans",
    reported_as: Some(ClueKind(&"RENBAN")),
    noun: say!(clue_renban),
    form: Form::Line,
    numbers: 0..=0,
    instruction: say!(rule_renbans),
    freedom: Freedom::TurnKeepingSums,
    build,
};

fn build(terms: &Terms, _: &Setting) -> Result<Built, Unfit> {
    // A line that closes or doubles back passes a cell twice.
    let mut seen = std::collections::HashSet::new();
    let cells = Vec::from_iter(terms.cells.iter().copied().filter(|&cell| seen.insert(cell)));
    Ok(Built::one(
        &cells,
        Run,
        [pen::line(&terms.cells, 15, Tint::Purple), pen::tag(cells[0], "R")],
    ))
}

#[derive(Debug)]
struct Run;

impl Demand for Run {
    fn holds(&self, numbers: &[u8]) -> bool {
        let seen = numbers.iter().fold(0u64, |seen, number| seen | 1 << number);
        (seen >> seen.trailing_zeros()).trailing_ones() as usize == numbers.len()
    }

    fn narrow(&self, Candidates { cells, side, steps, .. }: &mut Candidates) -> bool {
        if cells.len() > *side || !strike_placed(cells) {
            return false;
        }
        let lowest = numbers_up_to(cells.len());
        let runs = (0..=*side - cells.len()).map(|start| lowest << start);
        let required = narrow_by_sets(cells, runs);
        *steps += *side;
        place_required(cells, required)
    }

    fn wanted(&self) -> Message {
        say!(want_run)
    }
}
