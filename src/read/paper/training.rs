//! Lets the model learn from cells that are cut just as they will be when it reads.

use super::{cells, find};
use crate::sudoku::Shape;
use crate::unpack::photo;

/// The largest 9x9 in a photo, flattened to so many pixels a cell: a square of greys, row by row.
pub fn flatten_for_training(photo: &[u8], cell: usize) -> Option<Vec<u8>> {
    let picture = photo::decode(photo).ok()?;
    let grids = find::locate(&picture, Shape::default()).grids;
    Some(cells::flattened(&picture, &grids.first()?.lattice, cell).pixels)
}
