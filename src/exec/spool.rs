//! A class's files, end to end in one temporary file, until each program's turn comes.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::read::{FileStore, Kept};

pub(super) struct Spool(Mutex<File>);

impl Spool {
    pub(super) fn new() -> io::Result<Spool> {
        Ok(Spool(Mutex::new(tempfile::tempfile()?)))
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn bytes(&self, kept: Kept) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (self.file(), vec![0; kept.length]);
        file.seek(SeekFrom::Start(kept.start))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}

impl FileStore for Spool {
    fn keep(&self, bytes: &[u8]) -> io::Result<Kept> {
        let mut file = self.file();
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes).map(|()| Kept { start, length: bytes.len() })
    }
}
