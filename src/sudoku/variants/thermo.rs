//! A thermometer rises from its bulb.

use super::kit::pairs::{Pairs, along};
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::messages::say;
use crate::sudoku::figure::Tint;
use crate::sudoku::{ClueKind, Freedom, Terms};

pub(crate) static THERMO: Variant = Variant {
    key: "thermos",
    reported_as: Some(ClueKind(&"THERMO")),
    noun: say!(clue_thermo),
    form: Form::Line,
    numbers: 0..=0,
    instruction: say!(rule_thermos),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let cells = &terms.cells;
    let rises = Pairs::new(along(cells), setting.shape, say!(want_thermo), |a, b| a < b)
        .linked_by(|first, second| say!(found_before { first, second }));
    Ok(Built::one(
        cells,
        rises,
        [pen::line(cells, 12, Tint::Grey), pen::line(&cells[..1], 31, Tint::Grey)],
    ))
}
