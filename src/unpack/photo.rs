//! JPEG, PNG and WebP. What EXIF says of the way up is not used, since it is often wrong.

use std::io::Cursor;

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader, ImageResult, Limits,
    Pixel,
};
use serde::{Deserialize, Serialize};

use super::limits::{require_few_pixels, require_room};
use super::{Container, Error, MAX_PICTURE_SIDE, MAX_WHOLE_BYTES, Picture};

/// A larger picture is shrunk: a digit has pixels enough at this size.
const MOST_LENGTH: usize = 2800;

/// A picture whose colours all lie this near to grey has none.
const FAINTEST_COLOUR: u8 = 6;
pub(crate) const NO_COLOUR: u8 = 128;

#[derive(Deserialize, Serialize)]
pub(crate) struct Photo {
    pub grey: Picture,
    /// How much bluer and how much redder than grey it is, from [`NO_COLOUR`]. As in a JPEG, these
    /// have half as many pixels each way.
    pub colour: Option<[Picture; 2]>,
}

impl Photo {
    pub(crate) fn inverted(&self) -> Photo {
        let colour = self.colour.as_ref().map(|it| it.each_ref().map(Picture::inverted));
        Photo { grey: self.grey.inverted(), colour }
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Photo, Error> {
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
    let backdrop = if is_light_ink_on_nothing(&image) { 0 } else { 255 };
    let grey = Picture::shrinking(width, height, factor, |row, greys| {
        if is_deep {
            let samples = image.crop_imm(0, row as u32, width as u32, 1).into_rgba8();
            to_grey(&samples, 4, backdrop, greys);
        } else {
            to_grey(&image.as_bytes()[row * width * channels..], channels, backdrop, greys);
        }
    });
    let colour = match &image {
        DynamicImage::ImageRgb8(rgb) => colour_of::<3>(rgb, width, factor),
        DynamicImage::ImageRgba8(rgba) => colour_of::<4>(rgba, width, factor),
        _ => None,
    };
    Ok(Photo { grey, colour })
}

/// It was made for a dark page, and would vanish on a white one.
fn is_light_ink_on_nothing(image: &DynamicImage) -> bool {
    let mut pixels = image.pixels().map(|(_, _, pixel)| pixel.to_luma_alpha().0);
    image.color().has_alpha() && pixels.all(|[grey, alpha]| alpha < 128 || grey >= 128)
}

/// The [`Photo::colour`] of a picture whose greys are shrunk by `factor`. A pixel's samples are red,
/// green, blue and perhaps alpha.
pub(super) fn colour_of<const N: usize>(
    samples: &[u8],
    width: usize,
    factor: usize,
) -> Option<[Picture; 2]> {
    let pixels = samples.as_chunks::<N>().0;
    let (height, step) = (pixels.len() / width, 2 * factor);
    let differences = |x: usize, y: usize| {
        let pixel = pixels[y.min(height - 1) * width + x.min(width - 1)].map(i32::from);
        let [red, green, blue] = [pixel[0], pixel[1], pixel[2]];
        let alpha = if N == 4 { pixel[N - 1] + 1 } else { 256 };
        [128 * blue - 43 * red - 85 * green, 128 * red - 107 * green - 21 * blue]
            .map(|it| it * alpha)
    };
    let mut planes = [Vec::new(), Vec::new()];
    // Two pixels on the diagonal of each square are enough: ink is wider than a pixel.
    let (near, far) = (step / 4, 3 * step / 4);
    for y in (0..height).step_by(step) {
        for x in (0..width).step_by(step) {
            let (a, b) = (differences(x + near, y + near), differences(x + far, y + far));
            for (index, plane) in planes.iter_mut().enumerate() {
                plane.push((i32::from(NO_COLOUR) + ((a[index] + b[index]) >> 17)) as u8);
            }
        }
    }
    let is_coloured = planes.iter().flatten().any(|it| it.abs_diff(NO_COLOUR) > FAINTEST_COLOUR);
    let (width, height) = (width.div_ceil(step), height.div_ceil(step));
    is_coloured.then(|| planes.map(|pixels| Picture { width, height, pixels }))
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

/// The grey `backdrop` shows through what is transparent.
pub(super) fn to_grey(samples: &[u8], channels: usize, backdrop: u16, greys: &mut [u8]) {
    fn fill<const N: usize>(samples: &[u8], greys: &mut [u8], grey: impl Fn([u16; N]) -> u16) {
        let pixels = samples.as_chunks::<N>().0;
        greys.iter_mut().zip(pixels).for_each(|(it, pixel)| *it = grey(pixel.map(u16::from)) as u8);
    }
    let luma = |red: u16, green: u16, blue: u16| (77 * red + 150 * green + 29 * blue) >> 8;
    let blend = |grey: u16, alpha: u16| (grey * alpha + backdrop * (255 - alpha)) / 255;
    match channels {
        1 => fill(samples, greys, |[grey]| grey),
        2 => fill(samples, greys, |[grey, alpha]| blend(grey, alpha)),
        3 => fill(samples, greys, |[red, green, blue]| luma(red, green, blue)),
        _ => fill(samples, greys, |[red, green, blue, alpha]| blend(luma(red, green, blue), alpha)),
    }
}
