//! The PDF library unpacks a stream whole, however large it turns out, so each is sized first.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::DeflateDecoder;
use hayro::hayro_syntax::object::{Array, FromBytes, Object, Stream};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{Filter, Pdf};

use crate::unpack::{Container, Error, MAX_DRAWING_BYTES, MAX_PIXELS, MAX_WHOLE_BYTES};

/// The most that deflate can make of a byte.
const MOST_GROWTH: u64 = 1032;
/// Of a pixel in four inks, at 16 bits each.
const MOST_BYTES_A_PIXEL: u64 = 8;
const MOST_FILTERS: usize = 8;

/// `after_each` is called for each object and page that was looked at.
pub(super) fn require_within_limits(pdf: &Pdf, after_each: impl Fn()) -> Result<(), Error> {
    for object in pdf.objects() {
        if matches!(&object, Object::Stream(stream) if swells_too_far(stream)) {
            return Err(Error::TooLarge(Container::Document));
        }
        after_each();
    }
    // The library keeps the contents of every page that it has drawn.
    let mut kept = 0;
    for page in pdf.pages().iter() {
        kept += size_of_contents(page).ok_or(Error::TooLarge(Container::Document))?;
        if kept > MAX_DRAWING_BYTES {
            return Err(Error::TooMuchDrawing);
        }
        after_each();
    }
    Ok(())
}

fn swells_too_far(stream: &Stream) -> bool {
    let side = |key: &[u8]| u64::from(stream.dict().get::<u32>(key).unwrap_or(0));
    let pixels = side(b"Width") * side(b"Height");
    let filters = stream.filters();
    // An image that declares too much is refused with its page.
    if pixels > MAX_PIXELS || !filters.contains(&Filter::FlateDecode) {
        return false;
    }
    let most = MAX_WHOLE_BYTES.max(pixels * MOST_BYTES_A_PIXEL);
    let is_too_small = filters.len() == 1 && stream.raw_data().len() as u64 * MOST_GROWTH <= most;
    !is_too_small && size_within(stream, most).is_none()
}

fn size_of_contents(page: &Page) -> Option<u64> {
    if let Some(only) = page.raw().get::<Stream>(b"Contents") {
        return size_within(&only, MAX_WHOLE_BYTES);
    }
    let Some(list) = page.raw().get::<Array>(b"Contents") else { return Some(0) };
    let mut parts = list.iter::<Object>().filter_map(Object::into_stream);
    parts.try_fold(0, |sum, part| Some(sum + size_within(&part, MAX_WHOLE_BYTES - sum)?))
}

/// Up to its first filter that is neither ASCII nor deflate, or up to any damage.
fn size_within(stream: &Stream, most: u64) -> Option<u64> {
    let (filters, raw) = (stream.filters(), stream.raw_data());
    let (packed, filters) = match &filters[..] {
        [Filter::Ascii85Decode, rest @ ..] => (from_ascii(&raw, "ASCII85Decode").into(), rest),
        [Filter::AsciiHexDecode, rest @ ..] => (from_ascii(&raw, "ASCIIHexDecode").into(), rest),
        [Filter::Crypt, rest @ ..] | rest => (Cow::from(&*raw), rest),
    };
    let mut unpacked: Box<dyn BufRead> = Box::new(&*packed);
    for _ in filters.iter().take_while(|it| **it == Filter::FlateDecode).take(MOST_FILTERS) {
        unpacked = Box::new(BufReader::new(inflating(unpacked)));
    }
    let mut allowed = unpacked.take(most + 1);
    _ = io::copy(&mut allowed, &mut io::sink());
    (allowed.limit() > 0).then(|| most + 1 - allowed.limit())
}

/// The library reads deflate with or without zlib's header.
fn inflating(mut packed: impl BufRead) -> impl Read {
    if let Ok(&[method, flags, ..]) = packed.fill_buf()
        && method & 0x0F == 8
        && u16::from_be_bytes([method, flags]).is_multiple_of(31)
    {
        packed.consume(2);
    }
    DeflateDecoder::new(packed)
}

/// The library applies a filter only to a stream, so this makes one that has no other.
fn from_ascii(text: &[u8], filter: &str) -> Vec<u8> {
    let start = format!("<</Filter/{filter}/Length {}>>stream\n", text.len());
    let object = [start.as_bytes(), text, b"\nendstream"].concat();
    Stream::from_bytes(&object).and_then(|it| it.decoded().ok()).unwrap_or_default().into_owned()
}
