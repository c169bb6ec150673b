//! A grid flattened and cut into what the network sees. `training/cells.py` must agree with it.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::find::Lattice;
use crate::sudoku::Cell;
use crate::unpack::Picture;

pub(super) const CELL: usize = 32;
const MARGIN: usize = 4;
pub(super) const PATCH: usize = CELL + 2 * MARGIN;

/// The grid from straight above, at so many pixels a cell, with half a cell round it.
pub(super) fn flattened(picture: &Picture, lattice: &Lattice, cell: usize) -> Picture {
    square(picture, lattice, (-0.5, -0.5), (lattice.rows() + 1) * cell, cell)
}

/// One cell as a PNG, for a person to look at. With few greys it takes about a kilobyte.
pub(super) fn portrait(picture: &Picture, lattice: &Lattice, cell: Cell) -> Vec<u8> {
    const SIZE: usize = 84;
    let corner = (cell.row as f64 - 0.15, cell.column as f64 - 0.15);
    let mut pixels = square(picture, lattice, corner, SIZE, 64).pixels;
    let paper = percentile(pixels.iter().map(|&it| it.into()).collect(), 60).max(20.0);
    for grey in &mut pixels {
        *grey = (f32::from(*grey) / paper * 15.0 + 0.7).min(15.0) as u8 * 17;
    }
    as_png(&Picture { width: SIZE, height: SIZE, pixels })
}

pub(in crate::read) fn as_png(picture: &Picture) -> Vec<u8> {
    let (mut png, width, height) = (Vec::new(), picture.width as u32, picture.height as u32);
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter);
    encoder
        .write_image(&picture.pixels, width, height, ExtendedColorType::L8)
        .expect("writing to memory cannot fail");
    png.into_boxed_slice().into()
}

/// `size` pixels each way, from a corner that is so many cells down and across.
fn square(
    picture: &Picture,
    lattice: &Lattice,
    (top, left): (f64, f64),
    size: usize,
    cell: usize,
) -> Picture {
    let (down, across) = lattice.axes();
    // Each pixel is the mean of so many samples each way, or a fine stroke could fall between them.
    let samples = |length: f64| ((length / cell as f64).ceil() as usize).clamp(1, 12);
    let (rows, columns) = (samples(down.hypot()), samples(across.hypot()));
    let at = |y: f64, x: f64| lattice.at(top + y / cell as f64, left + x / cell as f64);
    let pixel = |index: usize| {
        let (y, x) = ((index / size) as f64, (index % size) as f64);
        let corner = at(y, x);
        let downward = (at(y + 1.0, x) - corner) / rows as f64;
        let rightward = (at(y, x + 1.0) - corner) / columns as f64;
        let mut sum = 0.0;
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))) {
            let point = corner + downward * (row as f64 + 0.5) + rightward * (column as f64 + 0.5);
            sum += picture.grey_at(point.x, point.y);
        }
        (sum / (rows * columns) as f32 + 0.5) as u8
    };
    Picture { width: size, height: size, pixels: (0..size * size).map(pixel).collect() }
}

/// Each cell with its margin, from a grid flattened to [`CELL`]: 0 is the paper there, and about 1
/// the grid's darkest ink.
pub(super) fn patches(flat: &Picture) -> Vec<Vec<f32>> {
    let side = flat.width / CELL - 1;
    let darkness = |index: usize| {
        let [top, left] = [index / side, index % side].map(|it| it * CELL + CELL / 2 - MARGIN);
        let rows =
            (top..top + PATCH).flat_map(|row| &flat.pixels[row * flat.width + left..][..PATCH]);
        let greys = Vec::from_iter(rows.map(|&grey| f32::from(grey) / 255.0));
        let paper = percentile(greys.clone(), 85);
        Vec::from_iter(greys.iter().map(|grey| (paper - grey) / paper.max(0.04)))
    };
    let mut patches = Vec::from_iter((0..side * side).map(darkness));
    let darkest = percentile(patches.concat(), 98).max(0.1);
    for value in patches.iter_mut().flatten() {
        let ink = (*value / darkest).clamp(-1.0, 2.0);
        // The root brings faint pencil nearer to print.
        *value = ink / (ink.abs() + 0.1).sqrt();
    }
    patches
}

/// The patch round a point so many pixels from its middle, showing `scale` times as much.
pub(super) fn moved(patch: &[f32], scale: f32, across: f32, down: f32) -> Vec<f32> {
    let middle = (PATCH - 1) as f32 / 2.0;
    let between = |pixel: usize, shift: f32| {
        let at =
            ((pixel as f32 - middle) * scale + middle + shift).clamp(0.0, 2.0 * middle - 0.001);
        (at as usize, at.fract())
    };
    let pixel = |index: usize| {
        let (row, lower) = between(index / PATCH, down);
        let (column, right) = between(index % PATCH, across);
        let along = |at: usize| patch[at] + (patch[at + 1] - patch[at]) * right;
        along(row * PATCH + column) * (1.0 - lower) + along((row + 1) * PATCH + column) * lower
    };
    (0..PATCH * PATCH).map(pixel).collect()
}

/// Of the strokes in a patch's middle, against the paper between them.
pub(super) fn darkness(patch: &[f32]) -> f32 {
    let middle = 2 * MARGIN..PATCH - 2 * MARGIN;
    let rows = patch.chunks(PATCH).skip(middle.start).take(middle.len());
    let inks = Vec::from_iter(rows.flat_map(|row| &row[middle.clone()]).copied());
    // Without the root that `patches` took, so that a shadow's edge can be subtracted.
    let plain = |it: f32| (it.powi(2) + (it.powi(4) + 0.4 * it.powi(2)).sqrt()) / 2.0;
    plain(percentile(inks.clone(), 98)) - plain(percentile(inks, 30).max(0.0))
}

fn percentile(mut values: Vec<f32>, percent: usize) -> f32 {
    let rank = values.len() * percent / 100;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
