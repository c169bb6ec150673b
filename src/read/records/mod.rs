//! JSON, and tables with named fields. `detect` says whether a text is either, `table` and `json`
//! find its records, and `field_text` gives each field to the grammar.

mod columns;
mod detect;
mod fault;
mod field_text;
mod fields;
mod json;
mod markup;
mod names;
mod opening;
mod pairing;
mod placing;
mod rows;
mod table;

pub(crate) use columns::Columns;
pub(crate) use fault::RecordFault;
pub(crate) use field_text::{grids as grids_in_cell, typed_in_cell};
pub(crate) use fields::Fields;
pub(crate) use opening::{open_long, open_short};
