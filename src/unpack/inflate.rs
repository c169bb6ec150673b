//! One entry's bytes. A zip's are verified against their declared size and checksum.

use std::io::{self, Read};

use flate2::read::DeflateDecoder;
use flate2::{Crc, Decompress, FlushDecompress};
use rawzip::{CompressionMethod, RangeReader, ReaderAt};

use super::archive::{Archive, Entry, EntryKind, Location, Storage};
use super::bytes::{Bytes, SharedReader, Stream};
use super::{Container, Damage, Error, surviving_panics};

/// An entry up to this size is verified whole before anything in it is judged.
const SMALL_ENTRY_BYTES: u64 = 1 << 20;

/// Keeps one decoder for all small entries: making one costs more than unpacking a grid.
#[derive(Default)]
pub(crate) struct Unpacker {
    decoder: Option<Decompress>,
}

impl Unpacker {
    /// A large entry is streamed, and fails at its end if it is damaged.
    pub(crate) fn unpack(
        &mut self,
        archive: &Archive,
        entry: &Entry,
    ) -> Result<Bytes<'static>, Error> {
        surviving_panics(Container::ZipEntry, || self.unpack_unguarded(archive, entry))
    }

    fn unpack_unguarded(
        &mut self,
        archive: &Archive,
        entry: &Entry,
    ) -> Result<Bytes<'static>, Error> {
        if entry.cost() > SMALL_ENTRY_BYTES {
            return stream(archive, entry).and_then(Bytes::unpacking);
        }
        let packed = packed_bytes(archive, entry)?;
        let mut bytes = vec![0; packed.remaining() as usize];
        packed.get_ref().read_exact_at(&mut bytes, packed.position()).map_err(damaged)?;
        let Location::Zip { method, checksum: declared, .. } = entry.location else {
            return Ok(Bytes::short(bytes));
        };
        if method == CompressionMethod::DEFLATE && !bytes.is_empty() {
            bytes = self.inflate(&bytes, entry.size() as usize)?;
        }
        let mut checksum = Crc::new();
        checksum.update(&bytes);
        verify((bytes.len() as u64, checksum.sum()), (entry.size(), declared))?;
        Ok(Bytes::short(bytes))
    }

    fn inflate(&mut self, packed: &[u8], size: usize) -> Result<Vec<u8>, Error> {
        let decoder = self.decoder.get_or_insert_with(|| Decompress::new(false));
        decoder.reset(false);
        // The room to spare shows an entry that outgrows its size, and lets the fast loop run.
        let mut bytes = Vec::with_capacity(size + 512);
        decoder.decompress_vec(packed, &mut bytes, FlushDecompress::Finish).map_err(damaged)?;
        Ok(bytes)
    }
}

pub(super) fn stream(archive: &Archive, entry: &Entry) -> Result<Stream, Error> {
    let packed = packed_bytes(archive, entry)?;
    let Location::Zip { method, checksum, .. } = entry.location else {
        return Ok(Box::new(packed));
    };
    let inner: Stream = match method {
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
        _ => Box::new(packed),
    };
    let declared = (entry.size(), checksum);
    Ok(Box::new(Verified { inner, declared, size: 0, checksum: Crc::new() }))
}

fn packed_bytes(archive: &Archive, entry: &Entry) -> Result<RangeReader<SharedReader>, Error> {
    match entry.kind {
        EntryKind::Encrypted => return Err(Error::EncryptedZip),
        EntryKind::OverBudget => return Err(Error::OverBudget),
        EntryKind::InPieces => return Err(Error::TarEntryInPieces),
        EntryKind::NotHeld => return Err(Error::TooLarge(Container::StreamedTar)),
        EntryKind::File | EntryKind::Folder | EntryKind::Link => {}
    }
    let (start, end) = match (entry.location, &archive.storage) {
        (Location::Tar { start, size }, _) => (start, start + size),
        (Location::Zip { wayfinder, method, .. }, Storage::Zip { zip, .. }) => {
            if !matches!(method, CompressionMethod::STORE | CompressionMethod::DEFLATE) {
                return Err(Error::Compression(method));
            }
            zip.get_entry(wayfinder).map_err(damaged)?.compressed_data_range()
        }
        (Location::Zip { .. }, Storage::Tar(_)) => unreachable!("a tar lists no zip entries"),
    };
    Ok(RangeReader::new(archive.storage.get_ref().clone(), start..end))
}

/// Compares two pairs of a size and a checksum.
fn verify(found: (u64, u32), declared: (u64, u32)) -> Result<(), Error> {
    if found.0 != declared.0 {
        Err(Container::ZipEntry.damaged(Damage::WrongSize))
    } else if found.1 != declared.1 {
        Err(Container::ZipEntry.damaged(Damage::WrongChecksum))
    } else {
        Ok(())
    }
}

fn damaged(cause: impl std::error::Error + 'static) -> Error {
    Error::behind(&cause).unwrap_or_else(|| Container::ZipEntry.rejected(cause))
}

struct Verified {
    inner: Stream,
    declared: (u64, u32),
    size: u64,
    checksum: Crc,
}

impl Read for Verified {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer).map_err(|error| io::Error::other(damaged(error)))?;
        self.size += count as u64;
        self.checksum.update(&buffer[..count]);
        if count == 0 && !buffer.is_empty() || self.size > self.declared.0 {
            verify((self.size, self.checksum.sum()), self.declared).map_err(io::Error::other)?;
        }
        Ok(count)
    }
}
