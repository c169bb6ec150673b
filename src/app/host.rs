//! What the app's worker does for the library.

use super::trouble::{Trouble, Why};
use super::work::StoredFile;
use crate::messages::Language;
use crate::report::print::Painter;

pub trait Host: Painter {
    fn bytes(&self, file: &str) -> Option<Vec<u8>>;

    /// For one that was taken out of another.
    fn keep_file(&self, file: &str, bytes: &[u8]);

    /// What `keep_pages` was last given for the file, by this very build.
    fn kept_pages(&self, file: &str) -> Option<Vec<u8>>;

    fn keep_pages(&self, file: &str, pages: &[u8]);

    /// That of the screens.
    fn language(&self) -> Language;

    /// Told of each file and page before it is read, and how much of the job is done, from 0 to 1.
    /// It refuses a step that has crashed a worker before.
    fn may_take(&self, step: &str, name: &str, done: f64) -> bool;

    /// A crash from now on is no file's fault.
    fn has_read(&self);
}

impl StoredFile {
    pub(super) fn bytes(&self, host: &dyn Host) -> Result<Vec<u8>, Trouble> {
        host.bytes(&self.id).ok_or(Why::Lost.into())
    }
}

/// Runs one step that opens a file, unless it has crashed before.
pub(super) fn watched<T>(
    host: &dyn Host,
    step: &str,
    name: &str,
    open: impl FnOnce() -> T,
) -> Option<T> {
    let opened = host.may_take(step, name, 0.0).then(open);
    host.has_read();
    opened
}
