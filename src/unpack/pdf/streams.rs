//! The PDF library unpacks a stream whole, however large it turns out, so each is sized first.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro::hayro_syntax::object::{Object, Stream};
use hayro::hayro_syntax::{Filter, Pdf};

use crate::unpack::{Container, Error, MAX_WHOLE_BYTES};

/// The most that deflate can make of a byte.
const MOST_GROWTH: u64 = 1032;
/// Of a pixel in four inks, at 16 bits each.
const MOST_BYTES_A_PIXEL: u64 = 8;

/// `after_each` is called for each object that was looked at.
pub(super) fn require_within_limits(pdf: &Pdf, after_each: impl Fn()) -> Result<(), Error> {
    for object in pdf.objects() {
        if matches!(&object, Object::Stream(stream) if is_too_large(stream)) {
            return Err(Error::TooLarge(Container::Document));
        }
        after_each();
    }
    Ok(())
}

fn is_too_large(stream: &Stream) -> bool {
    let size = |key: &[u8]| u64::from(stream.dict().get::<u32>(key).unwrap_or(0));
    let as_image = (size(b"Width") * size(b"Height")).saturating_mul(MOST_BYTES_A_PIXEL);
    let layers = stream.filters().iter().take_while(|it| matches!(it, Filter::FlateDecode)).count();
    let (packed, most) = (stream.raw_data(), MAX_WHOLE_BYTES.max(as_image));
    // An image that declares so much is refused with its page, or else may have it.
    if layers == 0
        || as_image > MAX_WHOLE_BYTES
        || layers == 1 && packed.len() as u64 * MOST_GROWTH <= most
    {
        return false;
    }
    let mut unpacked: Box<dyn Read> = Box::new(&*packed);
    for _ in 0..layers.min(8) {
        unpacked = Box::new(ZlibDecoder::new(unpacked));
    }
    io::copy(&mut unpacked.take(most + 1), &mut io::sink()).is_ok_and(|count| count > most)
}
