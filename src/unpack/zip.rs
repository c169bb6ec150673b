//! A zip's list of contents.

use std::borrow::Cow;

use flate2::Crc;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{ZipFileHeaderRecord, ZipLocator};

use super::archive::{Archive, EntryKind, Listing, Location, Storage};
use super::{Allowance, Container, Damage, Error, Store};

const SMALLEST_RECORD_BYTES: u64 = 46;

pub(super) fn open(store: Store, allowance: Allowance) -> Result<Archive, Error> {
    let Store { reader, size, is_in_memory } = store;
    // No record can be larger than the archive, or than three 16-bit lengths allow.
    let mut buffer = vec![0; size.clamp(1 << 10, 1 << 18) as usize];
    let zip = ZipLocator::new().locate_in_reader(reader, &mut buffer, size);
    let zip = zip.map_err(|(_, error)| damaged(&error, Damage::NoContents))?;

    let likely_count = zip.entries_hint().min(size / SMALLEST_RECORD_BYTES).min(1 << 20);
    let mut listing = Listing::with_capacity(likely_count as usize);
    let mut records = zip.entries(&mut buffer);
    listing.damage = loop {
        match records.next_entry() {
            Ok(Some(record)) => add(&record, &mut listing),
            Ok(None) if listing.entries.len() as u64 >= zip.entries_hint() => break None,
            Ok(None) => break Some(Container::Zip.damaged(Damage::ContentsPartlyLost)),
            Err(error) => break Some(damaged(&error, Damage::ContentsPartlyLost)),
        }
    };
    Ok(Archive::new(Storage::Zip { zip, is_in_memory }, size, listing, allowance.for_size(size)))
}

fn damaged(cause: &rawzip::Error, damage: Damage) -> Error {
    Error::behind(cause).unwrap_or(Container::Zip.damaged(damage))
}

fn add(record: &ZipFileHeaderRecord, listing: &mut Listing) {
    let path = record.file_path();
    let mut name = match unicode_path(record).or_else(|| str::from_utf8(path.as_ref()).ok()) {
        Some(name) => name.into(),
        None => Cow::Owned(oem_cp::decode_string_complete_table(
            path.as_ref(),
            &oem_cp::code_table::DECODING_TABLE_CP437,
        )),
    };
    // Some Windows programs write backslashes, against the format.
    if name.contains('\\') {
        name = name.replace('\\', "/").into();
    }
    let kind = if name.ends_with('/') && record.uncompressed_size_hint() == 0 {
        EntryKind::Folder
    } else if record.mode().is_symlink() {
        EntryKind::Link
    } else if record.flags().is_encrypted() {
        EntryKind::Encrypted
    } else {
        EntryKind::File
    };
    let (method, checksum) = (record.compression_method(), record.crc32());
    let location = Location::Zip { wayfinder: record.wayfinder(), method, checksum };
    listing.add(&name, kind, location, record.local_header_offset());
}

/// The name in Info-ZIP's extra field. A program that renames an entry may leave the field stale,
/// which its checksum of the ordinary name shows.
fn unicode_path<'a>(record: &'a ZipFileHeaderRecord) -> Option<&'a str> {
    let (_, field) =
        record.extra_fields().find(|&(id, _)| id == ExtraFieldId::INFO_ZIP_UNICODE_PATH)?;
    let (declared, name) = field.strip_prefix(&[1])?.split_first_chunk()?;
    let mut checksum = Crc::new();
    checksum.update(record.file_path().as_ref());
    let is_current = checksum.sum() == u32::from_le_bytes(*declared);
    str::from_utf8(name).ok().filter(|name| is_current && !name.is_empty())
}
