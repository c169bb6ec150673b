//! Solving as a person does, a technique at a time: for a puzzle's level, and for hints.
//! Start reading at `solving.rs`.

mod board;
mod hint;
mod level;
mod map;
mod patterns;
mod singles;
mod solving;
mod subsets;
mod technique;

pub(crate) use hint::{Hint, Move};
pub(crate) use level::Level;
pub(crate) use map::Map;
pub(crate) use technique::Technique;

pub(super) use board::Board;

#[cfg(test)]
mod tests;
