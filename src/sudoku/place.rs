//! Names for the parts of a puzzle that an answer can break.

use std::fmt;

use crate::messages::{Value, say};
use crate::sudoku::Cell;

/// A part of a puzzle that an answer can break. Numbers count from 0, and places sort in the
/// order in which reports list them.
///
/// ```
/// use sudoku_check::{Cell, Place};
///
/// assert_eq!(Place::Block(4).to_string(), "BLK 4");
/// assert_eq!(Place::Given(Cell::new(0, 4)).to_string(), "GIVEN [0][4]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box or jigsaw region, in the reading order of first cells.
    Block(usize),
    /// 0 falls from the top left; 1 rises from the bottom left.
    Diagonal(usize),
    /// A killer cage, in the reading order of first cells.
    Cage(usize),
    /// A number that the puzzle gave.
    Given(Cell),
    /// A variant's clue, by its first cell. A rule for the whole grid is broken a pair or a group at a time.
    Clue(ClueKind, Cell),
}

/// Which variant a clue is of. Its `Display` is its word in reports.
///
/// ```
/// use sudoku_check::{Grid, Place, Puzzle, check_against};
///
/// let puzzle: Puzzle = "size = 4\nthermos = ['r1c2 r1c1']".parse()?;
/// let values = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
/// let verdict = check_against(&Grid::new(puzzle.shape(), &values).unwrap(), &puzzle);
/// let Some(Place::Clue(kind, cell)) = verdict.places().next() else { panic!() };
/// assert_eq!(format!("{kind} {cell}"), "THERMO [0][1]");
/// # Ok::<(), sudoku_check::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueKind(pub(super) &'static &'static str);

impl ClueKind {
    pub(crate) fn word(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// In words, and counted from 1.
impl From<Cell> for Value {
    fn from(cell: Cell) -> Value {
        say!(cell_at { row: cell.row + 1, column: cell.column + 1 }).into()
    }
}

impl From<&Cell> for Value {
    fn from(&cell: &Cell) -> Value {
        cell.into()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Row(number) => write!(f, "ROW {number}"),
            Place::Column(number) => write!(f, "COL {number}"),
            Place::Block(number) => write!(f, "BLK {number}"),
            Place::Diagonal(number) => write!(f, "DIAG {number}"),
            Place::Cage(number) => write!(f, "CAGE {number}"),
            Place::Given(cell) => write!(f, "GIVEN {cell}"),
            Place::Clue(kind, cell) => write!(f, "{kind} {cell}"),
        }
    }
}
