//! Cells a chess move apart differ.

use super::kit::pairs::apart;
use super::kit::{Built, Form, Unlike, Variant};
use crate::sudoku::{ClueKind, Freedom};

const LEAPS: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
/// A king's other moves stay in a row or a column.
const CORNERS: [(isize, isize); 2] = [(1, -1), (1, 1)];

pub(crate) static KNIGHT: Variant = Variant {
    key: "antiknight",
    reported_as: Some(ClueKind(&["KNIGHT", "knight's move rule"])),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: "Cells a chess knight's move apart may not have the same number.",
    freedom: Freedom::Turn,
    build: |_, setting| {
        Ok(Built::each(apart(setting.shape, &LEAPS), Unlike("differ, being a knight's move apart")))
    },
};

pub(crate) static KING: Variant = Variant {
    key: "antiking",
    reported_as: Some(ClueKind(&["KING", "king's move rule"])),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: "Cells that touch at a corner may not have the same number.",
    freedom: Freedom::Turn,
    build: |_, setting| {
        Ok(Built::each(apart(setting.shape, &CORNERS), Unlike("differ, as they touch at a corner")))
    },
};
