//! What is known of a reading from paper, besides its grid.

use std::sync::Arc;

use crate::sudoku::{BLANK, Cell, Grid};

/// Chances are in millionths, so that readings can be compared.
pub(crate) const CERTAIN: u32 = 1_000_000;
/// A reading with at least this chance is sure. `training/measure.py` has these two as well.
pub(super) const SURE: u32 = 900_000;
/// Below this, a cell is not the digit that it should be, though pupils are seldom wrong.
const RULED_OUT: u32 = 200;

/// That, for a cell that was read so. A pupil leaves a cell blank far more often than they write
/// any one wrong digit.
pub(crate) fn ruled_out(read: u8) -> u32 {
    if read == BLANK { 10 * RULED_OUT } else { RULED_OUT }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OnPaper {
    /// From 1, in a PDF that has several.
    pub page: Option<u64>,
    /// What the QR code beside the grid says, where codes were sought.
    pub code: Option<String>,
    /// Whether the picture has only black and white, and so may have lost pencil.
    pub is_two_tone: bool,
    /// In reading order. Any other cell can only be what it was read as.
    pub doubtful_cells: Vec<DoubtfulCell>,
    /// Of a grid that is cut off, where codes were sought. It may tell whose the page is.
    pub in_view: Option<Grid>,
    /// There is none where no grid was read.
    pub turn: Option<Turn>,
    /// Where pages were sought, unless the grid is typed.
    pub straightened: Option<Straightened>,
}

/// How a grid lies in its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Turn {
    /// Clockwise from rows that run to the right.
    pub quarters: u8,
    /// Whether its first row is at the bottom, once those are undone.
    pub is_mirrored: bool,
}

/// A grid and the page round it, from straight above and in even light. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Straightened {
    pub jpeg: Arc<[u8]>,
    pub width: usize,
    pub height: usize,
    /// Where the grid begins, and its side. It has as much room to its right and below as to its left.
    pub left: usize,
    pub top: usize,
    pub grid: usize,
}

/// A cell that may hold something else than was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DoubtfulCell {
    pub cell: Cell,
    /// That it is blank, and that it is each digit.
    pub chances: [u32; 10],
    /// What a person is offered, unless it is crossed out or corrected. The grid has a blank instead
    /// if it must not count until they agree.
    pub likeliest: Option<u8>,
    pub is_unsure: bool,
    pub png: Vec<u8>,
}

impl DoubtfulCell {
    /// What sorts cells for a person to look at: by digit, then blanks, and then the rest.
    pub(crate) fn group(&self) -> (impl Ord + use<>, Option<u8>) {
        ((self.likeliest.is_none(), self.likeliest == Some(BLANK)), self.likeliest)
    }
}

/// A best reading, and the cells that a person must look at before it can be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unsure {
    pub grid: Grid,
    pub doubtful_cells: Vec<DoubtfulCell>,
}

impl Unsure {
    pub(crate) fn new(grid: &Grid, doubts: &[&DoubtfulCell]) -> Arc<Unsure> {
        Arc::new(Unsure {
            grid: grid.clone(),
            doubtful_cells: doubts.iter().copied().cloned().collect(),
        })
    }
}

/// Why a picture gave no grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Miss {
    NoGrid,
    CutOff,
    /// Others were read from its page, and it was not.
    NotAmongOthers,
    OtherSize {
        rows: usize,
        columns: usize,
        side: usize,
    },
    /// The grid is to have more than nine numbers, or letters.
    NotDigits,
}
