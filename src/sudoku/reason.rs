//! How a grid breaks one rule. `report/wording` puts it into words.

use smallvec::SmallVec;

use super::Cell;
use crate::messages::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A row, a column, a box or a diagonal.
    House(Clashes),
    /// A jigsaw's region, with its first cell.
    Region(Cell, Clashes),
    /// With its first cell.
    Cage(Cell, Clashes, Option<MissedSum>),
    Given {
        cell: Cell,
        number: u8,
        found: u8,
    },
    Clue(Box<ClueFault>),
}

/// What is wrong with cells that may not repeat a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clashes {
    /// Each number that repeats, and how often it is there.
    pub repeats: SmallVec<[(u8, u8); 8]>,
    /// The largest number, if one is out of range.
    pub out_of_range: Option<u8>,
    /// As bits, if every number should be there and no cell is blank.
    pub missing: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissedSum {
    pub total: u32,
    pub sum: u32,
    pub has_blanks: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClueFault {
    /// Such as `the thermometer that starts in row 1, column 2`.
    pub subject: Message,
    /// The other cell, if the clue is about two.
    pub partner: Option<Cell>,
    /// Such as `must rise from its bulb`.
    pub wanted: Message,
    /// Such as `5 comes before 3`.
    pub found: Message,
}
