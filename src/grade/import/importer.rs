//! What each kind of download provides.

use crate::grade::model::{Item, Submission};

/// Sees a whole download, and says whose each file is.
pub(crate) trait Importer: Sync {
    /// How many senders' files or folders it finds, if it takes the download for its own.
    fn recognises(&self, _items: &[Item]) -> Option<usize> {
        None
    }

    /// Every file is in exactly one submission. `None` means that no name is of this kind.
    fn import<'a>(&self, items: &'a [Item]) -> Option<Vec<Submission<'a>>>;

    /// Whether the name of a file or folder alone shows that a student sent something.
    fn names_a_student(&self, _name: &str) -> bool {
        false
    }
}
