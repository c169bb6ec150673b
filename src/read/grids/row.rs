//! One line of cells that is, or may be, a row of a grid.

use smallvec::SmallVec;

use crate::read::Defect;
use crate::sudoku::BLANK;

#[derive(Debug, Default)]
pub(crate) struct Row {
    pub line: u64,
    pub gap: Gap,
    pub style: Style,
    /// Empty fields are left out: only the whole grid can tell whether they are blanks or padding.
    pub values: SmallVec<[u8; 40]>,
    /// A bit for each field that holds one of the values. Fields past the last bit share it.
    pub filled: u128,
    /// Values, words and empty fields together.
    pub fields: u32,
    /// How many further grids stand beside the first.
    pub grids_beside: u32,
    pub lead: Lead,
    /// Whether words follow its cells.
    pub has_trail: bool,
    /// Whether brackets or a comment's mark show where its cells end and the words begin.
    pub is_enclosed: bool,
    /// Whether a line of column numbers stood above it.
    pub is_under_header: bool,
    pub flaw: Option<Flaw>,
}

/// The empty lines, ruled lines and outer brackets that part a row from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    pub(super) lines: u8,
    empty_lines: u8,
}

impl Gap {
    /// A gap is no clearer for having more lines than this.
    const MOST_LINES: u8 = 5;

    pub(super) fn is_ruled(self) -> bool {
        self.lines > self.empty_lines
    }

    pub(super) fn widened(self, is_ruled: bool) -> Gap {
        match self.lines {
            Gap::MOST_LINES => self,
            lines => Gap { lines: lines + 1, empty_lines: self.empty_lines + u8::from(!is_ruled) },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Style {
    #[default]
    Separated,
    /// Its fields are the spaces between bars.
    Barred,
    /// Bars part its boxes, and its blanks are spaces.
    Boxed,
    Packed,
    /// Separators alone: a row of blanks if a grid lacks it between two others, and else a gap.
    Spacer,
    /// Bars alone: a row of blanks if a grid lacks it, and else part of the drawing.
    EmptyDrawing,
}

/// What stands before a row's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lead {
    #[default]
    Nothing,
    /// A number alone: a label, or else a cell too many.
    Number(u8),
    /// Words that end in a number or a letter, such as `Row 1:` or `A`.
    Label(u8),
    /// A list's dash, or else a blank too many.
    Bullet,
    /// A checksum of any other words.
    Words(u32),
}

#[derive(Clone, Debug)]
pub(crate) enum Flaw {
    /// It has this many values. One or two too many may yet turn out to be a label and a sum.
    Count(usize),
    Other(Box<Defect>),
}

impl Row {
    /// Values with no empty field among them.
    pub(crate) fn full(style: Style, values: impl Iterator<Item = u8>) -> Row {
        let values = SmallVec::from_iter(values);
        let filled = u128::MAX.checked_shl(values.len() as u32).map_or(u128::MAX, |rest| !rest);
        Row { style, fields: values.len() as u32, values, filled, ..Row::default() }
    }

    /// Values, each after its field.
    pub(crate) fn in_fields(cells: impl Iterator<Item = (u32, u8)>, side: usize) -> Row {
        let mut row = Row::default();
        for (field, value) in cells {
            row.values.push(value);
            row.filled |= 1 << field.min(u128::BITS - 1);
        }
        let count = row.values.len();
        Row { fields: count as u32, flaw: (count > side).then_some(Flaw::Count(count)), ..row }
    }

    pub(crate) fn flawed(flaw: Flaw) -> Row {
        Row { flaw: Some(flaw), ..Row::default() }
    }

    /// The field of each value.
    pub(super) fn columns(&self) -> impl Iterator<Item = u32> {
        let without_lowest = |&bits: &u128| Some(bits & bits.wrapping_sub(1));
        let rests = std::iter::successors(Some(self.filled), without_lowest);
        rests.map(|bits| bits.trailing_zeros().min(u128::BITS - 1)).take(self.values.len())
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self.style, Style::Spacer | Style::EmptyDrawing)
    }

    /// Whether it shares its line with words, and so may be only a sentence with numbers in it.
    pub(crate) fn is_worded(&self) -> bool {
        self.lead != Lead::Nothing || self.has_trail
    }

    /// Whether it has cells and no words.
    pub(crate) fn is_plain(&self) -> bool {
        !self.is_empty() && !self.is_worded()
    }

    pub(crate) fn has_a_repeat(&self) -> bool {
        let is_repeat = |(at, value): (usize, &u8)| self.values[..at].contains(value);
        self.values.iter().enumerate().filter(|(_, value)| **value != BLANK).any(is_repeat)
    }

    /// Whether its numbers could be anything but a row of an answer, such as a student number.
    pub(super) fn is_unlike_a_row(&self) -> bool {
        self.flaw.is_none() && self.values.is_sorted()
            || self.style == Style::Packed && (self.has_a_repeat() || self.values.contains(&BLANK))
    }
}

impl Flaw {
    pub(crate) fn count(&self) -> Option<usize> {
        if let Flaw::Count(count) = *self { Some(count) } else { None }
    }

    pub(super) fn defect(&self, side: usize) -> Defect {
        match self {
            &Flaw::Count(count) => Defect::RowLength { count, side },
            Flaw::Other(defect) => (**defect).clone(),
        }
    }
}

impl From<Defect> for Flaw {
    fn from(defect: Defect) -> Flaw {
        Flaw::Other(Box::new(defect))
    }
}
