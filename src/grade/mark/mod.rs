//! What did each student earn, and can that be trusted?

mod choosing;
mod copies;
mod fit;
mod hand;
mod marking;
mod pages;
mod program;
mod scoring;
mod spares;
mod standing;
mod tracing;
mod trouble;
mod whole_class;

pub(super) use copies::compare_copies;
pub(super) use marking::Marker;
pub(super) use pages::{each_printed_for, printed_for};
pub(super) use trouble::common_links;
pub(super) use whole_class::{
    doubt_missing_programs, find_letters_by_hand, honour_looks, number_same_mistakes, zero_missing,
};

#[cfg(test)]
mod tests;
