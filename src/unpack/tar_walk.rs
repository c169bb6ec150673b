//! Going through a tar from its start, an entry at a time.

use std::cell::Cell;
use std::io::{self, Read};

use tar::EntryType;

use super::archive::EntryKind;
use super::{Container, Damage, Error, MAX_TAR_HEADER_BYTES};
use crate::text::bytes_as_text;

pub(super) struct Member<'a> {
    pub name: String,
    pub kind: EntryKind,
    /// The earlier entry whose bytes a hard link shares.
    pub same_as: Option<String>,
    /// Where its bytes start in the tar.
    pub start: u64,
    pub size: u64,
    pub bytes: &'a mut dyn Read,
}

#[derive(Default)]
struct Position {
    at: Cell<u64>,
    /// The library holds a long name whole, however long, so it may read only this far.
    fence: Cell<u64>,
    is_at_end: Cell<bool>,
}

struct Fenced<'a, R>(R, &'a Position);

impl<R: Read> Read for Fenced<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Fenced(tar, Position { at, fence, is_at_end }) = self;
        if at.get() > fence.get() {
            return Err(io::Error::other(Error::LongTarHeader));
        }
        let length = buffer.len().min(MAX_TAR_HEADER_BYTES as usize / 2);
        let count =
            tar.read(&mut buffer[..length]).map_err(|e| io::Error::other(Error::from(e)))?;
        at.set(at.get() + count as u64);
        is_at_end.set(count == 0 && length > 0);
        Ok(count)
    }
}

impl Position {
    /// Allows this many bytes of a file, and the headers after them.
    fn allow(&self, size: u64) {
        self.fence.set(self.at.get().saturating_add(size).saturating_add(MAX_TAR_HEADER_BYTES));
    }

    fn explain(&self, error: io::Error) -> Error {
        match Error::behind(&error) {
            Some(ours) => ours,
            None if self.is_at_end.get() => CUT_SHORT,
            None => Container::Tar.damaged(Damage::ContentsPartlyLost),
        }
    }
}

pub(super) const CUT_SHORT: Error = Error::Damaged(Container::Tar, Damage::CutShort);

/// Reads on past each end mark, so that nothing is lost of tars that were joined.
pub(super) fn walk(
    mut tar: impl Read,
    mut visit: impl FnMut(Member) -> Result<(), Error>,
) -> Result<(), Error> {
    let position = Position::default();
    loop {
        let start = position.at.get();
        position.allow(0);
        let mut part = tar::Archive::new(Fenced(&mut tar, &position));
        for entry in part.entries()? {
            let mut entry = entry.map_err(|error| position.explain(error))?;
            visit_entry(&mut entry, &position, &mut visit)?;
        }
        if position.is_at_end.get() {
            let follows_end_mark = position.at.get() == start;
            return if follows_end_mark { Ok(()) } else { Err(CUT_SHORT) };
        }
    }
}

fn visit_entry(
    entry: &mut tar::Entry<impl Read>,
    position: &Position,
    visit: &mut impl FnMut(Member) -> Result<(), Error>,
) -> Result<(), Error> {
    let entry_type = entry.header().entry_type();
    let mut name = tidy_name(&entry.path_bytes());
    let mut kind = match entry_type {
        EntryType::Directory => EntryKind::Folder,
        EntryType::Link | EntryType::Symlink => EntryKind::Link,
        EntryType::Char | EntryType::Block | EntryType::Fifo => EntryKind::Link,
        EntryType::GNUSparse => EntryKind::InPieces,
        // GNU tar's marks: a file begun in another volume, a folder in a backup, and a label.
        _ if entry_type.as_byte() == b'M' => EntryKind::InPieces,
        _ if entry_type.as_byte() == b'D' => EntryKind::Folder,
        _ if entry_type.as_byte() == b'V' || entry_type == EntryType::XGlobalHeader => {
            position.allow(entry.size());
            return Ok(());
        }
        _ if name.ends_with('/') && entry.size() == 0 => EntryKind::Folder,
        _ => EntryKind::File,
    };
    // A sparse file's `size` counts its holes, which are not in the tar.
    let mut size =
        if entry_type.is_gnu_sparse() { entry.header().entry_size()? } else { entry.size() };
    let attributes = entry.pax_extensions().map_err(|error| position.explain(error))?;
    for attribute in attributes.into_iter().flatten().flatten() {
        match attribute.key_bytes() {
            b"GNU.sparse.name" => name = tidy_name(attribute.value_bytes()),
            b"size" if entry_type.is_gnu_sparse() => size = 0,
            _ => {}
        }
        if attribute.key_bytes().starts_with(b"GNU.sparse.") {
            kind = EntryKind::InPieces;
        }
    }
    position.allow(size);
    if kind == EntryKind::Folder && matches!(&*name, "" | ".") {
        return Ok(());
    } else if kind == EntryKind::Folder && !name.ends_with('/') {
        name.push('/');
    }
    let target = entry.link_name_bytes().filter(|_| entry_type.is_hard_link());
    let same_as = target.map(|target| tidy_name(&target));
    visit(Member { name, kind, same_as, start: position.at.get(), size, bytes: entry })
}

/// The name as it would be shown once unpacked: `tar -c .` puts `./` before each.
fn tidy_name(bytes: &[u8]) -> String {
    // A long name may be padded.
    let bytes = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    bytes_as_text(bytes.strip_prefix(b"./").unwrap_or(bytes))
}
