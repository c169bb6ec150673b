//! A cell that is odd, or even.

use super::kit::{Built, Form, OneOf, Variant, pen};
use crate::messages::{Message, say};
use crate::sudoku::figure::Tint;
use crate::sudoku::{ClueKind, Figure, Freedom, Terms};

const PARITY: ClueKind = ClueKind(&"PARITY");
const EVEN_NUMBERS: u64 = 0x5555_5555_5555_5555;

pub(crate) static ODD: Variant = Variant {
    key: "odd",
    reported_as: Some(PARITY),
    noun: say!(clue_parity),
    form: Form::Cell,
    numbers: 0..=0,
    instruction: say!(rule_odd),
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, _| {
        Ok(one(say!(want_odd), !EVEN_NUMBERS, terms, pen::line(&terms.cells, 31, Tint::Grey)))
    },
};

pub(crate) static EVEN: Variant = Variant {
    key: "even",
    reported_as: Some(PARITY),
    noun: say!(clue_parity),
    form: Form::Cell,
    numbers: 0..=0,
    instruction: say!(rule_even),
    freedom: Freedom::TurnKeepingNumbers,
    build: |terms, _| {
        Ok(one(say!(want_even), EVEN_NUMBERS, terms, pen::square(terms.cells[0], 29)))
    },
};

fn one(wanted: Message, numbers: u64, terms: &Terms, figure: Figure) -> Built {
    Built::one(&terms.cells, OneOf { numbers, wanted }, [figure])
}
