//! A grid goes in and a verdict comes out. Start reading at `units.rs`.

mod checker;
mod simd;
mod units;

pub(crate) use checker::check_answer;
pub use checker::{check, check_against};
pub(crate) use simd::{Digits, Padded, Quick, check_each, grid_of};
pub(super) use units::has_clash;
pub use units::{blocks, columns, rows};

#[cfg(test)]
mod tests;
