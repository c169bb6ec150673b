//! Neighbours add up to 10 at an X, and to 5 at a V.

use super::kit::pairs::{Pairs, THE_PAIR, unmarked};
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::sudoku::figure::{Layer, Tint};
use crate::sudoku::{ClueKind, Freedom, Terms};

const XV: ClueKind = ClueKind(&["XV", "X and V rule"]);

pub(crate) static X: Variant = Variant {
    key: "x_marks",
    reported_as: Some(XV),
    form: Form::Neighbours,
    numbers: 0..=0,
    instruction: "Numbers joined by an X add up to 10.",
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, setting| Ok(mark("X", 10, terms, setting)),
};

pub(crate) static V: Variant = Variant {
    key: "v_marks",
    reported_as: Some(XV),
    form: Form::Neighbours,
    numbers: 0..=0,
    instruction: "Numbers joined by a V add up to 5.",
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, setting| Ok(mark("V", 5, terms, setting)),
};

pub(crate) static ALL_MARKS: Variant = Variant {
    key: "all_xv_given",
    reported_as: Some(XV),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: "Neighbours with no X or V between them add up to neither 10 nor 5.",
    freedom: Freedom::TurnKeepingNumbers,
    build: all_marks,
};

fn mark(letter: &str, sum: u32, terms: &Terms, setting: &Setting) -> Built {
    let (at, wanted) = (pen::middle(&terms.cells), format!("add up to {sum} at their {letter}"));
    let figures = [pen::stroke(vec![at], 13, Tint::Paper, Layer::Top), pen::text(at, 13, letter)];
    Built::one(
        &terms.cells,
        Pairs::new(THE_PAIR, setting.shape, wanted, |a, b| a + b == sum),
        figures,
    )
}

fn all_marks(_: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let wanted = "not add up to 5 or 10 without a V or an X";
    let neither = Pairs::new(THE_PAIR, setting.shape, wanted, |a, b| a + b != 5 && a + b != 10);
    Ok(Built::each(unmarked(setting, &[&X, &V]), neither))
}
