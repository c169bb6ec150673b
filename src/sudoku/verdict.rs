//! What checking a grid found.

use std::fmt;

use crate::sudoku::Place;

/// The one-word result for an answer. A [`Verdict`] has one of the first three.
///
/// ```
/// assert_eq!(sudoku_check::Status::Incomplete.to_string(), "INCOMPLETE");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Every cell is filled and every rule holds.
    Valid,
    /// A rule is broken.
    Invalid,
    /// Some cells are blank and no rule is broken.
    Incomplete,
    /// The input was read, but is not a grid.
    Malformed,
    /// The input could not be read.
    Unreadable,
}

impl Status {
    pub(crate) const ALL: [Status; 5] =
        [Status::Valid, Status::Invalid, Status::Incomplete, Status::Malformed, Status::Unreadable];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Status::Valid => "VALID",
            Status::Invalid => "INVALID",
            Status::Incomplete => "INCOMPLETE",
            Status::Malformed => "MALFORMED",
            Status::Unreadable => "UNREADABLE",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// A set of row, column or block numbers.
///
/// ```
/// let broken = sudoku_check::rows(&[[1; 9]; 9].into());
/// assert!(!broken.is_empty());
/// assert!(broken.iter().eq(0..9));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Units(pub(super) u64);

impl Units {
    /// Whether the set holds no number.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The numbers, ascending.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        crate::sudoku::ones(self.0)
    }

    #[inline]
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    pub(super) fn those(side: usize, is_broken: impl Fn(usize) -> bool) -> Units {
        Units((0..side).filter(|&number| is_broken(number)).map(|number| 1 << number).sum())
    }
}

impl fmt::Debug for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A grid's status, and every place where it breaks a rule.
///
/// ```
/// use sudoku_check::{Place, Status, check};
///
/// let mut cells = [[0; 9]; 9];
/// cells[0][0] = 5;
/// cells[0][1] = 5;
/// let verdict = check(&cells.into());
/// assert_eq!(verdict.status(), Status::Invalid);
/// assert!(verdict.places().eq([Place::Row(0), Place::Block(0)]));
/// assert_eq!(verdict.to_string(), "INVALID ROW 0 BLK 0");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub(crate) rows: Units,
    pub(crate) columns: Units,
    pub(crate) blocks: Units,
    /// Diagonals, cages, givens and clues, in order.
    pub(crate) others: Vec<Place>,
    pub(crate) has_blanks: bool,
}

impl Verdict {
    pub(crate) const NO_PLACES: Verdict = Verdict {
        rows: Units(0),
        columns: Units(0),
        blocks: Units(0),
        others: Vec::new(),
        has_blanks: false,
    };

    /// `Valid`, `Invalid` or `Incomplete`.
    #[inline]
    pub fn status(&self) -> Status {
        if self.rows.0 | self.columns.0 | self.blocks.0 != 0 || !self.others.is_empty() {
            Status::Invalid
        } else if self.has_blanks {
            Status::Incomplete
        } else {
            Status::Valid
        }
    }

    /// Every broken place, in order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        (self.rows.iter().map(Place::Row))
            .chain(self.columns.iter().map(Place::Column))
            .chain(self.blocks.iter().map(Place::Block))
            .chain(self.others.iter().copied())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.status())?;
        self.places().try_for_each(|place| write!(f, " {place}"))
    }
}

/// The verdict on a full 9x9: a bit for each broken row, column and block.
#[derive(Clone, Copy)]
pub(crate) struct BrokenUnits(pub [u16; 3]);

impl BrokenUnits {
    #[inline(always)]
    pub(crate) fn is_valid(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }
}

impl From<BrokenUnits> for Verdict {
    #[inline(always)]
    fn from(broken: BrokenUnits) -> Verdict {
        let [rows, columns, blocks] = broken.0.map(|bits| Units(bits.into()));
        Verdict { rows, columns, blocks, ..Verdict::default() }
    }
}
