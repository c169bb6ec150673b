//! Why a file is not a puzzle. `report/wording` puts it into words.

use crate::read::Fault;
use crate::sudoku::{Cell, Impossible, Place, Reason, Shape};
use crate::text::Quoted;

/// Parsed TOML and JSON take many times the memory of their text, and each format is tried in turn.
pub(crate) const MAX_TEXT_BYTES: usize = 2 << 20;
/// A link's payload can unpack to the square of its length.
pub(crate) const MAX_PAYLOAD: usize = 16_000;

/// Why some text is not a puzzle that can be checked.
///
/// ```
/// let error = "zippers = true".parse::<sudoku_check::Puzzle>().unwrap_err();
/// assert!(error.to_string().contains("zippers"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError(pub(crate) Problem);

impl std::error::Error for PuzzleError {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// The file, or its grid of givens, cannot be read.
    Unread(Fault),
    Zip,
    SeveralGrids,
    TooLarge,
    NoSuchSide(usize),
    NoSuchShape,
    OtherShape {
        found: Shape,
        asked: Shape,
    },
    Impossible(Impossible),
    /// The first broken place, and its rule's reason.
    GivensClash(Place, Box<Reason>),
    /// The same for a variant's clue, which may be impossible by itself.
    CannotHold(Place, Box<Reason>),
    UncheckedRules(Vec<Quoted>),

    /// In the parser's own words.
    Toml {
        line: usize,
        message: String,
    },
    /// The value of this TOML key has a problem.
    UnderKey(&'static str, Box<Problem>),

    LabelsInRow {
        line: usize,
        count: usize,
        wanted: usize,
    },
    TooManyRows {
        line: usize,
        side: usize,
    },
    TooFewRows {
        count: usize,
        side: usize,
    },
    NotASum {
        line: usize,
        text: Quoted,
    },
    SumRepeated {
        line: usize,
        label: Quoted,
    },
    SumWithoutCage(Quoted),
    TooManySums,

    /// A word of a TOML entry.
    NotACell(Quoted),
    NotAList,
    NotAFlag,

    OnlineLink,
    /// SudokuPad's own format, in which rules are only shapes.
    OnlyDrawings,
    /// Another link, a grid or more rules.
    BesideALink,
    LongLink,
    DamagedLink,
    /// In the parser's own words.
    Json(String),
    JsonGridSize {
        side: usize,
    },
    JsonGiven(Cell, Quoted),
    JsonSum {
        cage: String,
        text: Quoted,
    },
    JsonCell(Quoted),
    /// The entry, which is not as the editor writes it.
    JsonClue(Quoted),

    /// The item, which cannot be read.
    IssItem(Quoted),

    SoloSeed,
    Solo(SoloPart),

    KillerKind(Quoted),
    KillerLength(usize),
    KillerNumber(Quoted),
    KillerSums {
        cage: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoloPart {
    Parameters,
    Givens,
    Regions,
    Cages,
    Sums,
}

impl From<Impossible> for Problem {
    fn from(why: Impossible) -> Problem {
        Problem::Impossible(why)
    }
}

pub(super) fn require_modest_size(text: &str) -> Result<(), Problem> {
    if text.len() > MAX_TEXT_BYTES { Err(Problem::TooLarge) } else { Ok(()) }
}
