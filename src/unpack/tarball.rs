//! A tar as an [`Archive`]. It has no list of contents, so it is read through once to make one.

use std::collections::HashMap;
use std::io::{self, BufReader, Read};
use std::sync::Arc;

use super::archive::{Archive, EntryKind, Listing, Location, Storage};
use super::bytes::SharedReader;
use super::gzip::Gunzipped;
use super::tar_walk::{CUT_SHORT, Member, walk};
use super::{
    Allowance, Container, Damage, Error, MAX_TAR_ENTRIES, MAX_TAR_NAME_BYTES, MAX_WHOLE_BYTES,
    Source, Store, Stream,
};

/// A tar in a file stays there, whatever its size.
pub(super) fn open_stored(store: Store, allowance: Allowance) -> Archive {
    let tar = BufReader::new(Source::Stored(store.clone()).into_stream());
    let listing = Lister::default().list(tar).listing;
    archive(store.reader, listing, allowance.for_size(store.size))
}

pub(super) fn open_streamed(tar: Stream, allowance: Allowance) -> Archive {
    let (listing, held) = list_and_hold(tar);
    let allowance = allowance.for_size(held.len() as u64);
    archive(Arc::new(held), listing, allowance)
}

/// `head` has already been read from `rest`.
pub(super) fn open_gzipped(head: &[u8], mut rest: Gunzipped) -> Result<Archive, Error> {
    let (listing, held) = list_and_hold(head.chain(&mut rest));
    // One checksum covers every entry. If it fails, any of them may be the one that was altered.
    if let Err(error) = io::copy(&mut rest, &mut io::sink()).map_err(Error::from)
        && matches!(error, Error::Damaged(Container::Gzip, Damage::Reported(_)))
    {
        return Err(error);
    }
    // The files will be charged as entries, and must not count twice.
    let mut allowance = rest.allowance_left();
    allowance.bytes += held.len() as u64;
    Ok(archive(Arc::new(held), listing, allowance))
}

fn archive(reader: SharedReader, listing: Listing, allowance: Allowance) -> Archive {
    // Hard links count as copies, or each would take the same share of the budget again.
    let size = listing.entries.iter().map(|entry| entry.size()).fold(1, u64::saturating_add);
    Archive::new(Storage::Tar(reader), size, listing, allowance)
}

/// Entries are read in the order of their names, so those of a stream must wait in memory.
fn list_and_hold(tar: impl Read) -> (Listing, Vec<u8>) {
    let lister = Lister { held: Some(Vec::new()), ..Lister::default() }.list(BufReader::new(tar));
    (lister.listing, lister.held.unwrap_or_default())
}

#[derive(Default)]
struct Lister {
    listing: Listing,
    /// The files' bytes, end to end, unless they can be read where they are.
    held: Option<Vec<u8>>,
    name_bytes: u64,
    /// For hard links, which name an earlier entry.
    index_of: HashMap<String, usize>,
}

impl Lister {
    fn list(mut self, tar: impl Read) -> Lister {
        self.listing.damage = walk(tar, |member| self.add(member)).err();
        self
    }

    fn add(&mut self, mut member: Member) -> Result<(), Error> {
        self.name_bytes += member.name.len() as u64;
        let is_list_full =
            self.listing.entries.len() >= MAX_TAR_ENTRIES || self.name_bytes > MAX_TAR_NAME_BYTES;
        if is_list_full && self.held.is_some() {
            return Err(Error::TooManyTarEntries);
        }
        let original = member.same_as.as_ref().and_then(|name| self.index_of.get(name));
        let (kind, location) = match original.map(|&index| &self.listing.entries[index]) {
            Some(original) => (original.kind, original.location),
            None if member.kind == EntryKind::File => self.read_file(&mut member)?,
            None => (member.kind, NOWHERE),
        };
        self.listing.add(&member.name, kind, location, 0);
        self.index_of.insert(member.name, self.listing.entries.len() - 1);
        Ok(())
    }

    /// A file that is cut off is not listed, so no verdict can come from a part of it.
    fn read_file(&mut self, member: &mut Member) -> Result<(EntryKind, Location), Error> {
        let size = member.size;
        let (start, count) = match &mut self.held {
            None => (member.start, io::copy(member.bytes, &mut io::sink())?),
            Some(held) if size > MAX_WHOLE_BYTES - held.len() as u64 => {
                return Ok((EntryKind::NotHeld, NOWHERE));
            }
            Some(held) => {
                // Left to double from any size, it might take twice the limit.
                held.reserve_exact((held.len() + size as usize).next_power_of_two() - held.len());
                (held.len() as u64, member.bytes.read_to_end(held)? as u64)
            }
        };
        if count < size {
            Err(CUT_SHORT)
        } else {
            Ok((EntryKind::File, Location::Tar { start, size }))
        }
    }
}

const NOWHERE: Location = Location::Tar { start: 0, size: 0 };
