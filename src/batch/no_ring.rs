//! Stands in for `ring.rs` on systems without io_uring.

use std::io;

use walkdir::cursor::Dir;

pub(super) enum Ring {}

impl Ring {
    pub(super) const FILES: usize = 1;
    pub(super) const FILE_BYTES: usize = 1;

    pub(super) fn new() -> Option<Ring> {
        None
    }

    pub(super) fn read(
        &mut self,
        _: Option<&Dir>,
        _: &[&[u8]],
    ) -> io::Result<std::iter::Empty<io::Result<&[u8]>>> {
        match *self {}
    }
}
