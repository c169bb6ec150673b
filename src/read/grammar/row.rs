//! One line that is, or may be, a row of a grid.

use super::words::Word;
use crate::read::notation::LETTER_A;
use crate::read::{Defect, Notation};

#[derive(Debug, Default)]
pub(super) struct Row {
    pub line: u64,
    pub gap: Gap,
    pub style: Style,
    /// Each cell with its field. Empty fields are left out: only the whole grid can tell whether
    /// they are blanks or padding.
    pub cells: Vec<(u32, u8)>,
    pub fields: u32,
    /// How many further grids stand beside the first.
    pub grids_beside: usize,
    pub lead: Lead,
    /// Whether words follow its cells.
    pub has_trail: bool,
    /// Whether a line of column numbers stood above it.
    pub is_under_header: bool,
    pub flaw: Option<Flaw>,
}

/// The empty and ruled lines that part a row from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub lines: u8,
    empty_lines: u8,
}

impl Gap {
    /// A gap is no clearer for having more lines than this.
    const MOST_LINES: u8 = 5;

    pub(super) fn widened(self, is_ruled: bool) -> Gap {
        match self.lines {
            Gap::MOST_LINES => self,
            lines => Gap { lines: lines + 1, empty_lines: self.empty_lines + u8::from(!is_ruled) },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Style {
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
pub(super) enum Lead {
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
pub(super) enum Flaw {
    /// It has this many values. One too many may yet turn out to be a label.
    Count(usize),
    Other(Defect),
}

impl Row {
    pub(super) fn full(style: Style, values: impl Iterator<Item = u8>) -> Row {
        let cells = Vec::from_iter((0..).zip(values));
        Row { style, fields: cells.len() as u32, cells, ..Row::default() }
    }

    /// The words are cells.
    pub(super) fn separated(words: &[Word], side: usize) -> Row {
        let mut cells = Vec::with_capacity(words.len());
        cells.extend(words.iter().filter_map(|word| Some((word.field, word.cell?))));
        let flaw = (cells.len() > side).then_some(Flaw::Count(cells.len()));
        Row { fields: cells.len() as u32, cells, flaw, ..Row::default() }
    }

    pub(super) fn flawed(flaw: Flaw) -> Row {
        Row { flaw: Some(flaw), ..Row::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self.style, Style::Spacer | Style::EmptyDrawing)
    }

    /// Whether it shares its line with words, and so may be only a sentence with numbers in it.
    pub(super) fn is_worded(&self) -> bool {
        self.lead != Lead::Nothing || self.has_trail
    }

    /// Whether it has cells and no words.
    pub(super) fn is_plain(&self) -> bool {
        !self.is_empty() && !self.is_worded()
    }

    pub(super) fn counts_up(&self, notation: &Notation) -> bool {
        !self.cells.is_empty() && counts_up(self.cells.iter().map(|cell| Some(cell.1)), notation)
    }

    /// Whether its numbers could be anything but a row of an answer, such as a student number.
    pub(super) fn is_unlike_a_row(&self) -> bool {
        let values = || self.cells.iter().map(|cell| cell.1);
        let has_repeats = values().enumerate().any(|(at, it)| values().take(at).any(|x| x == it));
        self.flaw.is_none() && values().is_sorted()
            || self.style == Style::Packed && (has_repeats || values().any(|it| it == 0))
    }

    pub(super) fn first_value(&self) -> Option<u8> {
        self.cells.first().map(|&(_, value)| value)
    }
}

impl Flaw {
    pub(super) fn count(&self) -> Option<usize> {
        if let Flaw::Count(count) = *self { Some(count) } else { None }
    }

    pub(super) fn defect(&self, side: usize) -> Defect {
        match self {
            &Flaw::Count(count) => Defect::RowLength { count, side },
            Flaw::Other(defect) => defect.clone(),
        }
    }
}

/// Whether values go up by one from the first that there is: 0, 1 or `A`.
pub(super) fn counts_up(
    values: impl Iterator<Item = Option<u8>> + Clone,
    notation: &Notation,
) -> bool {
    let as_written = |n: u8| notation.number(n.into());
    let counts_from =
        |first: u8| values.clone().zip(first..).all(|(it, n)| it == Some(as_written(n)));
    let is_alphabet = || values.clone().zip(LETTER_A..).all(|(it, letter)| it == Some(letter));
    counts_from(0) || counts_from(1) || notation.is_open() && is_alphabet()
}
