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
mod pdf;
mod sheet_names;
mod spreadsheet;
mod worksheets;

pub(crate) use feedback::feedback;
pub(crate) use fonts::{FontError, Fonts};
pub(crate) use form::form;
pub(crate) use heading::font_warnings;
pub(crate) use key::key;
pub(crate) use list::puzzle_list;
pub(crate) use sheet_names::sheet_names;
pub(crate) use spreadsheet::spreadsheet;
pub(crate) use worksheets::worksheets;

#[cfg(test)]
mod tests;
