//! JPEG, PNG and WebP. What EXIF says of the way up is not used, since it is often wrong.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits};

use super::limits::{require_few_pixels, require_room};
use super::{Container, Error, MAX_PICTURE_SIDE, MAX_WHOLE_BYTES, Picture};

/// A larger picture is shrunk: a digit has pixels enough at this size.
const MOST_LENGTH: usize = 2800;

pub(crate) fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    let refusal = |error| match error {
        ImageError::Limits(_) => Error::TooManyPixels,
        error => Container::Picture.rejected(error.to_string().trim_end()),
    };
    let decoder = decoder(bytes).map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_PICTURE_SIDE {
        return Err(Error::TooManyPixels);
    }
    require_few_pixels(u64::from(width) * u64::from(height))?;
    // A progressive JPEG holds two bytes of coefficients beside each sample.
    let _room = require_room(decoder.total_bytes().saturating_mul(3))?;
    let image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    let (width, height) = (width as usize, height as usize);
    if width * height == 0 {
        return Err(Container::Picture.rejected("it has no pixels"));
    }
    let channels = usize::from(image.color().channel_count());
    let is_deep = usize::from(image.color().bytes_per_pixel()) > channels;
    let factor = width.max(height).div_ceil(MOST_LENGTH);
    Ok(Picture::shrinking(width, height, factor, |row, greys| match is_deep {
        true => on_white(&image.crop_imm(0, row as u32, width as u32, 1).into_rgba8(), 4, greys),
        false => on_white(&image.as_bytes()[row * width * channels..], channels, greys),
    }))
}

/// The limit is on what comes with the pixels, such as a packed colour profile.
fn decoder(bytes: &[u8]) -> ImageResult<impl ImageDecoder> {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_WHOLE_BYTES);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    reader.into_decoder()
}

/// By its header alone.
pub(super) fn pixel_count(bytes: &[u8]) -> Option<u64> {
    let (width, height) = decoder(bytes).ok()?.dimensions();
    Some(u64::from(width) * u64::from(height))
}

/// What is transparent is paper.
pub(super) fn on_white(samples: &[u8], channels: usize, greys: &mut [u8]) {
    fn fill<const N: usize>(samples: &[u8], greys: &mut [u8], grey: impl Fn([u16; N]) -> u16) {
        let pixels = samples.as_chunks::<N>().0;
        greys.iter_mut().zip(pixels).for_each(|(it, pixel)| *it = grey(pixel.map(u16::from)) as u8);
    }
    let luma = |red: u16, green: u16, blue: u16| (77 * red + 150 * green + 29 * blue) >> 8;
    let blend = |grey: u16, alpha: u16| 255 - (255 - grey) * alpha / 255;
    match channels {
        1 => fill(samples, greys, |[grey]| grey),
        2 => fill(samples, greys, |[grey, alpha]| blend(grey, alpha)),
        3 => fill(samples, greys, |[red, green, blue]| luma(red, green, blue)),
        _ => fill(samples, greys, |[red, green, blue, alpha]| blend(luma(red, green, blue), alpha)),
    }
}
