//! A grid goes in and a verdict comes out. Start reading at `units.rs`.

mod any_size;
mod checker;
mod quick;
mod simd;
mod units;

pub use checker::{check, check_against};
pub(crate) use checker::{check_answer, keeps_the_rules};
pub(crate) use quick::Quick;
pub(crate) use simd::{Digits, Padded, check_text, grid_of};
pub(super) use units::has_clash;
pub use units::{blocks, columns, rows};

#[cfg(test)]
mod tests;
