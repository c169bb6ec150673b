//! Reading what is slow, and comes in parts that any thread can take.

use super::Sink;

pub(crate) trait Pages: Send + Sync {
    /// At least one.
    fn count(&self) -> usize;

    /// Each is read once, and what the sinks get is put in the pages' order.
    fn read(&self, index: usize, sink: &mut dyn Sink);

    /// In place of reading a page that has made its reader panic.
    fn give_up(&self, index: usize, sink: &mut dyn Sink);
}
