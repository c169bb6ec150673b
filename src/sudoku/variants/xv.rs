//! Neighbours add up to 10 at an X, and to 5 at a V.

use super::kit::pairs::{Pairs, THE_PAIR, unmarked};
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::messages::say;
use crate::sudoku::figure::{Layer, Tint};
use crate::sudoku::{ClueKind, Freedom, Terms};

const XV: ClueKind = ClueKind(&"XV");

pub(crate) static X: Variant = Variant {
    key: "x_marks",
    reported_as: Some(XV),
    noun: say!(clue_xv),
    form: Form::Neighbours,
    numbers: 0..=0,
    instruction: say!(rule_x_marks),
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, setting| Ok(mark("X", 10, terms, setting)),
};

pub(crate) static V: Variant = Variant {
    key: "v_marks",
    reported_as: Some(XV),
    noun: say!(clue_xv),
    form: Form::Neighbours,
    numbers: 0..=0,
    instruction: say!(rule_v_marks),
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, setting| Ok(mark("V", 5, terms, setting)),
};

pub(crate) static ALL_MARKS: Variant = Variant {
    key: "all_xv_given",
    reported_as: Some(XV),
    noun: say!(clue_xv),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_all_xv_given),
    freedom: Freedom::TurnKeepingNumbers,
    build: all_marks,
};

fn mark(letter: &str, sum: u32, terms: &Terms, setting: &Setting) -> Built {
    let (at, wanted) = (pen::middle(&terms.cells), say!(want_x_or_v { sum, letter }));
    let figures = [pen::stroke(vec![at], 13, Tint::Paper, Layer::Top), pen::text(at, 13, letter)];
    Built::one(
        &terms.cells,
        Pairs::new(THE_PAIR, setting.shape, wanted, |a, b| a + b == sum),
        figures,
    )
}

fn all_marks(_: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let wanted = say!(want_no_x_or_v);
    let neither = Pairs::new(THE_PAIR, setting.shape, wanted, |a, b| a + b != 5 && a + b != 10);
    Ok(Built::each(unmarked(setting, &[&X, &V]), neither))
}
