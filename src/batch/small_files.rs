//! Reads many small files whole through a ring, for as long as that pays.
//!
//! It reports no errors. Whatever it cannot vouch for is left out, to be read the plain way.

use std::io::ErrorKind;
use std::ops::Range;

use walkdir::cursor::Dir;

use super::head::SECTOR_BYTES;
use super::ring::Ring;

/// Making a ring costs about what it saves on this many files.
const FILES_BEFORE_A_RING: usize = 256;
/// After the ring has mostly failed, this many files are read plainly for each that it was given.
const REST_PER_FILE: usize = 32;

/// Paths or contents, numbered and end to end. Some may be missing.
#[derive(Default)]
pub(super) struct ByteStrings {
    bytes: Vec<u8>,
    ranges: Vec<Option<Range<usize>>>,
}

impl ByteStrings {
    /// Adds these parts as one string, and gives its number.
    pub(super) fn push(&mut self, parts: &[&[u8]]) -> usize {
        let start = self.bytes.len();
        for part in parts {
            self.bytes.extend_from_slice(part);
        }
        self.ranges.push(Some(start..self.bytes.len()));
        self.ranges.len() - 1
    }

    pub(super) fn get(&self, number: usize) -> Option<&[u8]> {
        Some(&self.bytes[self.ranges.get(number)?.clone()?])
    }
}

/// One for each thread.
pub(super) struct SmallFiles {
    ring: Option<Ring>,
    /// How many files to read plainly before the ring is tried.
    rest: usize,
}

impl Default for SmallFiles {
    fn default() -> SmallFiles {
        SmallFiles { ring: None, rest: FILES_BEFORE_A_RING }
    }
}

impl SmallFiles {
    pub(super) fn count_plain_read(&mut self) {
        self.rest = self.rest.saturating_sub(1);
    }

    pub(super) fn is_ready(&mut self) -> bool {
        if self.rest == 0 && self.ring.is_none() {
            self.ring = Ring::new();
            if self.ring.is_none() {
                self.give_up();
            }
        }
        self.rest == 0
    }

    fn give_up(&mut self) {
        *self = SmallFiles { ring: None, rest: usize::MAX };
    }

    /// The files under the numbers of their paths, where they are whole and `is_usable`.
    pub(super) fn read(
        &mut self,
        dir: Option<&Dir>,
        paths: &ByteStrings,
        is_usable: impl Fn(&[u8]) -> bool,
    ) -> ByteStrings {
        let paths = Vec::from_iter((0..paths.ranges.len()).filter_map(|number| paths.get(number)));
        let (mut files, mut wasted) = (ByteStrings::default(), 0);
        files.ranges.reserve(paths.len());
        for paths in paths.chunks(Ring::FILES) {
            let Some(Ok(reads)) = self.ring.as_mut().map(|ring| ring.read(dir, paths)) else {
                self.give_up();
                return files;
            };
            for read in reads {
                match read {
                    Ok(bytes) if is_whole(bytes) && is_usable(bytes) => _ = files.push(&[bytes]),
                    // No waste: the disk now fetches all such files at once.
                    Err(error) if error.kind() == ErrorKind::WouldBlock => files.ranges.push(None),
                    _ => {
                        files.ranges.push(None);
                        wasted += 1;
                    }
                }
            }
        }
        // A file that is opened twice loses about what three others gain.
        if wasted > paths.len() / 4 {
            self.rest = paths.len() * REST_PER_FILE;
        }
        files
    }
}

/// A read that may not wait also stops where the cached part of a file ends. That is always at the
/// end of a block, so only a read that stops inside one has found the end of the file.
///
/// A 9p message holds more than the ring asks for, so it never cuts such a read short.
fn is_whole(read: &[u8]) -> bool {
    read.len() != Ring::FILE_BYTES && !read.len().is_multiple_of(SECTOR_BYTES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_that_may_have_stopped_early_is_not_the_whole_file() {
        let stops = [0, 512, 1024, 2048, Ring::FILE_BYTES];
        assert!(stops.into_iter().all(|length| !is_whole(&vec![b'1'; length])));
        assert!(is_whole(&[b'1'; 162]));
    }
}
