//! Dots between neighbours: white for a difference, black for a ratio.

use super::kit::pairs::{Pairs, THE_PAIR, unmarked};
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::messages::{Value, say};
use crate::sudoku::figure::{Text, Tint};
use crate::sudoku::{Cell, ClueKind, Figure, Freedom, Terms};

const KROPKI: ClueKind = ClueKind(&"KROPKI");

pub(crate) static WHITE: Variant = Variant {
    key: "white_dots",
    reported_as: Some(KROPKI),
    noun: say!(clue_kropki),
    form: Form::Neighbours,
    numbers: 0..=1,
    instruction: say!(rule_white_dots),
    freedom: Freedom::TurnKeepingSums,
    build: white,
};

pub(crate) static BLACK: Variant = Variant {
    key: "black_dots",
    reported_as: Some(KROPKI),
    noun: say!(clue_kropki),
    form: Form::Neighbours,
    numbers: 0..=1,
    instruction: say!(rule_black_dots),
    freedom: Freedom::TurnKeepingNumbers,
    build: black,
};

pub(crate) static ALL_BLACK: Variant = Variant {
    key: "all_black_dots_given",
    reported_as: Some(KROPKI),
    noun: say!(clue_kropki),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_all_black_dots_given),
    freedom: Freedom::TurnKeepingNumbers,
    build: all_black,
};

pub(crate) static ALL_DOTS: Variant = Variant {
    key: "all_dots_given",
    reported_as: Some(KROPKI),
    noun: say!(clue_kropki),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_all_dots_given),
    freedom: Freedom::TurnKeepingNumbers,
    build: all_dots,
};

fn value(terms: &Terms, usual: u32) -> u32 {
    terms.numbers.first().copied().unwrap_or(usual)
}

fn is_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a.min(b).checked_mul(ratio) == Some(a.max(b))
}

fn dot(terms: &Terms, usual: u32, [fill, tint]: [Tint; 2]) -> Vec<Figure> {
    let (at, value) = (pen::middle(&terms.cells), value(terms, usual));
    let number = (value != usual)
        .then(|| Figure::Text(Text { at, size: 10, tint, text: value.to_string() }));
    pen::badge(at, if number.is_some() { 12 } else { 8 }, fill).into_iter().chain(number).collect()
}

fn white(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let by = value(terms, 1);
    let wanted = say!(want_white_dot { by });
    let differ = Pairs::new(THE_PAIR, setting.shape, wanted, |a, b| a.abs_diff(b) == by);
    Ok(Built::one(&terms.cells, differ, dot(terms, 1, [Tint::White, Tint::Black])))
}

fn black(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let ratio = value(terms, 2);
    let wanted = say!(want_black_dot { ratio });
    let in_ratio = Pairs::new(THE_PAIR, setting.shape, wanted, |a, b| is_ratio(a, b, ratio));
    Ok(Built::one(&terms.cells, in_ratio, dot(terms, 2, [Tint::Black, Tint::White])))
}

/// It forbids each ratio that the puzzle's dots use.
fn all_black(_: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let mut ratios = Vec::from_iter(setting.clues_of(&BLACK).map(|dot| value(dot, 2)));
    if ratios.is_empty() {
        ratios.push(2);
    }
    ratios.sort_unstable();
    ratios.dedup();
    let wanted = say!(want_no_ratio { ratios: Value::any(&ratios) });
    let allows = |a, b| !ratios.iter().any(|&ratio| is_ratio(a, b, ratio));
    Ok(Built::each(undotted(setting), Pairs::new(THE_PAIR, setting.shape, wanted, allows)))
}

fn all_dots(_: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let wanted = say!(want_no_dot);
    let allows = |a: u32, b| a.abs_diff(b) != 1 && !is_ratio(a, b, 2);
    Ok(Built::each(undotted(setting), Pairs::new(THE_PAIR, setting.shape, wanted, allows)))
}

pub(super) fn undotted(setting: &Setting) -> Vec<[Cell; 2]> {
    unmarked(setting, &[&WHITE, &BLACK])
}
