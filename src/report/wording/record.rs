//! What is said of a record that gave no grid.

use std::fmt::{self, Display, Formatter};

use crate::messages::{Message, Value, Worded, say};
use crate::read::RecordFault;

impl Worded for RecordFault {
    fn message(&self) -> Message {
        match self {
            RecordFault::NoSuchField { name, fields } if fields.is_empty() => {
                say!(no_named_fields { name })
            }
            RecordFault::NoSuchField { name, fields } => {
                say!(no_such_field { name, fields: Value::list(fields, ", ") })
            }
            RecordFault::LacksField(name) => say!(lacks_field { name }),
            RecordFault::ManyLackGrids => say!(many_lack_grids),
            RecordFault::SeveralPuzzles => say!(record_has_several_puzzles),
            RecordFault::OnlyAnExample => say!(only_an_example),
            RecordFault::OtherPuzzleInText => say!(other_puzzle_in_text),
            RecordFault::PuzzleTooLate => say!(puzzle_too_late),
            RecordFault::RepeatedField(name) => say!(repeated_field { name }),
            RecordFault::EmptyField(name) => say!(empty_field { name }),
            RecordFault::NoGridInField(name) => say!(no_grid_in_field { name }),
            RecordFault::NamedGrids { name, first } => say!(named_grids { name, first }),
            RecordFault::UncalculatedFormula => say!(uncalculated_formula),
            RecordFault::NoGridInRecord => say!(no_grid_in_record),
            RecordFault::NoPuzzleInField(name) => say!(no_puzzle_in_field { name }),
            RecordFault::TooManyFields { count, titles } => say!(too_many_fields { count, titles }),
            RecordFault::UnclosedQuote => say!(unclosed_quote),
            RecordFault::NotJson => say!(json_damaged),
            RecordFault::CutOff => say!(json_cut_off),
            RecordFault::UnknownArrangement => say!(unknown_arrangement),
            RecordFault::TooLarge => say!(record_too_large),
            RecordFault::TooDeep => say!(record_too_deep),
        }
    }
}

impl Display for RecordFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)?;
        f.write_str(match self {
            RecordFault::SeveralPuzzles => {
                "; name the field that holds only its own with --puzzle-field"
            }
            RecordFault::OtherPuzzleInText => {
                "; give the puzzle a field of its own, and pass --puzzle-field"
            }
            _ => "",
        })
    }
}
