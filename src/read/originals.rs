//! What grading needs of a file besides its grids: a digest, its links, or the bytes themselves.

use xxhash_rust::xxh64::xxh64;

use super::{Entry, Event, Sink};
use crate::text::{file_name, has_extension, web_addresses};
use crate::unpack::document::receipt;
use crate::unpack::{Bytes, Signature, sniff};

#[derive(Clone, Copy)]
pub(crate) struct Originals {
    /// Whether a file of this name may say whose the answers are, as a form's responses do.
    pub keeps: fn(&str) -> bool,
    pub wants_digests: bool,
}

impl Originals {
    pub(super) fn give<'a>(self, entry: Entry, bytes: Bytes<'a>, sink: &mut dyn Sink) -> Bytes<'a> {
        let name = entry.name;
        let is_text = matches!(sniff(bytes.head()), Signature::Text | Signature::Utf16Text);
        let keeps = (self.keeps)(name) || is_text && !entry.is_found();
        let is_whole_download = !entry.is_found() && has_extension(name, &["zip", "tar", "tgz"]);
        let wants_digest = self.wants_digests && !is_whole_download;
        if !keeps && !wants_digest {
            return bytes;
        }
        bytes.look_over(|content| {
            if wants_digest {
                // A receipt's text changes once it is marked, but its name has the attempt's time.
                let lasting =
                    if receipt::is_named(name) { file_name(name).as_bytes() } else { content };
                sink.event(name, Event::Digest(digest_of(lasting)));
            }
            if keeps {
                sink.event(name, Event::Original(content.to_vec()));
            }
        })
    }
}

/// Tells of the web addresses in a part of a file, if it has any.
pub(super) fn give_links(name: &str, text: &str, sink: &mut dyn Sink) {
    let links = link_digests(text);
    if !links.is_empty() {
        sink.event(name, Event::Links(links));
    }
}

pub(crate) fn link_digests(text: &str) -> Vec<u64> {
    web_addresses(text).map(|address| digest_of(address.as_bytes())).collect()
}

/// Teachers' corrections hold these, so this must never change.
pub(crate) fn digest_of(bytes: &[u8]) -> u64 {
    xxh64(bytes, 0)
}
