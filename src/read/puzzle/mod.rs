//! Puzzle files. Each format is read into a `Draft`, and `detect` tells them apart.

mod detect;
mod error;
mod fpuzzles;
mod fpuzzles_clues;
mod iss;
mod iss_clues;
mod killer_string;
mod label_map;
mod link;
mod plain_grid;
mod solo;
mod toml_file;

pub(crate) use detect::{all_with_rules, of_givens, open};
pub use error::PuzzleError;
pub(crate) use error::{MAX_PAYLOAD, Problem, SoloPart};

#[cfg(test)]
mod tests;
