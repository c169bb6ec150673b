//! What tells one lot of work from any other. Teachers' corrections hold these: they are stored data.

use std::collections::BTreeSet;
use std::fmt;

use super::{Sent, combined, occurrences};

/// Of some work's contents, attempt by attempt, whatever its names and order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Digest {
    hash: u64,
    /// Format 1 began with digests of whole files, which cannot tell the pages of a pile apart.
    pub is_of_files: bool,
}

impl Digest {
    /// Of just these pages, rows and files, or of just these grids of one.
    pub(crate) fn of<'a>(work: impl Iterator<Item = &'a Sent> + Clone) -> Digest {
        let numbered = work.clone().filter(|sent| sent.item.reading.is_some());
        let grids_held = occurrences(numbered.map(|sent| (&sent.item.path, sent.item.page())));
        let digest = |sent: &Sent| {
            let (item, piece) = (&sent.item, sent.item.piece_digest()?);
            Some(match item.reading {
                Some(nth) if grids_held[&(&item.path, item.page())] < nth.count => {
                    combined([piece, nth.index as u64, nth.count as u64])
                }
                _ => piece,
            })
        };
        Digest { hash: by_attempt(work, digest), is_of_files: false }
    }

    pub(crate) fn is_of<'a>(self, work: impl Iterator<Item = &'a Sent> + Clone) -> bool {
        if self.is_of_files {
            self.hash == by_attempt(work, |sent| sent.item.digest)
        } else {
            self == Digest::of(work)
        }
    }

    /// There is none in an empty text. Any other that is no digest is of no work.
    pub(crate) fn read(text: &str) -> Option<Digest> {
        let mut letters = text.chars();
        let is_of_files = letters.next()?.eq_ignore_ascii_case(&'d');
        Some(Digest { hash: u64::from_str_radix(letters.as_str(), 16).unwrap_or(0), is_of_files })
    }

    /// It still fits whole files, but never a page or a row.
    pub(crate) fn of_pieces_only(self) -> Digest {
        Digest { is_of_files: false, ..self }
    }

    /// As format 1 first had it.
    pub(crate) fn of_files<'a>(work: impl Iterator<Item = &'a Sent>) -> Digest {
        Digest { hash: by_attempt(work, |sent| sent.item.digest), is_of_files: true }
    }
}

fn by_attempt<'a>(
    work: impl Iterator<Item = &'a Sent>,
    digest: impl Fn(&Sent) -> Option<u64>,
) -> u64 {
    let digests = BTreeSet::from_iter(work.filter_map(|sent| Some((sent.attempt, digest(sent)?))));
    combined(digests.into_iter().map(|(_, digest)| digest))
}

/// It starts with a letter, so that no spreadsheet takes it for a number.
impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:016x}", if self.is_of_files { 'd' } else { 'p' }, self.hash)
    }
}
