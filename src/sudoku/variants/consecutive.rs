//! Neighbours may not differ by 1.

use super::kit::pairs::{Pairs, THE_PAIR, unmarked};
use super::kit::{Built, Form, Setting, Variant};
use super::kropki::undotted;
use crate::messages::say;
use crate::sudoku::{Cell, ClueKind, Freedom};

const CONSECUTIVE: ClueKind = ClueKind(&"CONSECUTIVE");

pub(crate) static WITHOUT_A_DOT: Variant = Variant {
    key: "nonconsecutive",
    reported_as: Some(CONSECUTIVE),
    noun: say!(clue_consecutive),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_nonconsecutive),
    freedom: Freedom::TurnKeepingSums,
    build: |_, setting| Ok(apart(undotted(setting), setting)),
};

pub(crate) static ANYWHERE: Variant = Variant {
    key: "anticonsecutive",
    reported_as: Some(CONSECUTIVE),
    noun: say!(clue_consecutive),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_anticonsecutive),
    freedom: Freedom::TurnKeepingSums,
    build: |_, setting| Ok(apart(unmarked(setting, &[]), setting)),
};

fn apart(pairs: Vec<[Cell; 2]>, setting: &Setting) -> Built {
    Built::each(
        pairs,
        Pairs::new(THE_PAIR, setting.shape, say!(want_not_consecutive), |a, b| a.abs_diff(b) != 1),
    )
}
