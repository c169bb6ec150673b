//! A cell that is greater or less than its neighbours, or than one of them.

use super::kit::pairs::{Pairs, THE_PAIR};
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::messages::say;
use crate::sudoku::figure::{Layer, Tint};
use crate::sudoku::{ClueKind, Freedom, Terms};

const MINMAX: ClueKind = ClueKind(&"MINMAX");

pub(crate) static MAXIMUM: Variant = Variant {
    key: "maximums",
    reported_as: Some(MINMAX),
    noun: say!(clue_minmax),
    form: Form::Cell,
    numbers: 0..=0,
    instruction: say!(rule_maximums),
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, setting| Ok(extreme(&MAXIMUM, terms, setting)),
};

pub(crate) static MINIMUM: Variant = Variant {
    key: "minimums",
    reported_as: Some(MINMAX),
    noun: say!(clue_minmax),
    form: Form::Cell,
    numbers: 0..=0,
    instruction: say!(rule_minimums),
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, setting| Ok(extreme(&MINIMUM, terms, setting)),
};

pub(crate) static GREATER: Variant = Variant {
    key: "greater_than",
    reported_as: Some(MINMAX),
    noun: say!(clue_minmax),
    form: Form::Neighbours,
    numbers: 0..=0,
    instruction: say!(rule_greater_than),
    freedom: Freedom::TurnKeepingNumbers,
    build: greater,
};

/// A neighbour of the same kind is not compared.
fn extreme(kind: &Variant, terms: &Terms, setting: &Setting) -> Built {
    let (cell, is_maximum) = (terms.cells[0], *kind == MAXIMUM);
    let around = [(-1, 0), (0, -1), (0, 1), (1, 0)]
        .into_iter()
        .filter_map(|it| setting.shape.step(cell, it));
    let others = around.filter(|&other| setting.clues_of(kind).all(|it| it.cells[0] != other));
    let cells = Vec::from_iter([cell].into_iter().chain(others));
    let wanted = if is_maximum { say!(want_maximum) } else { say!(want_minimum) };
    let pairs = (1..cells.len()).map(|other| [0, other]);
    let beats =
        Pairs::new(pairs, setting.shape, wanted, |a, b| if is_maximum { a > b } else { a < b });

    let (x, y) = pen::centre(cell);
    let marks = cells[1..].iter().map(|&other| {
        let (across, down) = pen::heading((x, y), pen::centre(other));
        let (reach, way) = if is_maximum { (18, 1) } else { (14, -1) };
        pen::chevron(
            (x + reach * across, y + reach * down),
            (way * across, way * down),
            4,
            Tint::Quiet,
            Layer::Top,
        )
    });
    Built::one(&cells, beats, [pen::square(cell, 40)].into_iter().chain(marks))
}

fn greater(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let falls = Pairs::new(THE_PAIR, setting.shape, say!(want_greater), |a, b| a > b);
    let (x, y) = pen::middle(&terms.cells);
    let way = pen::heading((x, y), pen::centre(terms.cells[1]));
    let sign = pen::chevron((x + 3 * way.0, y + 3 * way.1), way, 5, Tint::Ink, Layer::Top);
    Ok(Built::one(
        &terms.cells,
        falls,
        [pen::stroke(vec![(x, y)], 13, Tint::Paper, Layer::Top), sign],
    ))
}
