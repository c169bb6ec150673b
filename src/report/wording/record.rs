//! What is said of a record that gave no grid.

use std::fmt::{self, Display, Formatter};

use crate::read::RecordFault;
use crate::text::joined;

impl Display for RecordFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            RecordFault::NoSuchField { name, fields } if fields.is_empty() => {
                write!(f, "no field is called {name}; this file has no named fields")
            }
            RecordFault::NoSuchField { name, fields } => {
                write!(f, "no field is called {name}; the fields are {}", joined(fields, ", "))
            }
            RecordFault::LacksField(name) => write!(f, "this record has no field {name}"),
            RecordFault::ManyLackGrids => f.write_str(
                "a great many records from here on have no grid where later ones do; their rows are missing, or ignore that field",
            ),
            RecordFault::SeveralPuzzles => f.write_str(
                "the record has several different puzzles; name the field that holds only its own with --puzzle-field",
            ),
            RecordFault::OtherPuzzleInText => f.write_str(
                "the answer does not keep an earlier grid in its text, which may be its puzzle or a draft; give the puzzle a field of its own, and pass --puzzle-field",
            ),
            RecordFault::PuzzleTooLate => f.write_str(
                "this puzzle stands after too many answers, which were checked without it; put it first",
            ),
            RecordFault::RepeatedField(name) => write!(f, "several fields are called {name}"),
            RecordFault::EmptyField(name) => write!(f, "the field {name} is empty"),
            RecordFault::NoGridInField(name) => write!(f, "the field {name} holds no grid"),
            RecordFault::NamedGrids { name, first } => write!(
                f,
                "the field {name} holds several named grids; name one of them, such as {first}"
            ),
            RecordFault::UncalculatedFormula => f.write_str(
                "a formula was saved without its result; open the file in a spreadsheet and save \
                 it",
            ),
            RecordFault::NoGridInRecord => f.write_str("this record holds no grid"),
            RecordFault::NoPuzzleInField(name) => {
                write!(f, "the field {name} holds no puzzle to check the answer against")
            }
            RecordFault::TooManyFields { count, titles } => write!(
                f,
                "{count} fields, but the header has {titles}; put quotes round a field that holds \
                 the delimiter"
            ),
            RecordFault::UnclosedQuote => f.write_str("a quote is opened and not closed"),
            RecordFault::NotJson => {
                f.write_str("the JSON is damaged here, so the rest of this value is not read")
            }
            RecordFault::CutOff => f.write_str("the JSON is cut off here"),
            RecordFault::UnknownArrangement => {
                f.write_str("this looks like a grid; write it as an array of rows of numbers")
            }
            RecordFault::TooLarge => f.write_str(
                "larger than the limit of 16 MiB a field and 48 MiB a record; save a large table \
                 with a record a line",
            ),
            RecordFault::TooDeep => f.write_str("nested deeper than the limit of 64 levels"),
        }
    }
}
