//! Checkers that others write: what one claims, a catalogue of the ways in which it may be wrong,
//! and grids that catch each of them.

mod claim;
mod coverage;
mod diagnosis;
mod flaw;
mod slip;
mod suite;

pub(crate) use claim::{Claim, UnitKind};
pub(crate) use diagnosis::{Catalogue, WrongChecker};
pub(crate) use flaw::Flaw;
pub(crate) use slip::Slip;
pub(crate) use suite::suite;

#[cfg(test)]
mod tests;
