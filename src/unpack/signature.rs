//! What a file is, told from its first bytes: names mislead.

use super::Binary;
use crate::text::BYTE_ORDER_MARK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signature {
    Text,
    Utf16Text,
    /// An archive, or a document stored as one.
    Zip,
    Gzip,
    Tar,
    /// The container of `.xls` and `.doc`, and of encrypted Office files.
    OldOffice,
    RichText,
    Html,
    Other(Binary),
}

/// A tar's first header is this long.
pub(crate) const SNIFFED_BYTES: usize = 512;

pub(crate) fn sniff(bytes: &[u8]) -> Signature {
    let head = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    match head {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => Signature::Zip,
        _ if is_gzip(head) => Signature::Gzip,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Signature::OldOffice,
        [0xFF, 0xFE, 0, 0, ..] => Signature::Other(Binary::Unknown),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Signature::Utf16Text,
        [b'%', b'P', b'D', b'F', ..] | [0xFF, 0xD8, 0xFF, ..] | [0x89, b'P', b'N', b'G', ..] => {
            binary(bytes)
        }
        // Some programs pad text with zero bytes, but never start with them.
        _ if memchr::memchr(0, head).is_some_and(|zero| head[zero..].iter().any(|&b| b != 0)) => {
            if is_tar(head) {
                Signature::Tar
            } else {
                binary(bytes)
            }
        }
        [0, ..] => binary(bytes),
        _ => markup(head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head).trim_ascii_start()),
    }
}

pub(crate) fn is_gzip(bytes: &[u8]) -> bool {
    matches!(bytes, [0x1F, 0x8B, ..])
}

/// The oldest tars have no mark, and are known by their header's checksum.
fn is_tar(head: &[u8]) -> bool {
    let mut header = tar::Header::new_old();
    header.as_mut_bytes().fill(0);
    header.as_mut_bytes()[..head.len()].copy_from_slice(head);
    let declared = header.cksum().ok();
    header.set_cksum();
    header.as_ustar().is_some() || header.as_gnu().is_some() || declared == header.cksum().ok()
}

fn markup(text: &[u8]) -> Signature {
    let starts_with = |mark: &&str| {
        text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark.as_bytes()))
    };
    match text.first() {
        Some(b'{') if starts_with(&r"{\rtf") => Signature::RichText,
        Some(b'<') if ["<!doctype html", "<html"].iter().any(starts_with) => Signature::Html,
        _ => Signature::Text,
    }
}

fn binary(bytes: &[u8]) -> Signature {
    Signature::Other(match infer::get(bytes) {
        Some(found) if found.matcher_type() == infer::MatcherType::Image => {
            Binary::Image(found.extension())
        }
        Some(found) => Binary::Other(found.extension()),
        None if bytes.starts_with(b"\x93NUMPY") => Binary::Other("npy"),
        None if bytes.starts_with(b"PAR1") => Binary::Other("parquet"),
        None => Binary::Unknown,
    })
}
