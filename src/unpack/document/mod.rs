//! Spreadsheets and documents as text and tables, without what a person would not see in them.

mod arrange;
mod body;
mod budget;
pub(super) mod colour;
pub(crate) mod docx;
#[cfg_attr(not(feature = "excel"), path = "excel_left_out.rs")]
mod excel;
mod flow;
mod hidden;
mod html;
mod links;
mod look;
mod merged;
pub(crate) mod open_document;
mod package;
mod parts;
mod pictures;
pub(crate) mod receipt;
mod rtf;
mod sheet;
mod table;
mod xml;

pub(crate) use excel::read_xls as from_old_office;
pub(crate) use hidden::Hidden;
pub(crate) use html::read as from_html;
pub(crate) use package::read as from_package;
pub(crate) use parts::{Author, Document, Part, Section};
pub(crate) use rtf::read as from_rtf;
pub(crate) use table::{Cell, MOST_EMPTY_ROWS, Outline, SMALL_TYPE, Table, UNCALCULATED};

#[cfg(test)]
mod tests;
