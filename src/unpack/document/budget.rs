//! The limit on what a document may define for later use.

use crate::unpack::{Container, Error};

/// Styles, controls and formatted strings take many times more memory than they take in the file.
const MOST_DEFINITIONS: usize = 400_000;

pub(super) fn require_few(definitions: usize) -> Result<(), Error> {
    if definitions > MOST_DEFINITIONS { Err(Error::TooLarge(Container::Document)) } else { Ok(()) }
}
