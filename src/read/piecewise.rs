//! Reading what is too large to hold the readings of, and cannot be shared between threads.

use super::Sink;

pub(crate) trait Piecewise: Send {
    /// Reads a bounded piece, and comes back unless that finished the file.
    fn advance(self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>>;
}
