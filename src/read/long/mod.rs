//! A text of any length, read a block at a time by one of three readers: of lines, of CSV records or
//! of JSON. `stencil` spares that reader whatever only repeats, and `ahead` reads any other block
//! before its turn. Start at `text.rs`.

mod ahead;
mod results;
mod stencil;
mod stepwise;
mod text;
mod window;

pub(crate) use results::Results;
pub(crate) use stencil::{BLOCK_BYTES, Block, Hint, Repeats};
pub(crate) use stepwise::{Habits, Step, Stepwise, checksum};
pub(crate) use text::LongText;
pub(crate) use window::{MOST_FIELD_BYTES, Window, is_line_end};
