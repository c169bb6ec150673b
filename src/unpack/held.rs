//! Bytes that a library wants all at once, though they may be too many for memory.

use std::io::{self, Cursor, Read};

use super::{Bytes, Container, Error, MAX_PDF_BYTES, Source};

/// Up to this, they are simply kept in memory.
const MOST_IN_MEMORY: u64 = 4 << 20;

pub(crate) trait Held: AsRef<[u8]> + Send + Sync {
    /// Gives back the memory that reading has taken so far. The bytes stay readable.
    fn ease(&self) {}
}

impl Held for Vec<u8> {}

/// Keeps all of a stream where only what is being read takes memory.
pub(crate) type Spill<T = Box<dyn Held>> = fn(&mut dyn Read) -> io::Result<T>;

pub(crate) enum Spilled<T> {
    No(Vec<u8>),
    To(T),
}

pub(crate) fn hold(bytes: Bytes, spill: Option<Spill>) -> Result<Box<dyn Held>, Error> {
    Ok(match spill_if_long(bytes, spill)? {
        Spilled::No(bytes) => Box::new(bytes),
        Spilled::To(held) => held,
    })
}

pub(crate) fn spill_if_long<T>(bytes: Bytes, spill: Option<Spill<T>>) -> Result<Spilled<T>, Error> {
    let source = bytes.into_source();
    if matches!(&source, Source::Stored(store) if store.size > MAX_PDF_BYTES) {
        return Err(Error::TooLarge(Container::Pdf));
    }
    let (mut stream, mut start) = (source.into_stream().take(MAX_PDF_BYTES + 1), Vec::new());
    let most = if spill.is_some() { MOST_IN_MEMORY } else { u64::MAX };
    let has_more = (&mut stream).take(most).read_to_end(&mut start)? as u64 == most;
    let spilled = match spill.filter(|_| has_more) {
        Some(spill) => Spilled::To(spill(&mut Cursor::new(start).chain(&mut stream))?),
        None => Spilled::No(start),
    };
    if stream.limit() == 0 { Err(Error::TooLarge(Container::Pdf)) } else { Ok(spilled) }
}
