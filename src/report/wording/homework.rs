//! What is said of homework that cannot be set or read back.

use std::fmt::{self, Display, Formatter};

use crate::grade::homework::MOST_FILE_BYTES;
use crate::grade::model::HomeworkProblem;
use crate::sudoku::OutOfReach;

impl Display for OutOfReach {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (side, hardest) = (self.shape.side(), self.hardest.word());
        write!(
            f,
            "a {side}x{side} puzzle can be made no harder than {hardest}; change --difficulty or --size"
        )
    }
}

impl Display for HomeworkProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            HomeworkProblem::NotAnAssignment => f.write_str(
                "it is not the assignment.toml that `assign` writes; a puzzle's own file goes with --puzzle",
            ),
            HomeworkProblem::Newer { format } => {
                write!(f, "it has format {format}, from a newer sudoku-check; update this one")
            }
            HomeworkProblem::TooLarge => {
                write!(f, "it is past the limit of {} MiB, or holds more than `assign` writes", MOST_FILE_BYTES >> 20)
            }
            HomeworkProblem::Toml { line, message } => write!(f, "it is damaged: line {line}: {message}"),
            HomeworkProblem::Setting { key, value } => write!(f, "{key} cannot be {value}"),
            HomeworkProblem::Changed => f.write_str(
                "it is damaged: its puzzles have been changed or cut short since `assign` wrote them; use the original",
            ),
            HomeworkProblem::NoHolder { copy } => write!(f, "it is damaged: copy {} has lost its name and id", copy + 1),
        }
    }
}
