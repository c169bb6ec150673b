//! The QR code on a worksheet.

use kurbo::Point;

use super::find::Lattice;
use crate::unpack::Picture;

/// Where a worksheet has it, in the grid's own widths from its top left corner.
const LEFT: f64 = 0.68;
const TOP: f64 = -0.56;
const REACH: f64 = 0.62;
const PIXELS: usize = 760;

/// Flattened with its grid, a code can be read that is too tilted or too small as it lies.
pub(super) fn beside(picture: &Picture, lattice: &Lattice) -> Option<String> {
    let project = projection(lattice);
    let pixel = |index: usize| {
        let part = |pixel: usize| pixel as f64 * REACH / PIXELS as f64;
        let point = project(LEFT + part(index % PIXELS), TOP + part(index / PIXELS));
        picture.grey_at(point.x, point.y) as u8
    };
    anywhere(&Picture {
        width: PIXELS,
        height: PIXELS,
        pixels: (0..PIXELS * PIXELS).map(pixel).collect(),
    })
}

/// There is none if codes differ.
pub(super) fn anywhere(picture: &Picture) -> Option<String> {
    let mut all = all(picture);
    all.pop().filter(|last| all.iter().all(|it| it == last))
}

pub(super) fn all(picture: &Picture) -> Vec<String> {
    // The larger neighbourhood bears noise better, and the smaller ones blur.
    let attempt = |reach: usize| {
        let around = picture.shrunk(reach);
        let is_dark = |x: usize, y: usize| {
            let level =
                around.grey_at((x as f64 + 0.5) / reach as f64, (y as f64 + 0.5) / reach as f64);
            f32::from(picture.pixels[y * picture.width + x]) < 0.95 * level
        };
        let mut prepared =
            rqrr::PreparedImage::prepare_from_bitmap(picture.width, picture.height, is_dark);
        Vec::from_iter(
            prepared.detect_grids().into_iter().filter_map(|it| Some(it.decode().ok()?.1)),
        )
    };
    [60, 18, 9].into_iter().map(attempt).find(|it| !it.is_empty()).unwrap_or_default()
}

/// The perspective that takes the unit square to the lattice's corners, by Heckbert's formula.
fn projection(lattice: &Lattice) -> impl Fn(f64, f64) -> Point {
    let side = lattice.rows() as f64;
    let [a, b, c, d] = [(0.0, 0.0), (0.0, side), (side, side), (side, 0.0)]
        .map(|(down, across)| lattice.at(down, across).to_vec2());
    let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
    let g = skew.cross(bottom) / right.cross(bottom);
    let h = right.cross(skew) / right.cross(bottom);
    move |x, y| (((b - a + b * g) * x + (d - a + d * h) * y + a) / (g * x + h * y + 1.0)).to_point()
}
