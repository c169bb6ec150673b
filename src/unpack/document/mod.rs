//! Spreadsheets and documents as lines of text. A table row is a line with tabs between cells.

pub(crate) mod docx;
#[cfg_attr(not(feature = "excel"), path = "excel_left_out.rs")]
mod excel;
mod flow;
mod html;
pub(crate) mod open_document;
mod package;
mod passage;
pub(crate) mod receipt;
mod rtf;
mod sheet;
mod xml;

pub(crate) use excel::read_xls as from_old_office;
pub(crate) use html::read as from_html;
pub(crate) use package::read as from_package;
pub(crate) use passage::{Author, Document, Passage};
pub(crate) use rtf::read as from_rtf;

#[cfg(test)]
mod tests;
