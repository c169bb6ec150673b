//! Why an input gave no grid. `report/wording` puts it into words.

use std::io;
use std::sync::Arc;

use super::{Miss, Spot, Unsure};
use crate::sudoku::{Shape, Status};
use crate::text::Quoted;
use crate::unpack;

/// Why there is no grid. Its `Display` gives the line and the cause.
///
/// ```
/// use sudoku_check::{FaultKind, Shape, read};
///
/// let answers = read(b"1,2,3,4,5,6,7,8\n", Shape::default());
/// let fault = answers[0].grid().unwrap_err();
/// assert_eq!(fault.to_string(), "line 1: 8 values, expected 9");
/// assert_eq!((fault.kind(), fault.line()), (FaultKind::BrokenGrid, Some(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) line: Option<u64>,
    /// In a document, this is said in place of the line.
    pub(crate) spot: Option<Box<Spot>>,
    pub(crate) cause: Cause,
}

/// What sort of thing a [`Fault`] is. The first three and `Unsure` are `MALFORMED`, and the rest
/// `UNREADABLE`.
///
/// ```
/// use sudoku_check::{FaultKind, Shape, read};
///
/// let answers = read(b"Dear teacher", Shape::default());
/// assert_eq!(answers[0].grid().unwrap_err().kind(), FaultKind::NoGrid);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// Text with nothing like a grid in it, such as a README.
    NoGrid,
    /// Something that was meant as a grid.
    BrokenGrid,
    /// A picture in which no grid was found, or a format that holds no text for us.
    NotText,
    /// The system could not read it.
    Io,
    /// An archive or a document that is not whole.
    Damaged,
    /// It needs a password.
    Encrypted,
    /// It is past one of the stated limits.
    OverLimit,
    /// It was not opened: its compression is unknown, say, or it is hidden.
    NotOpened,
    /// A grid on paper whose verdict depends on cells that could not be read for sure.
    Unsure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Empty,
    NoGrid {
        side: usize,
    },
    /// No grid, but a link to a shared file.
    OnlyLink,
    HoldsLink,
    /// A note stands in place of a file.
    NotDownloaded,
    Broken(Defect),
    LineTooLong,
    Picture(Miss),
    Unsure(Arc<Unsure>),
    /// A document with no grid, and a picture that cannot be decoded.
    OnlyPicture,
    /// A document with a picture that gave no full grid, whatever else it has.
    HoldsPicture,
    /// A link or a drawing, behind which the answer may be.
    Link,
    /// Its attachments are not opened.
    Email,
    OwnReport,
    /// A worksheet whose code is not of the assignment.
    OtherHomework,
    /// All that a student sent was passed over.
    NothingOpened,
    TooManyGrids {
        most: usize,
    },
    Record(RecordFault),
    Unpacking(unpack::Error),
}

/// What is wrong with text that was meant as a grid of `side` rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    NotADigit(Quoted),
    NotANumber(Quoted),
    UnknownBlank(Quoted),
    /// Many cells are below zero, or far too large.
    NegativeBlanks,
    Undecodable,
    /// Nobody may have seen it, or meant it to be seen.
    FaintText,
    /// Plain text was added to the end of a UTF-16 file.
    MixedEncodings,
    RowLength {
        count: usize,
        side: usize,
    },
    /// Many lines have the same few values.
    RowsWrapped {
        count: usize,
        side: usize,
    },
    /// The grid stands on one line.
    GridLength {
        count: usize,
        side: usize,
    },
    UnevenGroups,
    /// Numbers that may have two digits are packed together.
    Unseparated,
    /// A spreadsheet took its digits for one number.
    Rounded,
    /// The first column counts the rows, but may be the grid's own.
    RowLabels,
    WordsBeside,
    /// What is left of a line without its words is no sound row, and may be a student number.
    MayBeNoRow,
    UnclearSymbols,
    UnknownLayout {
        last_line: u64,
        side: usize,
    },
    /// The rows up to this line are not whole grids.
    Undivided {
        last_line: u64,
        side: usize,
        shifted_from: Option<u64>,
    },
    UnevenFields {
        fields: u32,
        usual_line: u64,
        usual_fields: u32,
    },
    ColumnCount {
        count: usize,
        side: usize,
    },
    RowCount {
        count: usize,
        side: usize,
    },
    OtherSize {
        found: usize,
        side: usize,
    },
    TextBetweenRows,
    /// Some rows or columns of a grid in a sheet are hidden, and the rest are shown.
    PartlyHidden,
    /// A sheet's values lie as givens do, but nothing shows where their grid begins and ends.
    Scattered {
        count: usize,
        side: usize,
    },
    NotARow {
        side: usize,
    },
}

/// Why a record gave no grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordFault {
    /// No record of the file has it.
    NoSuchField {
        name: Quoted,
        fields: Box<[Quoted]>,
    },
    /// Other records have it.
    LacksField(Quoted),
    /// So many failed from here on that they were let go before any showed what they lacked.
    ManyLackGrids,
    RepeatedField(Quoted),
    EmptyField(Quoted),
    NoGridInField(Quoted),
    /// An object with a grid under each of several keys, and the first of those.
    NamedGrids {
        name: Quoted,
        first: Quoted,
    },
    /// In a sheet.
    UncalculatedFormula,
    NoGridInRecord,
    NoPuzzleInField(Quoted),
    SeveralPuzzles,
    /// Each puzzle in the prompt is followed by its solution.
    OnlyAnExample,
    /// The answer does not keep what may be a puzzle, earlier in the same text.
    OtherPuzzleInText,
    /// More answers stood before it than could be held.
    PuzzleTooLate,
    TooManyFields {
        count: usize,
        titles: usize,
    },
    UnclosedQuote,
    NotJson,
    CutOff,
    /// A grid's worth of cells, with nothing to say which way the rows run.
    UnknownArrangement,
    TooLarge,
    TooDeep,
}

impl Defect {
    pub(super) fn at(self, line: u64) -> Fault {
        Cause::Broken(self).at(line)
    }
}

impl Cause {
    pub(super) fn at(self, line: u64) -> Fault {
        Fault { line: Some(line), spot: None, cause: self }
    }

    /// A fault of the whole file.
    pub(crate) fn fault(self) -> Fault {
        Fault { line: None, spot: None, cause: self }
    }
}

impl Fault {
    /// What sort of fault it is.
    pub fn kind(&self) -> FaultKind {
        use unpack::{Container, Damage, Error, Stopped};
        match &self.cause {
            Cause::Empty | Cause::NoGrid { .. } | Cause::OnlyLink | Cause::OwnReport => {
                FaultKind::NoGrid
            }
            Cause::Record(RecordFault::TooLarge | RecordFault::TooDeep) => FaultKind::OverLimit,
            Cause::Broken(_) | Cause::Record(_) => FaultKind::BrokenGrid,
            Cause::Picture(_)
            | Cause::OnlyPicture
            | Cause::HoldsPicture
            | Cause::Link
            | Cause::HoldsLink
            | Cause::Email => FaultKind::NotText,
            Cause::OtherHomework | Cause::NothingOpened | Cause::NotDownloaded => {
                FaultKind::NotOpened
            }
            Cause::Unsure(_) => FaultKind::Unsure,
            Cause::LineTooLong | Cause::TooManyGrids { .. } => FaultKind::OverLimit,
            Cause::Unpacking(error) => match error {
                Error::Io(_) | Error::Shrank => FaultKind::Io,
                Error::PdfStopped(Stopped::NotStarted(_)) => FaultKind::Io,
                Error::PdfStopped(_) => FaultKind::OverLimit,
                Error::Damaged(Container::Picture, _)
                | Error::Damaged(Container::Pdf, Damage::NotAsNamed) => FaultKind::NotText,
                Error::Damaged(..) => FaultKind::Damaged,
                Error::TooLarge(_) | Error::OverBudget | Error::TooDeep => FaultKind::OverLimit,
                Error::LongTarHeader | Error::TooManyTarEntries => FaultKind::OverLimit,
                Error::TooManyPixels
                | Error::NoRoomForPicture
                | Error::TooManyPages
                | Error::TooMuchDrawing => FaultKind::OverLimit,
                Error::EncryptedZip | Error::EncryptedDocument => FaultKind::Encrypted,
                Error::Compression(_) | Error::TarEntryInPieces => FaultKind::NotOpened,
                #[cfg(not(feature = "excel"))]
                Error::ExcelLeftOut => FaultKind::NotOpened,
                Error::NotText(_) | Error::UnsupportedOffice => FaultKind::NotText,
            },
        }
    }

    /// The line at fault, from 1, or its row in a sheet. A fault of the whole file has none.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    pub(super) fn move_down(&mut self, lines: u64) {
        let mentioned = match &mut self.cause {
            Cause::Broken(Defect::Undivided { last_line, shifted_from, .. }) => {
                [Some(last_line), shifted_from.as_mut()]
            }
            Cause::Broken(
                Defect::UnknownLayout { last_line: line, .. }
                | Defect::UnevenFields { usual_line: line, .. },
            ) => [Some(line), None],
            _ => [None, None],
        };
        mentioned.into_iter().flatten().chain(&mut self.line).for_each(|line| *line += lines);
    }

    pub(crate) fn status(&self) -> Status {
        match self.kind() {
            FaultKind::NoGrid | FaultKind::BrokenGrid | FaultKind::NotText | FaultKind::Unsure => {
                Status::Malformed
            }
            _ => Status::Unreadable,
        }
    }

    pub(crate) fn unsure(&self) -> Option<&Unsure> {
        match &self.cause {
            Cause::Unsure(unsure) => Some(unsure),
            _ => None,
        }
    }

    /// The side of the grid that it seems to hold, in place of the one that was sought.
    pub(crate) fn other_side(&self) -> Option<usize> {
        let side = match self.cause {
            Cause::Broken(Defect::OtherSize { found, .. }) => found,
            Cause::Broken(Defect::GridLength { count, .. }) if count.isqrt().pow(2) == count => {
                count.isqrt()
            }
            Cause::Picture(Miss::OtherSize { rows, columns, side })
                if rows == columns && rows.abs_diff(side) > 1 =>
            {
                rows
            }
            _ => return None,
        };
        Shape::with_side(side).ok().map(|_| side)
    }

    pub(crate) fn without_a_librarys_words(mut self) -> Fault {
        if let Cause::Unpacking(unpack::Error::Damaged(_, damage @ unpack::Damage::Reported(_))) =
            &mut self.cause
        {
            *damage = unpack::Damage::Unreadable;
        }
        self
    }

    pub(crate) fn unpacking(error: impl Into<unpack::Error>) -> Fault {
        Cause::Unpacking(error.into()).fault()
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        error.downcast().unwrap_or_else(Fault::unpacking)
    }
}

impl std::error::Error for Fault {}
