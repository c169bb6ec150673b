//! Cells a chess move apart differ.

use super::kit::pairs::apart;
use super::kit::{Built, Form, Unlike, Variant};
use crate::messages::say;
use crate::sudoku::{ClueKind, Freedom};

const LEAPS: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
/// A king's other moves stay in a row or a column.
const CORNERS: [(isize, isize); 2] = [(1, -1), (1, 1)];

pub(crate) static KNIGHT: Variant = Variant {
    key: "antiknight",
    reported_as: Some(ClueKind(&"KNIGHT")),
    noun: say!(clue_knight),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_antiknight),
    freedom: Freedom::Turn,
    build: |_, setting| Ok(Built::each(apart(setting.shape, &LEAPS), Unlike(say!(want_knight)))),
};

pub(crate) static KING: Variant = Variant {
    key: "antiking",
    reported_as: Some(ClueKind(&"KING")),
    noun: say!(clue_king),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_antiking),
    freedom: Freedom::Turn,
    build: |_, setting| Ok(Built::each(apart(setting.shape, &CORNERS), Unlike(say!(want_king)))),
};
