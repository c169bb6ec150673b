//! Reading what is slow, and comes in parts that any thread can take.

use std::fmt::Debug;

use super::{Reading, Sink};

pub(crate) trait Pages: Send + Sync {
    /// At least one.
    fn count(&self) -> usize;

    /// Each is read once, and what the sinks get is put in the pages' order.
    fn read(&self, index: usize, sink: &mut dyn Sink);

    /// In place of reading a page that has made its reader panic.
    fn give_up(&self, index: usize, sink: &mut dyn Sink);
}

/// The digest of a file, and which of its pages. A picture in a document has none.
pub(crate) type PageKey = (u64, Option<usize>);

#[derive(Debug, PartialEq)]
pub(crate) struct ReadPage {
    pub readings: Vec<Reading>,
    /// Any text that may hold a web address.
    pub words: String,
}

/// What pages gave before, when the same was sought on them.
#[cfg_attr(not(feature = "paper"), expect(dead_code))]
pub(crate) trait PageMemory: Debug + Send + Sync {
    fn recall(&self, key: PageKey) -> Option<ReadPage>;

    fn remember(&self, key: PageKey, page: &ReadPage);
}
