//! What is said of a list of tests or puzzles that cannot be used.

use std::fmt::{self, Display, Formatter};

use crate::read::list::{ListError, MOST_IN_A_LIST};

impl Display for ListError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            ListError::Empty => f.write_str("no grid was found in it"),
            ListError::TooLong => write!(f, "it is past the limit of {MOST_IN_A_LIST} grids"),
            ListError::Unread { file, fault } => write!(f, "{file}: {fault}"),
            ListError::Puzzle { file, line: Some(line), error } => {
                write!(f, "{file}: line {line}: {error}")
            }
            ListError::Puzzle { file, line: None, error } => write!(f, "{file}: {error}"),
        }
    }
}
