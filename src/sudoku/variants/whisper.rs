//! Along a whisper, each number is far from the next.

use super::kit::pairs::{Pairs, along};
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::messages::say;
use crate::sudoku::figure::Tint;
use crate::sudoku::{ClueKind, Freedom, Terms};

pub(crate) static WHISPER: Variant = Variant {
    key: "whispers",
    reported_as: Some(ClueKind(&"WHISPER")),
    noun: say!(clue_whisper),
    form: Form::Line,
    numbers: 0..=1,
    instruction: say!(rule_whispers),
    freedom: Freedom::TurnKeepingSums,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let (cells, usual) = (&terms.cells, setting.shape.side().div_ceil(2) as u32);
    let least = terms.numbers.first().copied().unwrap_or(usual);
    let wanted = say!(want_whisper { least });
    let differ = Pairs::new(along(cells), setting.shape, wanted, |a, b| a.abs_diff(b) >= least);
    let tint = if least == usual { Tint::Green } else { Tint::Gold };
    Ok(Built::one(
        cells,
        differ,
        [pen::line(cells, 8, tint), pen::tag(cells[0], format!("W{least}"))],
    ))
}
