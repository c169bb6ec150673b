//! Bytes become readings: grids, or faults that say why there is none.

mod fault;
pub(crate) mod grammar;
pub(crate) mod puzzle;

pub use fault::Fault;
pub use grammar::{Answer, read};

pub(crate) use fault::{FaultKind, plain_words};
pub(crate) use grammar::{Block, MAX_LINE_BYTES, Part, PassedOver, Reader, Table, decode};
