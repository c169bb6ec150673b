//! A long PDF, mapped into memory so that only the pages in hand take any.

#![allow(unsafe_code)]

use std::io;

use memmap2::Mmap;

use crate::unpack::{Held, Stream};

/// It maps a copy, since a mapped file that shrinks would end the run.
pub(crate) fn spill(mut stream: Stream) -> io::Result<Box<dyn Held>> {
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut stream, &mut copy)?;
    // SAFETY: the file has no name and no other handle, so nothing can change it.
    Ok(Box::new(Mapped(unsafe { Mmap::map(&copy) }?)))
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
