//! What a puzzle may ask of a grid. Each rule here is one file that implements [`Rule`]. The
//! variants need less, and `clue.rs` does the rest for them.

mod cage;
mod clue;
mod diagonal;
mod given;
mod group;
mod house;
mod rule;

pub(crate) use cage::Cage;
pub(super) use clue::Clue;
pub(crate) use diagonal::{Diagonal, Slope};
pub(crate) use given::Given;
pub(crate) use house::House;
pub(crate) use rule::{Rule, SharedRule};

#[cfg(test)]
mod tests;
