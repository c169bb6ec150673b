//! The fast path for a long text, whatever its layout. Such a text nearly always repeats itself.
//!
//! Nothing here knows any layout. `locate` takes one repeat, and finds its cells by changing each
//! digit and asking the text's own reader what has changed. `widen` makes a `Slot` of whatever else
//! turns out to vary, such as an id, once that reader has shown that it makes no difference.
//! `matcher` then tests bytes against the result, and `shortcut` says which repeats the reader need
//! not see. It still reads the first and last of each run, and all that does not fit.

mod block;
mod locate;
mod matcher;
mod pattern;
mod probe;
mod repeats;
mod shortcut;
mod slot;
mod widen;

pub(crate) use block::{BLOCK_BYTES, Block, Hint};
pub(crate) use repeats::Repeats;
pub(super) use shortcut::{Shortcut, Skip};

#[cfg(test)]
mod tests;
