//! Bytes become readings: grids, or faults that say why there is none.

mod fault;
pub(crate) mod grammar;
mod note;
pub(crate) mod puzzle;
mod reading;

pub use fault::{Fault, FaultKind};
pub use puzzle::PuzzleError;
pub use reading::{Answer, read};

pub(crate) use fault::{Cause, Defect};
pub(crate) use grammar::{Block, Part, PassedOver, Reader, Table};
pub(crate) use note::Note;
pub(crate) use reading::decode;
