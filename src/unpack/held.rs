//! Bytes that a library wants all at once, though they may be too many for memory.

use std::io::{self, Cursor, Read};

use super::{Bytes, Container, Error, MAX_PDF_BYTES, Source, Stream};

/// Up to this, they are simply kept in memory.
const MOST_IN_MEMORY: u64 = 4 << 20;

pub(crate) trait Held: AsRef<[u8]> + Send + Sync {
    /// Gives back the memory that reading has taken so far. The bytes stay readable.
    fn ease(&self) {}
}

impl Held for Vec<u8> {}

/// Keeps a stream where only what is being read takes memory.
pub(crate) type Spill = fn(Stream) -> io::Result<Box<dyn Held>>;

pub(crate) fn hold(bytes: Bytes, spill: Option<Spill>) -> Result<Box<dyn Held>, Error> {
    let source = bytes.into_source();
    if matches!(&source, Source::Stored(store) if store.size > MAX_PDF_BYTES) {
        return Err(Error::TooLarge(Container::Pdf));
    }
    let (mut stream, mut start) = (source.into_stream().take(MAX_PDF_BYTES + 1), Vec::new());
    let most = if spill.is_some() { MOST_IN_MEMORY } else { u64::MAX };
    let has_more = (&mut stream).take(most).read_to_end(&mut start)? as u64 == most;
    let held = match spill.filter(|_| has_more) {
        Some(spill) => spill(Box::new(Cursor::new(start).chain(stream)))?,
        None => Box::new(start),
    };
    match (*held).as_ref().len() as u64 > MAX_PDF_BYTES {
        true => Err(Error::TooLarge(Container::Pdf)),
        false => Ok(held),
    }
}
