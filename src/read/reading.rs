//! What was read.

use std::borrow::Cow;

use super::grammar::Reader;
use super::{Fault, Note};
use crate::sudoku::{Grid, Shape, Verdict, check_answer};

/// One grid found in a text, or one thing that should have been a grid. See [`read`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) line: Option<u64>,
    pub(crate) grid: Result<Grid, Fault>,
    /// The puzzle that stood on the same line.
    pub(crate) givens: Option<Grid>,
    pub(crate) note: Note,
}

impl Answer {
    pub(crate) fn new(line: Option<u64>, grid: Result<Grid, Fault>) -> Answer {
        Answer { line, grid, givens: None, note: Note::default() }
    }

    /// The line where it starts, from 1. There is none for a text with no grid.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The grid, or why there is none.
    pub fn grid(&self) -> Result<&Grid, &Fault> {
        self.grid.as_ref()
    }

    /// Checks the grid, and that it keeps the givens of a puzzle on the same line.
    pub fn check(&self) -> Result<Verdict, &Fault> {
        Ok(check_answer(
            self.grid()?,
            &crate::Puzzle::blank(self.grid()?.shape()),
            self.givens.as_ref(),
        ))
    }
}

/// Finds every grid in a text, in any layout. The result is never empty.
///
/// The text is UTF-8, or UTF-16 with a byte-order mark.
///
/// ```
/// let text = "My answer\n1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 2\n";
/// let answers = sudoku_check::read(text.as_bytes(), "4".parse()?);
/// assert_eq!(answers[0].line(), Some(2));
/// assert_eq!(answers[0].check().unwrap().to_string(), "INVALID ROW 3 COL 3 BLK 3");
/// # Ok::<(), sudoku_check::ShapeError>(())
/// ```
pub fn read(text: &[u8], shape: Shape) -> Vec<Answer> {
    let mut reader = Reader::new(shape);
    reader.feed(decode(text).as_bytes(), true);
    reader.finish().0
}

/// Bytes as text, honouring a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
