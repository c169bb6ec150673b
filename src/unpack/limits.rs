//! How much unpacking may cost.

use std::io::Read;

use super::{Container, Error};

/// The limit on anything that must be held in memory whole.
pub(crate) const MAX_WHOLE_BYTES: u64 = 64 << 20;
pub(crate) const MAX_LINE_BYTES: usize = 1 << 20;
/// How many archives may lie inside each other.
pub(crate) const MAX_DEPTH: u8 = 4;
/// How many times its own size a large archive may unpack to.
pub(crate) const MAX_RATIO: u64 = 200;

/// Reads to the end, or refuses at the limit.
pub(crate) fn read_whole(reader: impl Read, container: Container) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    reader.take(MAX_WHOLE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_WHOLE_BYTES { Err(Error::TooLarge(container)) } else { Ok(bytes) }
}
