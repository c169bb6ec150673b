//! JSON, and tables with named fields.

mod fault;
mod fields;

pub(crate) use fault::RecordFault;
pub(crate) use fields::Fields;
