//! What is said of a place in a document.

use std::fmt::{self, Display, Formatter};

use crate::read::Spot;

impl Display for Spot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Spot::Sheet { sheet, row, column: None } => write!(f, "sheet {sheet}, row {row}"),
            Spot::Sheet { sheet, row, column: Some(column) } => {
                write!(f, "sheet {sheet}, cell {}{row}", column_letters(*column))
            }
            Spot::TextBox { sheet, line } => write!(f, "sheet {sheet}, text box, line {line}"),
            Spot::Field { line, column } => {
                write!(f, "line {line}, field {}", u64::from(*column) + 1)
            }
            Spot::Page(page) => write!(f, "page {page}"),
            Spot::Table { number, row, column } => {
                write!(f, "table {number}, row {row}")?;
                column.map_or(Ok(()), |column| write!(f, ", column {}", u64::from(column) + 1))
            }
        }
    }
}

/// `A` to `Z`, then `AA`.
fn column_letters(column: u32) -> String {
    let mut letters = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}
