//! JSON, and tables with named fields.

mod columns;
mod fault;
mod field_text;
mod fields;
mod names;
mod pairing;

pub(crate) use columns::Columns;
pub(crate) use fault::RecordFault;
pub(crate) use fields::Fields;
