//! Lets the model learn from cells that are cut just as they will be when it reads.

use super::cells::Flattened;
use super::find;
use crate::read::Sought;
use crate::sudoku::Shape;
use crate::unpack::photo::{self, NO_COLOUR};

/// The largest 9x9 in a photo, flattened to so many pixels a cell: a square of greys, row by row,
/// and then one each of how blue and how red it is.
pub fn flatten_for_training(photo: &[u8], cell: usize) -> Option<Vec<u8>> {
    let photo = photo::decode(photo).ok()?;
    let grids = find::locate(&photo.grey, Shape::default(), &Sought::default()).grids;
    let Flattened { grey, colour } = Flattened::of(&photo, &grids.first()?.lattice, cell);
    let length = 3 * grey.pixels.len();
    let planes = [grey].into_iter().chain(colour.into_iter().flatten());
    let mut pixels = Vec::from_iter(planes.flat_map(|it| it.pixels));
    pixels.resize(length, NO_COLOUR);
    Some(pixels)
}
