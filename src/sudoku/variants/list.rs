//! The one list of variants.

use super::{
    Variant, arrow, between, chess, consecutive, disjoint, kropki, little_killer, min_max,
    palindrome, parity, pencil_marks, quad, region_sum, renban, sandwich, skyscraper, thermo,
    whisper, x_sum, xv,
};
use crate::messages::Message;
use crate::sudoku::ClueKind;

pub(crate) static ALL: &[&Variant] = &[
    &thermo::THERMO,
    &arrow::ARROW,
    &renban::RENBAN,
    &whisper::WHISPER,
    &palindrome::PALINDROME,
    &between::BETWEEN,
    &region_sum::REGION_SUM,
    &kropki::WHITE,
    &kropki::BLACK,
    &kropki::ALL_BLACK,
    &kropki::ALL_DOTS,
    &xv::X,
    &xv::V,
    &xv::ALL_MARKS,
    &min_max::MAXIMUM,
    &min_max::MINIMUM,
    &min_max::GREATER,
    &chess::KNIGHT,
    &chess::KING,
    &consecutive::WITHOUT_A_DOT,
    &consecutive::ANYWHERE,
    &disjoint::DISJOINT,
    &parity::ODD,
    &parity::EVEN,
    &pencil_marks::PENCIL_MARKS,
    &quad::QUAD,
    &little_killer::LITTLE_KILLER,
    &sandwich::SANDWICH,
    &x_sum::X_SUM,
    &skyscraper::SKYSCRAPER,
];

/// Some come more than once.
pub(crate) fn kinds() -> impl Iterator<Item = ClueKind> {
    ALL.iter().filter_map(|variant| variant.reported_as)
}

impl ClueKind {
    /// What a child is told that it is called.
    pub(crate) fn noun(self) -> &'static Message {
        &ALL.iter().find(|it| it.reported_as == Some(self)).expect("a kind is a variant's").noun
    }
}
