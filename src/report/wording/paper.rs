//! What is said of a picture that could not be read, or not for sure.

use std::fmt::{self, Display, Formatter};

use crate::messages::{Message, Worded, say};
use crate::read::{Miss, Unsure};
use crate::sudoku::Cell;
use crate::text::joined;

/// Past this, naming each cell twice would hide the message.
const MOST_CELLS_NAMED_TWICE: usize = 8;

impl Worded for Miss {
    fn message(&self) -> Message {
        match *self {
            Miss::NoGrid => say!(no_ruled_grid),
            Miss::NotAmongOthers => say!(grid_not_among_others),
            Miss::CutOff => say!(grid_cut_off),
            Miss::OtherSize { rows, columns, side } => say!(other_lines { rows, columns, side }),
            Miss::NotDigits => say!(picture_needs_digits),
        }
    }
}

impl Worded for Unsure {
    fn message(&self) -> Message {
        say!(unsure_cells { count: self.doubtful_cells.len() })
    }
}

impl Display for Unsure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cells = || self.doubtful_cells.iter().map(|it| it.cell);
        write!(f, "{}: {}", self.message(), joined(cells(), " "))?;
        match cells().len() <= MOST_CELLS_NAMED_TWICE {
            true => write!(f, " ({})", joined(cells().map(from_one), " ")),
            false => Ok(()),
        }
    }
}

/// As a correction names it.
pub(crate) fn from_one(cell: Cell) -> String {
    format!("r{}c{}", cell.row + 1, cell.column + 1)
}
