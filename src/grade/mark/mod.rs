//! What did each student earn, and can that be trusted?

mod choosing;
mod copies;
mod fit;
mod marking;
mod scoring;
mod standing;
mod trouble;
mod whole_class;

pub(super) use marking::student;
pub(super) use whole_class::{
    find_letters_by_hand, find_same_copies, number_same_mistakes, zero_missing,
};

#[cfg(test)]
mod tests;
