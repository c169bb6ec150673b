//! Solutions and smallest fixes, found from the same rules that the checker uses.

mod classic;
mod implied;
mod index;
mod network;
mod repair;
mod search;
mod solutions;
mod solver;
mod weighted_sum;

pub(crate) use solutions::Solutions;
pub use solver::Solver;

pub(super) use index::Index;
pub(super) use solver::short_search;

#[cfg(test)]
mod tests;
