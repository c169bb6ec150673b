//! What is said of a picture that could not be read, or not for sure.

use std::fmt::{self, Display, Formatter};

use crate::read::{Miss, Unsure};
use crate::sudoku::{Cell, MAX_SIDE, MIN_SIDE};
use crate::text::{counted, joined};

/// Past this, naming each cell twice would hide the message.
const MOST_CELLS_NAMED_TWICE: usize = 8;

impl Display for Miss {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Miss::NoGrid => f.write_str(
                "no ruled grid was found in it; a picture must be sharp and show all of the grid's \
                 lines, and a grid that is only text must be sent as text",
            ),
            Miss::NotAmongOthers => f.write_str("one of the grids on the page could not be found; all of its lines must show clearly"),
            Miss::CutOff => {
                f.write_str("the grid is cut off; take the picture again with all of it in view")
            }
            Miss::OtherSize { rows, columns, side }
                if is_a_size_of_its_own(rows, columns, side) =>
            {
                write!(f, "looks like a {rows}x{rows} grid, not {side}x{side}: pass --size {rows}")
            }
            Miss::OtherSize { rows, columns, side } => write!(
                f,
                "the lines make {rows} by {columns} cells, not {side} by {side}; is part of the \
                 grid hidden?"
            ),
            Miss::NotDigits => {
                f.write_str("a picture can be read only for a grid of digits, up to 9x9")
            }
        }
    }
}

/// One line more or fewer is more likely to be a misreading.
fn is_a_size_of_its_own(rows: usize, columns: usize, side: usize) -> bool {
    rows == columns && (MIN_SIDE..=MAX_SIDE).contains(&rows) && rows.abs_diff(side) > 1
}

impl Display for Unsure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cells = || self.glimpses.iter().map(|it| it.cell);
        write!(
            f,
            "{} cannot be read for sure: {}",
            counted(cells().len(), "cell"),
            joined(cells(), " ")
        )?;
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
