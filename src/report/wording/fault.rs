//! What is said of an input that gave no grid, and of its note.

use std::fmt::{self, Display, Formatter};

use crate::read::{Cause, Defect, Expectation, Fault, SymbolsError};
use crate::sudoku::{MAX_SIDE, MIN_SIDE};
use crate::text::counted;

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(spot) = &self.spot {
            write!(f, "{spot}: ")?;
        } else if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        match &self.cause {
            Cause::Empty => f.write_str("the file is empty"),
            Cause::NoGrid { side } => {
                write!(f, "no grid found: expected {side} lines of {side} numbers")
            }
            Cause::OnlyLink => f.write_str("no grid found, only a link; download what it leads to"),
            Cause::Broken(defect) => describe(defect, f),
            Cause::LineTooLong => f.write_str("longer than the limit of 1 MiB a line"),
            Cause::Picture(miss) => miss.fmt(f),
            Cause::Unsure(unsure) => unsure.fmt(f),
            Cause::OnlyPicture => f.write_str(
                "the grid cannot be read from a picture of this kind; use a JPEG or PNG, or type \
                 the numbers",
            ),
            Cause::Link => f.write_str("it is a link or a drawing, which may be the answer"),
            Cause::HoldsLink => f.write_str("it has a link, which may lead to the answer"),
            Cause::NotDownloaded => {
                f.write_str("it stands in place of a file that could not be downloaded")
            }
            Cause::Email => f.write_str("it is an email, whose attachment may be the answer"),
            Cause::HoldsPicture => f.write_str("it holds a picture, which may be the answer"),
            Cause::OtherHomework => f.write_str("the page is from another assignment"),
            Cause::OwnReport => f.write_str("this is a report, not a grid"),
            Cause::NothingOpened => f.write_str("only hidden, linked or left-out files were sent"),
            Cause::TooManyGrids { most } => write!(f, "it is past the limit of {most} grids"),
            Cause::Record(fault) => fault.fmt(f),
            Cause::Unpacking(error) => error.fmt(f),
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

fn describe(defect: &Defect, f: &mut Formatter<'_>) -> fmt::Result {
    const WRITE_ZEROS: &str = "write 0 for each blank cell";
    match *defect {
        Defect::NotADigit(ref word) => write!(f, "{word} is not a digit"),
        Defect::NotANumber(ref word) => write!(f, "{word} is not a number"),
        Defect::NegativeBlanks => {
            f.write_str("a number such as -1 seems to stand for a blank; write 0 or a dot")
        }
        Defect::UnknownBlank(ref mark) => {
            write!(f, "{mark} seems to stand for a blank; write 0 or a dot")
        }
        Defect::Undecodable => {
            f.write_str("a character cannot be read; save the file as UTF-8 text")
        }
        Defect::MixedEncodings => {
            f.write_str("plain text was added to this UTF-16 file; write it all in one encoding")
        }
        Defect::RowLength { count, side } => {
            write!(f, "{}, expected {side}", counted(count, "value"))
        }
        Defect::RowsWrapped { count, side } => write!(
            f,
            "{}, expected {side}; put each row of the grid on one line",
            counted(count, "value")
        ),
        Defect::GridLength { count, side } => {
            write!(f, "{count} values, expected {} for a whole grid", side * side)?;
            match count.isqrt() {
                found @ MIN_SIDE..=MAX_SIDE if found * found == count => {
                    write!(f, "; for a {found}x{found} grid, pass --size {found}")
                }
                _ => Ok(()),
            }
        }
        Defect::UnevenGroups => f.write_str("the groups of digits differ in length"),
        Defect::Unseparated => {
            f.write_str("in a grid larger than 9x9, put a space or a comma between the numbers")
        }
        Defect::FaintText => f.write_str("some text is in the colour of its background; delete it, or make it visible"),
        Defect::Rounded => {
            f.write_str("a spreadsheet has rounded this grid to a number; format the cell as text")
        }
        Defect::RowLabels => write!(f, "the first column may be row numbers; {WRITE_ZEROS}"),
        Defect::WordsBeside => f.write_str(
            "the text beside the rows does not number them in order; remove it, or mend the labels",
        ),
        Defect::MayBeNoRow => f.write_str(
            "the numbers beside these words may not be a row of the grid; give each row its own line",
        ),
        Defect::UnclearSymbols => f.write_str(
            "it is not clear what the letters and digits stand for; name them in order with \
             --symbols",
        ),
        Defect::UnknownLayout { last_line, side } => write!(
            f,
            "the text up to line {last_line} looks like a grid, in a layout that cannot be read; \
             write {side} lines of {side} numbers"
        ),
        Defect::Undivided { last_line, side, shifted_from } => {
            write!(f, "the rows up to line {last_line} do not divide into grids of {side}; ")?;
            f.write_str("one is missing or extra")?;
            shifted_from.map_or(Ok(()), |line| {
                write!(f, ", perhaps earlier: the verdicts from line {line} on may be shifted")
            })
        }
        Defect::UnevenFields { fields, usual_line, usual_fields } => write!(
            f,
            "{fields} values and blanks, but line {usual_line} has {usual_fields}; {WRITE_ZEROS}"
        ),
        Defect::ColumnCount { count, side } => {
            write!(f, "numbers in {}, expected {side}; {WRITE_ZEROS}", counted(count, "column"))
        }
        Defect::RowCount { count, side } if count == side + 1 => write!(
            f,
            "{count} rows, expected {side}; remove the extra row, or the line that numbers the \
             columns"
        ),
        Defect::RowCount { count, side } => write!(f, "{}, expected {side}", counted(count, "row")),
        Defect::OtherSize { found, side } => {
            write!(f, "looks like a {found}x{found} grid, not {side}x{side}: pass --size {found}")
        }
        Defect::TextBetweenRows => {
            f.write_str("text between the rows; move it above or below the grid")
        }
        Defect::Scattered { count, side } => {
            write!(f, "{count} values that make no clear {side}x{side} block; {WRITE_ZEROS}")
        }
        Defect::PartlyHidden => {
            f.write_str("part of the grid is in hidden rows or columns; show them")
        }
        Defect::NotARow { side } => write!(f, "this is not a row of {side} numbers"),
    }
}
