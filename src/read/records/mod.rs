//! Records are the rows under a table's header, or the objects of JSON. `header` and `json` take
//! them apart into fields, `reply` reads a field's text, `links` pairs the fields, and `results`
//! says what each record comes to.
//! `opening` tells whether a text has records at all.

mod columns;
mod csv;
mod fields;
mod header;
mod json;
mod links;
mod markup;
mod names;
mod opening;
mod record;
mod reply;
mod results;
mod routine;

pub(crate) use fields::Fields;
pub(super) use header::{Header, MOST_ROWS_SEARCHED, likeliest_titles};
pub(crate) use opening::{open_long, open_short};
pub(super) use record::Records;
pub(crate) use reply::{grids_in_cell, typed_in_cell};
