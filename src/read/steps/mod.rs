//! What the grammar and the readers of records share, so that one driver serves them all.

mod results;
mod stepwise;
mod window;

pub(crate) use results::Results;
pub(crate) use stepwise::{Leeway, Step, Stepwise};
pub(crate) use window::{MOST_FIELD_BYTES, Window, is_line_end};
