//! Where the grids are in a picture.
//!
//! Any one closed cell is a seed. A lattice grows from it a row at a time for as long as there are
//! lines to follow, so it bends with the page, and its size is counted rather than assumed.

mod edge;
mod fitting;
mod growth;
mod ink;
mod lattice;
mod search;
mod seeds;

pub(super) use lattice::Lattice;
pub(super) use search::{Located, Survey, is_blank, locate};
