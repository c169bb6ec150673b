//! Pictures for people to look at: a cell, a straightened page, and a whole photo the right way up.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, RgbImage};
use kurbo::Point;

use super::find::Lattice;
use crate::read::{Straightened, Turn};
use crate::sudoku::Cell;
use crate::unpack::Picture;
use crate::unpack::photo::{NO_COLOUR, Photo};

/// In pixels: a cell's picture, the cell in it, a straightened grid, and a whole photo.
const PORTRAIT: usize = 96;
const CELL_IN_A_PORTRAIT: f64 = 64.0;
const STRAIGHTENED_GRID: f64 = 720.0;
const LONGEST_PHOTO: usize = 1600;
/// In the grid's heights: the room for clues round it, and for a worksheet's heading above it.
const BESIDE: f64 = 0.1;
const ABOVE: f64 = 0.45;
const JPEG_QUALITY: u8 = 72;
/// The paper's own grey is sought in squares of this many pixels, two of which span any stroke.
const PAPER_SQUARE: usize = 12;

/// One cell as a PNG. With few shades it takes a kilobyte or two.
pub(super) fn cell(photo: &Photo, lattice: &Lattice, cell: Cell) -> Vec<u8> {
    let margin = (PORTRAIT as f64 / CELL_IN_A_PORTRAIT - 1.0) / 2.0;
    let at = |line: usize, pixel: f64| line as f64 - margin + pixel / CELL_IN_A_PORTRAIT;
    let source = |x, y| lattice.at(at(cell.row, y), at(cell.column, x));
    let mut image = in_colour(&whitened(resampled(photo, PORTRAIT, PORTRAIT, source)));
    image.iter_mut().for_each(|it| *it = it.saturating_add(8) / 17 * 17);
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Sub);
    image.write_with_encoder(encoder).expect("writing to memory cannot fail");
    png.into_boxed_slice().into()
}

/// The grid, and as much of what is above it as the photo shows.
pub(super) fn straightened(photo: &Photo, lattice: &Lattice) -> Straightened {
    let on_the_page = lattice.page_around();
    let is_shown = |above: &f64| {
        let Point { x, y } = on_the_page(0.5, -above);
        photo.grey.shows(x, y)
    };
    let steps = (0..=20).map(|step| ABOVE - (ABOVE - BESIDE) * f64::from(step) / 20.0);
    let above = { steps }.find(is_shown).unwrap_or(BESIDE);
    let [left, top, grid] = [BESIDE, above, 1.0].map(|it| (it * STRAIGHTENED_GRID) as usize);
    let (width, height) = (2 * left + grid, top + grid + left);
    let part = |pixel: f64, start: usize| (pixel - start as f64) / STRAIGHTENED_GRID;
    let page = resampled(photo, width, height, |x, y| on_the_page(part(x, left), part(y, top)));
    let jpeg = as_jpeg(&in_colour(&whitened(page)));
    Straightened { jpeg: jpeg.into(), width, height, left, top, grid }
}

/// As a JPEG.
pub(in crate::read) fn upright(photo: &Photo, turn: Turn) -> Vec<u8> {
    let scale = (photo.grey.length() as f64 / LONGEST_PHOTO as f64).max(1.0);
    let [width, height] =
        [photo.grey.width, photo.grey.height].map(|it| (it as f64 / scale).ceil() as usize);
    let smaller = resampled(photo, width, height, |x, y| Point::new(x * scale, y * scale));
    let image = DynamicImage::from(in_colour(&smaller));
    let turned = (0..turn.quarters).fold(image, |image, _| image.rotate270());
    as_jpeg(&if turn.is_mirrored { turned.flipv() } else { turned }.into_rgb8())
}

fn resampled(
    photo: &Photo,
    width: usize,
    height: usize,
    source: impl Fn(f64, f64) -> Point,
) -> Photo {
    let halved = |x: f64, y: f64| (source(2.0 * x, 2.0 * y).to_vec2() / 2.0).to_point();
    let plane = |it: &Picture| it.resampled(width.div_ceil(2), height.div_ceil(2), halved);
    let colour = photo.colour.as_ref().map(|it| it.each_ref().map(plane));
    Photo { grey: photo.grey.resampled(width, height, &source), colour }
}

/// Without its shadows and the colour of its light, and with pencil made darker.
fn whitened(Photo { mut grey, mut colour }: Photo) -> Photo {
    let paper = grey.shrunk(PAPER_SQUARE).closed(2);
    // What is far darker than the rest is no shadow, but a filled cell or the table.
    let dimmest = f32::from(paper.percentile(90)).max(40.0) * 0.4;
    for (y, row) in grey.pixels.chunks_mut(grey.width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let [x, y] = [x, y].map(|it| (it as f64 + 0.5) / PAPER_SQUARE as f64);
            let light = f32::from(*pixel) / paper.grey_at(x, y).max(dimmest);
            *pixel = (light * light * 272.0) as u8;
        }
    }
    for plane in colour.iter_mut().flatten() {
        let usual = i16::from(plane.percentile(50));
        for pixel in &mut plane.pixels {
            let own = i16::from(*pixel) - usual;
            // The paper's blotches go, and ink keeps its colour.
            let strong = (own - own.clamp(-5, 5)) * 3 / 2;
            *pixel = (i16::from(NO_COLOUR) + strong).clamp(0, 255) as u8;
        }
    }
    Photo { grey, colour }
}

fn in_colour(Photo { grey, colour }: &Photo) -> RgbImage {
    RgbImage::from_fn(grey.width as u32, grey.height as u32, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let difference =
            |it: &Picture| f32::from(it.pixels[y / 2 * it.width + x / 2]) - f32::from(NO_COLOUR);
        let [blue, red] = colour.as_ref().map_or([0.0; 2], |it| it.each_ref().map(difference));
        let light = f32::from(grey.pixels[y * grey.width + x]);
        [1.402 * red, -0.344 * blue - 0.714 * red, 1.772 * blue].map(|it| (light + it) as u8).into()
    })
}

fn as_jpeg(image: &RgbImage) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
    encoder.encode_image(image).expect("writing to memory cannot fail");
    jpeg
}
