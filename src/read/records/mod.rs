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
mod results;
mod rows;
mod table;
mod window;

pub(crate) use columns::Columns;
pub(crate) use fault::RecordFault;
pub(crate) use fields::Fields;
pub(crate) use opening::read_records;
pub(super) use opening::{Opened, open_long, open_short};
