//! A grid as it would look from straight above.

use super::find::Lattice;
use super::patches::{CELL, Flat, Patch, patches};
use crate::unpack::Picture;
use crate::unpack::photo::Photo;

/// With half a cell round it. The colour has as many pixels as the grey.
pub(super) struct Flattened {
    pub grey: Picture,
    pub colour: Option<[Picture; 2]>,
}

impl Flattened {
    /// At so many pixels a cell.
    pub(super) fn of(photo: &Photo, lattice: &Lattice, cell: usize) -> Flattened {
        let (size, scale) = ((lattice.rows() + 1) * cell, cell as f64);
        let plane = |picture: &Picture, lattice: &Lattice| {
            picture.resampled(size, size, |x, y| lattice.at(y / scale - 0.5, x / scale - 0.5))
        };
        let halved = lattice.scaled(0.5);
        let colour = photo.colour.as_ref().map(|it| it.each_ref().map(|it| plane(it, &halved)));
        Flattened { grey: plane(&photo.grey, lattice), colour }
    }

    pub(super) fn for_reading(photo: &Photo, lattice: &Lattice) -> Flattened {
        Flattened::of(photo, lattice, CELL)
    }

    pub(super) fn patches(&self) -> Vec<Patch> {
        let colour = self.colour.as_ref().map(|it| it.each_ref().map(|it| &it.pixels[..]));
        patches(&Flat { grey: &self.grey.pixels, colour })
    }
}
