//! Paths become named bytes: folders, archives and documents. Nothing here knows Sudoku.

pub(crate) mod archive;
pub(crate) mod content;
pub(crate) mod document;
mod filter;
pub(crate) mod folder;
mod own_files;
mod path_list;
pub(crate) mod unpack;

use std::io::Read;

use crate::fault::Fault;

pub(crate) use filter::Filter;
pub(crate) use own_files::OwnFiles;
pub(crate) use path_list::PathList;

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

/// The last part of a `/`-separated name.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(crate) fn extension(path: &str) -> Option<&str> {
    let at = path.bytes().rposition(|byte| byte == b'.' || byte == b'/')?;
    path[at..].strip_prefix('.')
}

pub(crate) fn has_extension(path: &str, wanted: &[&str]) -> bool {
    extension(path).is_some_and(|found| wanted.iter().any(|one| found.eq_ignore_ascii_case(one)))
}
