//! Solutions and smallest fixes, found from the same rules that the checker uses.

mod index;
mod repair;
mod search;
mod solver;

pub(crate) use search::Solutions;
pub use solver::Solver;

#[cfg(test)]
mod tests;
