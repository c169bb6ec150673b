//! What is handed to a class: worksheets, a key and feedback as PDFs, and spreadsheets to fill in.

mod cell_formats;
mod code;
mod feedback;
mod fields;
mod fonts;
mod form;
mod grid;
mod heading;
mod key;
mod list;
#[cfg(feature = "app")]
mod painted;
mod pdf;
mod sheet_names;
mod spreadsheet;
#[cfg(feature = "cli")]
mod system_fonts;
mod typeface;
mod worksheets;

pub(crate) use feedback::feedback;
pub(crate) use fonts::{FontError, Fonts};
pub(crate) use form::form;
#[cfg(feature = "app")]
pub(crate) use heading::instructions;
pub(crate) use key::key;
pub(crate) use list::puzzle_list;
#[cfg(feature = "app")]
pub use painted::{Extent, Painter};
pub(crate) use sheet_names::sheet_names;
pub(crate) use spreadsheet::spreadsheet;
pub(crate) use worksheets::worksheets;

#[cfg(test)]
mod tests;
