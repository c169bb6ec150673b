//! How much unpacking may cost.

use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Container, Error};

/// The limit on anything that must be held in memory whole.
pub(crate) const MAX_WHOLE_BYTES: u64 = 64 << 20;
pub(crate) const MAX_LINE_BYTES: usize = 1 << 20;
pub(crate) const MAX_PIXELS: u64 = 120_000_000;
pub(crate) const MAX_PICTURE_SIDE: u32 = 65_535;
pub(crate) const MAX_PAGES: usize = 2_000;
pub(crate) const MAX_PDF_BYTES: u64 = 2 << 30;
/// The contents of a PDF's pages together, without their pictures and fonts.
pub(crate) const MAX_DRAWING_BYTES: u64 = 256 << 20;
/// After this many pages of a PDF have stopped its reader, the rest are not read.
pub(crate) const MAX_STOPPED_PAGES: usize = 3;
/// How many archives may lie inside each other.
pub(crate) const MAX_DEPTH: u8 = 4;
/// How many times its own size a large archive may unpack to.
pub(crate) const MAX_RATIO: u64 = 200;
/// All that stands between two files of a tar. A zip's names have the same limit.
pub(crate) const MAX_TAR_HEADER_BYTES: u64 = 64 << 10;
/// Of a tar that is a stream, in which an entry may take next to no bytes.
pub(crate) const MAX_TAR_ENTRIES: usize = 150_000;
/// The names of such a tar, together.
pub(crate) const MAX_TAR_NAME_BYTES: u64 = 16 << 20;

/// What an archive may still use of the limits of the archives around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    archives_around: u8,
    pub bytes: u64,
}

impl Allowance {
    pub(crate) const OUTERMOST: Allowance = Allowance { archives_around: 0, bytes: u64::MAX };

    /// Narrowed to what an archive of this size may unpack to.
    pub(super) fn for_size(self, size: u64) -> Allowance {
        let bytes = size.saturating_mul(MAX_RATIO).max(MAX_WHOLE_BYTES).min(self.bytes);
        Allowance { bytes, ..self }
    }

    pub(super) fn less(self, bytes: u64) -> Allowance {
        Allowance { bytes: self.bytes.saturating_sub(bytes), ..self }
    }

    /// For an archive one level further in.
    pub(super) fn inside(self, bytes: u64) -> Allowance {
        Allowance { archives_around: self.archives_around + 1, bytes }
    }

    pub(super) fn require_depth(self) -> Result<(), Error> {
        if self.archives_around < MAX_DEPTH { Ok(()) } else { Err(Error::TooDeep) }
    }
}

/// Reads to the end, or refuses at the limit.
pub(crate) fn read_whole(reader: impl Read, container: Container) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    reader.take(MAX_WHOLE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_WHOLE_BYTES { Err(Error::TooLarge(container)) } else { Ok(bytes) }
}

/// The right to decode a picture. Large ones take turns, so that they do not count on the same memory.
#[must_use]
pub(super) struct Room {
    _turn: Option<MutexGuard<'static, ()>>,
}

pub(super) fn require_few_pixels(pixels: u64) -> Result<(), Error> {
    if pixels > MAX_PIXELS { Err(Error::TooManyPixels) } else { Ok(()) }
}

/// A decoder that cannot have the bytes that it needs would end the run, so they are asked for first.
pub(super) fn require_room(bytes: u64) -> Result<Room, Error> {
    const LARGE: u64 = 256 << 20;
    static TURNS: Mutex<()> = Mutex::new(());

    let _turn = (bytes > LARGE).then(|| TURNS.lock().unwrap_or_else(PoisonError::into_inner));
    let mut probe = Vec::<u8>::new();
    if !usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok()) {
        return Err(Error::NoRoomForPicture);
    }
    std::hint::black_box(probe);
    Ok(Room { _turn })
}
