//! Where a fault lies in a document, in the document's own terms.

use crate::text::Quoted;

/// Rows and lines count from 1, and columns from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Sheet {
        sheet: Quoted,
        row: u64,
        column: Option<u32>,
    },
    /// The lines of a sheet's text boxes are counted together.
    TextBox {
        sheet: Quoted,
        line: u64,
    },
    Page(u64),
    /// In a line of fields. A document gives it its own name.
    Field {
        line: u64,
        column: u32,
    },
    Table {
        number: u32,
        row: u64,
        column: Option<u32>,
    },
}

impl Spot {
    pub(crate) fn names_sheet(&self) -> bool {
        !matches!(self, Spot::Table { .. } | Spot::Page(_) | Spot::Field { .. })
    }
}
