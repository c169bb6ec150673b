//! What is said of a place in a document.

use crate::messages::{Message, Worded, say};
use crate::read::Spot;

impl Worded for Spot {
    fn message(&self) -> Message {
        match self {
            Spot::Sheet { sheet, row, column: None } => say!(at_sheet_row { sheet, row }),
            Spot::Sheet { sheet, row, column: Some(column) } => {
                say!(at_sheet_cell { sheet, cell: format!("{}{row}", column_letters(*column)) })
            }
            Spot::TextBox { sheet, line } => say!(at_text_box { sheet, line }),
            Spot::Field { line, column } => say!(at_field { line, field: u64::from(*column) + 1 }),
            Spot::Page(page) => say!(at_page { page }),
            Spot::Table { number, row, column: None } => say!(at_table_row { number, row }),
            Spot::Table { number, row, column: Some(column) } => {
                say!(at_table_cell { number, row, column: u64::from(*column) + 1 })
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
