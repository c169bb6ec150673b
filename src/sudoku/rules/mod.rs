//! What a puzzle may ask of a grid. Each rule is one file that implements [`Rule`].

mod cage;
mod diagonal;
mod given;
mod group;
mod house;
mod rule;
mod sums;

pub(crate) use cage::Cage;
pub(crate) use diagonal::{Diagonal, Slope};
pub(crate) use given::Given;
pub(crate) use house::House;
pub(crate) use rule::{Rule, SharedRule};

#[cfg(test)]
mod tests;
