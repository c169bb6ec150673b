//! Wrong ways to report what was found.

use super::flaw::repeats;
use super::{Claim, UnitKind};
use crate::sudoku::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    CountsFromOne,
    StopsAtFirstPlace,
    StopsAfterFirstKind,
    BlocksOnlyIfLinesHold,
    NamesNoPlaces,
    /// The places are right, but this kind never makes the status `INVALID`.
    StatusIgnores(UnitKind),
    StatusOnlyFrom(UnitKind),
    /// As where a list that holds only 0 is taken for an empty one.
    StatusIgnoresZero,
    AlwaysSaysValid,
    AlwaysSaysInvalid,
    StatusReversed,
    WantsDiagonals,
}

impl Slip {
    pub(super) fn all() -> impl Iterator<Item = Slip> {
        use Slip::*;
        [CountsFromOne, StopsAtFirstPlace, StopsAfterFirstKind, BlocksOnlyIfLinesHold]
            .into_iter()
            .chain([NamesNoPlaces, AlwaysSaysValid, AlwaysSaysInvalid, StatusReversed])
            .chain(UnitKind::ALL.map(StatusIgnores))
            .chain(UnitKind::ALL.map(StatusOnlyFrom))
            .chain([StatusIgnoresZero, WantsDiagonals])
    }
}

/// What is said of these cells, once those units have been found broken.
pub(super) fn report(slip: Option<Slip>, found: [u64; 3], cells: &[u8]) -> Claim {
    let is_found = |kind: UnitKind| found[kind as usize] != 0;
    let first_kind = UnitKind::ALL.into_iter().find(|&kind| is_found(kind));
    let of_first_kind =
        UnitKind::ALL.map(|it| if Some(it) == first_kind { found[it as usize] } else { 0 });
    let broken = match slip {
        Some(Slip::CountsFromOne) => found.map(|units| units << 1),
        Some(Slip::StopsAtFirstPlace) => of_first_kind.map(|units| units & units.wrapping_neg()),
        Some(Slip::StopsAfterFirstKind) => of_first_kind,
        Some(Slip::BlocksOnlyIfLinesHold) => [found[0], found[1], of_first_kind[2]],
        Some(Slip::NamesNoPlaces) => [0; 3],
        _ => found,
    };
    let diagonal = |start, step| repeats(std::array::from_fn(|n| cells[start + step * n]));
    let is_invalid = match slip {
        Some(Slip::StatusIgnores(kind)) => {
            UnitKind::ALL.into_iter().any(|it| it != kind && is_found(it))
        }
        Some(Slip::StatusOnlyFrom(kind)) => is_found(kind),
        Some(Slip::StatusIgnoresZero) => found.iter().any(|&units| units > 1),
        Some(Slip::AlwaysSaysValid) => false,
        Some(Slip::AlwaysSaysInvalid) => true,
        Some(Slip::StatusReversed) => first_kind.is_none(),
        Some(Slip::WantsDiagonals) => first_kind.is_some() || diagonal(0, 10) || diagonal(8, 8),
        _ => first_kind.is_some(),
    };
    Claim { status: if is_invalid { Status::Invalid } else { Status::Valid }, broken }
}
