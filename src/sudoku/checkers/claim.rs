//! What a checker says of a grid.

use std::fmt;

use crate::sudoku::{Place, Status, Verdict, ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnitKind {
    Row,
    Column,
    Block,
}

impl UnitKind {
    pub(crate) const ALL: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Block];

    pub(crate) fn place(self, number: usize) -> Place {
        [Place::Row, Place::Column, Place::Block][self as usize](number)
    }

    /// Where a unit's cell lies among the 81.
    pub(super) fn index(self, unit: usize, position: usize) -> usize {
        match self {
            UnitKind::Row => 9 * unit + position,
            UnitKind::Column => 9 * position + unit,
            UnitKind::Block => 9 * (unit / 3 * 3 + position / 3) + unit % 3 * 3 + position % 3,
        }
    }

    pub(super) fn digits(self, unit: usize, cells: &[u8]) -> [u8; 9] {
        std::array::from_fn(|position| cells[self.index(unit, position)])
    }
}

/// Unlike a verdict, it may contradict itself, or name a row that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub status: Status,
    /// For each kind, a bit for each unit that is named.
    pub broken: [u64; 3],
}

impl Claim {
    pub(crate) fn of_kind(self, kind: UnitKind) -> u64 {
        self.broken[kind as usize]
    }

    pub(crate) fn places(self) -> impl Iterator<Item = Place> {
        UnitKind::ALL
            .into_iter()
            .flat_map(move |it| ones(self.of_kind(it)).map(move |n| it.place(n)))
    }
}

impl From<&Verdict> for Claim {
    fn from(verdict: &Verdict) -> Claim {
        let broken = [verdict.rows.0, verdict.columns.0, verdict.blocks.0];
        Claim { status: verdict.status(), broken }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.status)?;
        self.places().try_for_each(|place| write!(f, " {place}"))
    }
}
