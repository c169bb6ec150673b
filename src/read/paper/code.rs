//! The QR codes on a worksheet.

use super::find::Lattice;
use crate::unpack::Picture;

/// A square in which a grid's code lies, in the grid's own widths from its top left corner.
pub(super) struct Region {
    left: f64,
    top: f64,
    reach: f64,
    pixels: usize,
}

pub(super) const IN_THE_PAGES_CORNER: Region =
    Region { left: 0.68, top: -0.56, reach: 0.62, pixels: 760 };
/// Where a page has several grids. Their other codes are all further than a grid's width away.
pub(super) const ABOVE_THE_GRID: Region =
    Region { left: 0.45, top: -0.85, reach: 0.9, pixels: 640 };

/// Flattened with its grid, a code can be read that is too tilted or too small as it lies.
pub(super) fn beside(picture: &Picture, lattice: &Lattice, region: &Region) -> Option<String> {
    let (on_the_page, &Region { left, top, reach, pixels }) = (lattice.page_around(), region);
    let part = |pixel: f64| pixel * reach / pixels as f64;
    let flat = picture.resampled(pixels, pixels, |x, y| on_the_page(left + part(x), top + part(y)));
    // Were the grid taken the wrong way up, a neighbour's code might lie there, but not upright.
    only(decoded(&flat, |[corner, right, _, below]| {
        right.x - corner.x > (right.y - corner.y).abs()
            && below.y - corner.y > (below.x - corner.x).abs()
    }))
}

/// There is none if codes differ.
pub(super) fn anywhere(picture: &Picture) -> Option<String> {
    only(all(picture))
}

pub(super) fn all(picture: &Picture) -> Vec<String> {
    decoded(picture, |_| true)
}

fn only(mut codes: Vec<String>) -> Option<String> {
    codes.pop().filter(|last| codes.iter().all(|it| it == last))
}

/// `is_wanted` is given a code's corners, clockwise from its own top left one.
fn decoded(picture: &Picture, is_wanted: fn([rqrr::Point; 4]) -> bool) -> Vec<String> {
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
        let wanted = prepared.detect_grids().into_iter().filter(|it| is_wanted(it.bounds));
        Vec::from_iter(wanted.filter_map(|it| Some(it.decode().ok()?.1)))
    };
    [60, 18, 9].into_iter().map(attempt).find(|it| !it.is_empty()).unwrap_or_default()
}
