//! Stands in for `paper` in a build without that feature, so that a photo is still reported.

use std::sync::Arc;

use super::{Miss, Notation, Pages, Reading, Sought};
use crate::unpack::{Binary, Bytes, Error, Spill};

pub(crate) trait PdfOpener: Send + Sync {}

#[expect(dead_code, reason = "nothing is read")]
pub(super) struct Wanted {
    pub notation: Notation,
    pub sought: Sought,
    pub may_be_skipped: bool,
    pub is_graded: bool,
}

pub(super) fn open(
    _: &str,
    _: Bytes,
    kind: Binary,
    _: Wanted,
    _: Option<Spill>,
    _: Option<&dyn PdfOpener>,
) -> Result<Option<Arc<dyn Pages>>, Error> {
    Err(Error::NotText(kind))
}

pub(super) fn read_picture(
    _: &[u8],
    _: Notation,
    _: &Sought,
) -> Result<Vec<Reading>, Option<Miss>> {
    Err(None)
}
