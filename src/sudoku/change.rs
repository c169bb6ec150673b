//! One step of a fix.

use std::fmt;

use super::Cell;

/// One cell to change. It is shown as `[4][4]=9`. [`Solver::fix`](crate::Solver::fix) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Which cell.
    pub cell: Cell,
    /// The number that belongs there.
    pub number: u8,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.number)
    }
}
