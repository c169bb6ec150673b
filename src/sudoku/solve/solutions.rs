//! What a search for solutions comes to.

use crate::sudoku::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Grid),
    Several,
    GaveUp,
}

impl Solutions {
    pub(crate) fn only(&self) -> Option<&Grid> {
        match self {
            Solutions::One(solution) => Some(solution),
            _ => None,
        }
    }
}
