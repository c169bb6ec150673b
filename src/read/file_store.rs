//! Files that are wanted as they are, and not for their grids: a student's program.

use std::io;

/// Where a file's bytes have been put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kept {
    pub start: u64,
    pub length: usize,
}

pub(crate) trait FileStore: Send + Sync {
    fn keep(&self, bytes: &[u8]) -> io::Result<Kept>;
}
