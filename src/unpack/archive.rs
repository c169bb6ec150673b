//! The entries of a zip or a tar, in report order and within the limits. Nothing is unpacked to disk.

use std::ops::Range;
use std::sync::Arc;

use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder};

use super::bytes::SharedReader;
use super::gzip::without_gz;
use super::{Allowance, Error};
use crate::text::{has_extension, sort_by_name};

const MAX_CACHED_BYTES: u64 = 32 << 20;
const SMALL_ENTRY_BYTES: u64 = 2 << 10;
const LINE_BYTES: usize = 64;
/// Enough of the processor's cache lines for a header, a name and a packed grid.
const PREFETCHED_BYTES: usize = 4 * LINE_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    File,
    Folder,
    /// Or a pipe or a device.
    Link,
    Encrypted,
    /// It would take the archive past its limit.
    OverBudget,
    /// A tar's sparse file, or the end of one that began in another volume.
    InPieces,
    /// Its tar is a stream, and there was no room to keep it.
    NotHeld,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Location {
    Zip { wayfinder: ZipArchiveEntryWayfinder, method: CompressionMethod, checksum: u32 },
    Tar { start: u64, size: u64 },
}

#[derive(Debug)]
pub(crate) struct Entry {
    name: Range<usize>,
    pub kind: EntryKind,
    pub(super) location: Location,
    /// Where a zip's entry starts, as a hint for [`Archive::prefetch`] only.
    offset: u32,
}

impl Entry {
    /// The declared size, unpacked. An entry that outgrows it is damaged.
    pub(crate) fn size(&self) -> u64 {
        match self.location {
            Location::Zip { wayfinder, .. } => wayfinder.uncompressed_size_hint(),
            Location::Tar { size, .. } => size,
        }
    }

    fn packed_size(&self) -> u64 {
        match self.location {
            Location::Zip { wayfinder, .. } => wayfinder.compressed_size_hint(),
            Location::Tar { size, .. } => size,
        }
    }

    /// How many bytes reading it takes, in or out.
    pub(super) fn cost(&self) -> u64 {
        self.size().max(self.packed_size())
    }
}

/// Entries in the order in which they were found.
#[derive(Default)]
pub(super) struct Listing {
    names: String,
    pub entries: Vec<Entry>,
    pub damage: Option<Error>,
}

impl Listing {
    pub(super) fn with_capacity(count: usize) -> Listing {
        Listing { entries: Vec::with_capacity(count), ..Listing::default() }
    }

    pub(super) fn add(&mut self, name: &str, kind: EntryKind, location: Location, offset: u64) {
        let start = self.names.len();
        self.names.push_str(name);
        let name = start..self.names.len();
        self.entries.push(Entry { name, kind, location, offset: offset as u32 });
    }
}

/// What the entries' locations point into.
pub(super) enum Storage {
    Zip { zip: ZipArchive<SharedReader>, is_in_memory: bool },
    Tar(SharedReader),
}

impl Storage {
    pub(super) fn get_ref(&self) -> &SharedReader {
        match self {
            Storage::Zip { zip, .. } => zip.get_ref(),
            Storage::Tar(reader) => reader,
        }
    }
}

pub(crate) struct Archive {
    pub(super) storage: Storage,
    pub(super) size: u64,
    names: String,
    /// What [`Archive::cache_small_entries`] has read, if anything.
    cached: Arc<Vec<u8>>,
    pub entries: Vec<Entry>,
    /// Why entries may be missing from the list.
    pub damage: Option<Error>,
    /// The limits for this archive; after budgeting, what its entries leave of them.
    pub allowance: Allowance,
}

impl Archive {
    pub(super) fn new(
        storage: Storage,
        size: u64,
        listing: Listing,
        allowance: Allowance,
    ) -> Archive {
        let Listing { names, mut entries, damage } = listing;
        sort_by_name(&mut entries, |entry| &names.as_bytes()[entry.name.clone()]);
        let names = in_sequence(&mut entries, &names);
        Archive { storage, size, names, cached: Arc::default(), entries, damage, allowance }
    }

    /// Moves a modest zip of many small entries into memory: in the file, each of them costs two
    /// system calls.
    pub(crate) fn cache_small_entries(&mut self) -> std::io::Result<()> {
        let Storage::Zip { zip, is_in_memory: false } = &mut self.storage else { return Ok(()) };
        let has_small_entries = self.entries.len() as u64 > self.size / SMALL_ENTRY_BYTES;
        if has_small_entries && self.size <= MAX_CACHED_BYTES {
            let mut bytes = vec![0; zip.directory_offset().min(self.size) as usize];
            zip.get_ref().read_exact_at(&mut bytes, 0)?;
            self.cached = Arc::new(bytes);
            *zip.get_mut() = self.cached.clone();
        }
        Ok(())
    }

    /// Draws these entries into the processor's cache. Sorting has scattered them, and in one tight
    /// loop the waits for memory overlap.
    pub(crate) fn prefetch(&self, range: Range<usize>) {
        let mut seen = 0;
        for entry in &self.entries[range] {
            let start = entry.offset as usize;
            if let Some(bytes) = self.cached.get(start..start.wrapping_add(PREFETCHED_BYTES)) {
                for line in 0..PREFETCHED_BYTES / LINE_BYTES {
                    seen ^= bytes[line * LINE_BYTES];
                }
            }
        }
        std::hint::black_box(seen);
    }

    pub(crate) fn name(&self, entry: &Entry) -> &str {
        &self.names[entry.name.clone()]
    }

    pub(crate) fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&Entry> {
        self.entries.iter().find(|entry| is_wanted(self.name(entry)))
    }

    pub(super) fn total_cost(&self) -> u64 {
        self.entries.iter().map(Entry::cost).fold(0, u64::saturating_add)
    }

    /// Charges each file that will be read, in report order, and marks those past the limit.
    pub(crate) fn budget(&mut self, is_read: impl Fn(&str) -> bool) -> Result<(), Error> {
        self.allowance.require_depth()?;
        let all_fit = self.total_cost() <= self.allowance.bytes;
        for entry in self.entries.iter_mut().filter(|entry| entry.kind == EntryKind::File) {
            if all_fit || is_read(&self.names[entry.name.clone()]) {
                match self.allowance.bytes.checked_sub(entry.cost()) {
                    Some(left) => self.allowance.bytes = left,
                    None => entry.kind = EntryKind::OverBudget,
                }
            }
        }
        Ok(())
    }

    /// What an entry may unpack to if it is an archive itself: its share, by size or by count,
    /// of what the budget has left. Shares are fixed beforehand, so threads cannot race for them.
    pub(crate) fn allowance_of(&self, entry: &Entry) -> Allowance {
        let left = u128::from(self.allowance.bytes);
        let by_size = left * u128::from(entry.packed_size().min(self.size)) / u128::from(self.size);
        let by_count = left / self.entries.len() as u128;
        self.allowance.inside(by_size.max(by_count) as u64)
    }
}

/// The names, laid out again in the entries' order, so that later passes read memory in sequence.
fn in_sequence(entries: &mut [Entry], scattered: &str) -> String {
    let mut names = String::with_capacity(scattered.len());
    for entry in entries {
        let start = names.len();
        names.push_str(&scattered[entry.name.clone()]);
        entry.name = start..names.len();
    }
    names
}

pub(crate) fn is_named_as_archive(name: &str) -> bool {
    has_extension(without_gz(name), &["zip", "tar", "tgz"])
}
