//! A large file that is read in parts, and may shrink meanwhile.

use std::fs::File;
use std::io;
use std::sync::Arc;

use rawzip::{FileReader, ReaderAt};

use crate::unpack::{Error, HEAD_BYTES, Store};

/// For a file whose head has been read in full.
pub(super) fn store(file: File) -> io::Result<Store> {
    let size = file.metadata()?.len();
    if size < HEAD_BYTES as u64 {
        return Err(io::Error::other(Error::Shrank));
    }
    let reader = Arc::new(StoredFile { reader: file.into(), size });
    Ok(Store { reader, size, is_in_memory: false })
}

struct StoredFile {
    reader: FileReader,
    /// When it was opened.
    size: u64,
}

impl ReaderAt for StoredFile {
    /// An early end is an error, or a reader would take half a line for the last one.
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        match self.reader.read_at(buffer, offset)? {
            0 if offset < self.size && !buffer.is_empty() => Err(io::Error::other(Error::Shrank)),
            count => Ok(count),
        }
    }
}
