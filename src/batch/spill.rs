//! A long PDF, mapped into memory so that only the pages in hand take any.

#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read};

use memmap2::Mmap;

use crate::unpack::Held;

/// It maps a copy, since a mapped file that shrinks would end the run.
pub(crate) fn spill(stream: &mut dyn Read) -> io::Result<Box<dyn Held>> {
    let copy = copy_to_file(stream)?;
    // SAFETY: the file has no name and no other handle, so nothing can change it.
    Ok(Box::new(Mapped(unsafe { Mmap::map(&copy) }?)))
}

/// The file has no name, so nothing is left of it however the run ends.
pub(crate) fn copy_to_file(stream: &mut dyn Read) -> io::Result<File> {
    let mut copy = tempfile::tempfile()?;
    io::copy(stream, &mut copy)?;
    Ok(copy)
}

/// For a process whose standard input is from [`copy_to_file`].
pub(crate) fn map_standard_input() -> io::Result<Box<dyn Held>> {
    // SAFETY: the file has no name, and none of the processes that hold it writes to it again.
    Ok(Box::new(Mapped(unsafe { Mmap::map(&io::stdin()) }?)))
}

struct Mapped(Mmap);

impl AsRef<[u8]> for Mapped {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Held for Mapped {
    #[cfg(unix)]
    fn ease(&self) {
        // SAFETY: a shared mapping that is only read comes back from its file, the same as it was.
        _ = unsafe { self.0.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
    }
}
