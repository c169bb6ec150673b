//! The QR code on a worksheet.

use super::find::Lattice;
use crate::unpack::Picture;

/// Where a worksheet has it, in the grid's own widths from its top left corner.
const LEFT: f64 = 0.68;
const TOP: f64 = -0.56;
const REACH: f64 = 0.62;
const PIXELS: usize = 760;

/// Flattened with its grid, a code can be read that is too tilted or too small as it lies.
pub(super) fn beside(picture: &Picture, lattice: &Lattice) -> Option<String> {
    let on_the_page = lattice.page_around();
    let part = |pixel: f64| pixel * REACH / PIXELS as f64;
    anywhere(&picture.resampled(PIXELS, PIXELS, |x, y| on_the_page(LEFT + part(x), TOP + part(y))))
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
