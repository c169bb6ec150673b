//! Cells at the same place in their boxes differ.

use super::kit::{Built, Form, Setting, Unfit, Unlike, Variant};
use crate::messages::say;
use crate::sudoku::{ClueKind, Freedom, Terms};

pub(crate) static DISJOINT: Variant = Variant {
    key: "disjoint_groups",
    reported_as: Some(ClueKind(&"DISJOINT")),
    noun: say!(clue_disjoint),
    form: Form::Grid,
    numbers: 0..=0,
    instruction: say!(rule_disjoint_groups),
    freedom: Freedom::Turn,
    build,
};

/// In a jigsaw's regions, places are counted in reading order.
fn build(_: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    if setting.regions.is_empty() {
        return Err(Unfit::NoRegions);
    }
    let set = |place: usize| Vec::from_iter(setting.regions.iter().map(|region| region[place]));
    let sets = Built::each((0..setting.shape.side()).map(set), Unlike(say!(want_no_repeat)));
    Ok(Built { is_pinned: setting.is_jigsaw, ..sets })
}
