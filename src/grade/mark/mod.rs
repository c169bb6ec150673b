//! What did each student earn, and can that be trusted?

mod choosing;
mod marking;
mod scoring;
mod trouble;
mod whole_class;

pub(super) use marking::student;
pub(super) use whole_class::{number_same_mistakes, zero_missing};

#[cfg(test)]
mod tests;
