//! What is known of a reading from paper, besides its grid.

use std::sync::Arc;

use crate::sudoku::{BLANK, Cell, Grid, Puzzle};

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
pub(crate) struct Sight {
    /// From 1, in a PDF that has several.
    pub page: Option<u64>,
    /// What the QR code beside the grid says, where codes were sought.
    pub code: Option<String>,
    /// Whether the picture has only black and white, and so may have lost pencil.
    pub is_two_tone: bool,
    /// In reading order. Any other cell can only be what it was read as.
    pub glimpses: Vec<Glimpse>,
}

/// A cell that may hold something else than was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glimpse {
    pub cell: Cell,
    /// That it is blank, and that it is each digit.
    pub chances: [u32; 10],
    pub is_unsure: bool,
    pub png: Vec<u8>,
}

/// A best reading, and the cells that a person must look at before it can be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unsure {
    pub grid: Grid,
    pub glimpses: Vec<Glimpse>,
}

impl Unsure {
    pub(crate) fn new(grid: &Grid, doubts: &[&Glimpse]) -> Arc<Unsure> {
        Arc::new(Unsure { grid: grid.clone(), glimpses: doubts.iter().copied().cloned().collect() })
    }
}

/// Why a picture gave no grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    NoGrid,
    CutOff,
    OtherSize {
        rows: usize,
        columns: usize,
        side: usize,
    },
    /// The grid is to have more than nine numbers, or letters.
    NotDigits,
}

/// What to look for on paper.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sought {
    /// Of the puzzles that were set. They choose among the grids in a picture, and never change one.
    pub givens: Arc<[Grid]>,
    pub wants_codes: bool,
}

impl Sought {
    pub(crate) fn for_puzzles<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Sought {
        let with_givens = puzzles.into_iter().filter(|it| it.given_count() > 0);
        Sought { givens: with_givens.map(|it| it.givens().clone()).collect(), wants_codes: false }
    }
}
