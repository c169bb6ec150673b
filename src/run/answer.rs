//! The grids in one text, for those who want to check them themselves.

use crate::read::records::{Fields, open_short};
use crate::read::{Fault, Reading, TextReader};
use crate::sudoku::check::check_answer;
use crate::sudoku::{Grid, Shape, Verdict};
use crate::unpack::decode;

/// One grid found in a text, or one thing that should have been a grid. See [`read`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(Reading);

impl Answer {
    /// The line where it starts, from 1. There is none for a text with no grid.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The grid, or why there is none.
    pub fn grid(&self) -> Result<&Grid, &Fault> {
        self.0.grid.as_ref()
    }

    /// Checks the grid, and that it keeps the givens of a puzzle on the same line.
    pub fn check(&self) -> Result<Verdict, &Fault> {
        Ok(check_answer(self.grid()?, None, self.0.givens.as_ref()))
    }
}

/// Finds every grid in a text, in any layout, JSON and CSV records included. The result is never empty.
///
/// The text is UTF-8, or UTF-16 with a byte-order mark. A [`Checker`](crate::Checker) also opens
/// documents and archives.
///
/// ```
/// let text = "My answer\n1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 2\n";
/// let answers = sudoku_check::read(text.as_bytes(), "4".parse()?);
/// assert_eq!(answers[0].line(), Some(2));
/// assert_eq!(answers[0].check().unwrap().to_string(), "INVALID ROW 3 COL 3 BLK 3");
/// # Ok::<(), sudoku_check::ShapeError>(())
/// ```
pub fn read(text: &[u8], shape: Shape) -> Vec<Answer> {
    let readings = match open_short(text, shape.into(), &Fields::default()) {
        Some(records) => records.read_all().readings,
        None => TextReader::new(shape).read_all(decode(text).as_bytes()).0,
    };
    readings.into_iter().map(Answer).collect()
}
