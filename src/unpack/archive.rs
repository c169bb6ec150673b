//! A zip's entries, in report order and within the limits. Nothing is unpacked to disk.

use std::ops::Range;
use std::sync::Arc;

use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipFileHeaderRecord, ZipLocator};

use super::bytes::SharedReader;
use super::{Container, Damage, Error, MAX_DEPTH, MAX_RATIO, MAX_WHOLE_BYTES, Store};

const MAX_CACHED_BYTES: u64 = 32 << 20;
const SMALLEST_RECORD_BYTES: u64 = 46;
const SMALL_ENTRY_BYTES: u64 = 2 << 10;

/// What an archive may still use of the limits of the archives around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    archives_around: u8,
    pub bytes: u64,
}

impl Allowance {
    pub(crate) const OUTERMOST: Allowance = Allowance { archives_around: 0, bytes: u64::MAX };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    File,
    Folder,
    Link,
    Encrypted,
    /// It would take the archive past its limit.
    OverBudget,
}

#[derive(Debug)]
pub(crate) struct Entry {
    name: Range<usize>,
    pub kind: EntryKind,
    pub(super) location: rawzip::ZipArchiveEntryWayfinder,
    pub(super) method: CompressionMethod,
    pub(super) checksum: u32,
}

impl Entry {
    /// The declared size, unpacked. An entry that outgrows it is damaged.
    pub(crate) fn size(&self) -> u64 {
        self.location.uncompressed_size_hint()
    }

    fn packed_size(&self) -> u64 {
        self.location.compressed_size_hint()
    }

    /// How many bytes reading it takes, in or out.
    pub(super) fn cost(&self) -> u64 {
        self.size().max(self.packed_size())
    }
}

pub(crate) struct Archive {
    pub(super) zip: ZipArchive<SharedReader>,
    pub(super) size: u64,
    is_in_memory: bool,
    names: String,
    pub entries: Vec<Entry>,
    /// Why entries may be missing from the list.
    pub damage: Option<Error>,
    /// The limits for this archive; after budgeting, what its entries leave of them.
    pub allowance: Allowance,
}

impl Archive {
    pub(super) fn open(store: Store, allowance: Allowance) -> Result<Archive, Error> {
        let Store { reader, size, is_in_memory } = store;
        // No record can be larger than the archive, or than three 16-bit lengths allow.
        let mut buffer = vec![0; size.clamp(1 << 10, 1 << 18) as usize];
        let zip = ZipLocator::new().locate_in_reader(reader, &mut buffer, size);
        let zip = zip.map_err(|_| Container::Zip.damaged(Damage::NoContents))?;

        let likely_count = zip.entries_hint().min(size / SMALLEST_RECORD_BYTES).min(1 << 20);
        let (mut names, mut entries) = (String::new(), Vec::with_capacity(likely_count as usize));
        let mut records = zip.entries(&mut buffer);
        let damage = loop {
            match records.next_entry() {
                Ok(Some(record)) => entries.push(entry(&record, &mut names)),
                Ok(None) if entries.len() as u64 >= zip.entries_hint() => break None,
                _ => break Some(Container::Zip.damaged(Damage::ContentsPartlyLost)),
            }
        };
        sort_depth_first(&mut entries, &names);
        let bytes = size.saturating_mul(MAX_RATIO).max(MAX_WHOLE_BYTES).min(allowance.bytes);
        let allowance = Allowance { bytes, ..allowance };
        Ok(Archive { zip, size, is_in_memory, names, entries, damage, allowance })
    }

    /// Moves a modest archive of many small entries into memory: in the file, each of them costs
    /// two system calls.
    pub(crate) fn cache_small_entries(&mut self) -> std::io::Result<()> {
        let has_small_entries = self.entries.len() as u64 > self.size / SMALL_ENTRY_BYTES;
        if !self.is_in_memory && has_small_entries && self.size <= MAX_CACHED_BYTES {
            let mut bytes = vec![0; self.zip.directory_offset().min(self.size) as usize];
            self.zip.get_ref().read_exact_at(&mut bytes, 0)?;
            *self.zip.get_mut() = Arc::new(bytes);
        }
        Ok(())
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
        if self.allowance.archives_around >= MAX_DEPTH {
            return Err(Error::TooDeep);
        }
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
        let archives_around = self.allowance.archives_around + 1;
        Allowance { archives_around, bytes: by_size.max(by_count) as u64 }
    }
}

fn entry(record: &ZipFileHeaderRecord, names: &mut String) -> Entry {
    let path = record.file_path();
    let name = match std::str::from_utf8(path.as_ref()) {
        Ok(name) => name.into(),
        Err(_) => std::borrow::Cow::Owned(oem_cp::decode_string_complete_table(
            path.as_ref(),
            &oem_cp::code_table::DECODING_TABLE_CP437,
        )),
    };
    let start = names.len();
    // Some Windows programs write backslashes, against the format.
    if name.contains('\\') {
        names.push_str(&name.replace('\\', "/"))
    } else {
        names.push_str(&name)
    }
    let kind = if names[start..].ends_with('/') && record.uncompressed_size_hint() == 0 {
        EntryKind::Folder
    } else if record.mode().is_symlink() {
        EntryKind::Link
    } else if record.flags().is_encrypted() {
        EntryKind::Encrypted
    } else {
        EntryKind::File
    };
    Entry {
        name: start..names.len(),
        kind,
        location: record.wayfinder(),
        method: record.compression_method(),
        checksum: record.crc32(),
    }
}

/// Sorts entries as a walk of the unpacked archive would reach them. Equal names keep their order.
fn sort_depth_first(entries: &mut [Entry], names: &str) {
    // With `/` as the lowest byte, comparing whole paths compares them name by name.
    let rank = |byte: u8| if byte == b'/' { 0 } else { byte + u8::from(byte < b'/') };
    let keys: Vec<u8> = names.bytes().map(rank).collect();
    entries.sort_by_cached_key(|entry| &keys[entry.name.clone()]);
}
