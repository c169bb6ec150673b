//! What is said of an input that gave no grid, and of its note.

use std::fmt::{self, Display, Formatter};

use crate::messages::{Message, Worded, say};
use crate::read::{Cause, Defect, Expectation, Fault, Miss, SymbolsError};
use crate::sudoku::{MAX_SIDE, MIN_SIDE};

impl Worded for Fault {
    fn message(&self) -> Message {
        match (self.other_side(), &self.cause) {
            (Some(side), _) => say!(other_size { side }),
            (_, Cause::Unsure(unsure)) => unsure.message(),
            (_, cause) => cause.message().labelled(position(self)),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(position) = position(self) {
            write!(f, "{position}: ")?;
        }
        match (&self.cause, self.other_side()) {
            (Cause::Broken(defect @ Defect::GridLength { .. }), Some(found)) => {
                write!(f, "{}; for a {found}x{found} grid, pass --size {found}", defect.message())
            }
            (
                Cause::Broken(Defect::OtherSize { side, .. })
                | Cause::Picture(Miss::OtherSize { side, .. }),
                Some(found),
            ) => write!(
                f,
                "looks like a {found}x{found} grid, not {side}x{side}: pass --size {found}"
            ),
            (Cause::Broken(defect @ Defect::UnclearSymbols), _) => {
                write!(f, "{}; name them in order with --symbols", defect.message())
            }
            (Cause::Unsure(unsure), _) => unsure.fmt(f),
            (Cause::Record(fault), _) => fault.fmt(f),
            (Cause::Unpacking(error), _) => error.fmt(f),
            (cause, _) => cause.message().fmt(f),
        }
    }
}

fn position(fault: &Fault) -> Option<Message> {
    match &fault.spot {
        Some(spot) => Some(spot.message()),
        None => fault.line().map(|line| say!(at_line { line })),
    }
}

impl Worded for Cause {
    fn message(&self) -> Message {
        match self {
            Cause::Empty => say!(file_is_empty),
            Cause::NoGrid { side } => say!(no_grid { side }),
            Cause::OnlyLink => say!(only_link),
            Cause::Broken(defect) => defect.message(),
            Cause::LineTooLong => say!(line_too_long),
            Cause::Picture(miss) => miss.message(),
            Cause::Unsure(unsure) => unsure.message(),
            Cause::OnlyPicture => say!(only_picture),
            Cause::Link => say!(is_link),
            Cause::HoldsLink => say!(holds_link),
            Cause::NotDownloaded => say!(not_downloaded),
            Cause::Email => say!(is_email),
            Cause::HoldsPicture => say!(holds_picture),
            Cause::OtherHomework => say!(other_homework),
            Cause::OwnReport => say!(own_report),
            Cause::NothingOpened => say!(nothing_opened),
            Cause::TooManyGrids { most } => say!(too_many_grids { most }),
            Cause::Record(fault) => fault.message(),
            Cause::Unpacking(error) => error.message(),
        }
    }
}

impl Worded for Defect {
    fn message(&self) -> Message {
        match *self {
            Defect::NotADigit(ref word) => say!(not_a_digit { word }),
            Defect::NotANumber(ref word) => say!(not_a_number { word }),
            Defect::NegativeBlanks => say!(negative_blanks),
            Defect::UnknownBlank(ref mark) => say!(unknown_blank { mark }),
            Defect::Undecodable => say!(undecodable),
            Defect::MixedEncodings => say!(mixed_encodings),
            Defect::RowLength { count, side } => say!(row_length { count, side }),
            Defect::RowsWrapped { count, side } => say!(rows_wrapped { count, side }),
            Defect::GridLength { count, side } => say!(grid_length { count, area: side * side }),
            Defect::UnevenGroups => say!(uneven_groups),
            Defect::Unseparated => say!(unseparated),
            Defect::FaintText => say!(faint_text),
            Defect::Rounded => say!(grid_rounded),
            Defect::RowLabels => say!(row_labels),
            Defect::WordsBeside => say!(words_beside),
            Defect::MayBeNoRow => say!(may_be_no_row),
            Defect::UnclearSymbols => say!(unclear_symbols),
            Defect::UnknownLayout { last_line, side } => say!(unknown_layout { last_line, side }),
            Defect::Undivided { last_line, side, shifted_from: None } => {
                say!(undivided { last_line, side })
            }
            Defect::Undivided { last_line, side, shifted_from: Some(line) } => {
                say!(undivided_earlier { last_line, side, line })
            }
            Defect::UnevenFields { fields, usual_line, usual_fields } => {
                say!(uneven_fields { fields, usual_line, usual_fields })
            }
            Defect::ColumnCount { count, side } => say!(column_count { count, side }),
            Defect::RowCount { count, side } if count == side + 1 => {
                say!(extra_row { count, side })
            }
            Defect::RowCount { count, side } => say!(row_count { count, side }),
            Defect::OtherSize { found, .. } => say!(other_size { side: found }),
            Defect::TextBetweenRows => say!(text_between_rows),
            Defect::Scattered { count, side } => say!(scattered { count, side }),
            Defect::PartlyHidden => say!(partly_hidden),
            Defect::NotARow { side } => say!(not_a_row { side }),
        }
    }
}

impl Display for Expectation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.status)?;
        self.places.iter().try_for_each(|place| write!(f, " {place}"))
    }
}

impl Display for SymbolsError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "expected {MIN_SIDE} to {MAX_SIDE} different letters or digits, such as 012345678"
        )
    }
}
