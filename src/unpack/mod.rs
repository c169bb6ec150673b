//! Paths become named bytes: folders, archives and documents. Nothing here knows Sudoku.

pub(crate) mod archive;
pub(crate) mod content;
pub(crate) mod document;
mod filter;
pub(crate) mod inflate;

use std::io::Read;

use crate::read::Fault;

pub(crate) use filter::Filter;

/// The limit on anything that must be held in memory whole.
pub(crate) const MAX_WHOLE_BYTES: u64 = 64 << 20;

pub(crate) fn too_large(what: &str) -> Fault {
    Fault::unreadable(format!("the {what} is past the limit of 64 MiB, unpacked"))
}

/// Reads to the end, or refuses at the limit. `what` names the input in that refusal.
pub(crate) fn read_whole(reader: impl Read, what: &str) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    reader.take(MAX_WHOLE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_WHOLE_BYTES { Err(too_large(what)) } else { Ok(bytes) }
}
