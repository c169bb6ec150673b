//! Fast twins of the search and the repair, for a 9x9 with boxes and no rule but its givens.
//! Start reading at `search.rs` or `repair.rs`.

mod board;
mod houses;
mod numbers;
mod repair;
mod round;
mod search;

pub(super) use repair::Repair;
pub(crate) use search::solutions;

#[cfg(test)]
mod tests;
