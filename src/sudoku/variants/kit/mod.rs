//! What a variant is, and the parts that several are made of.

mod demand;
mod form;
mod one_of;
pub(super) mod pairs;
pub(super) mod pen;
mod unlike;
mod variant;

pub(crate) use demand::{Demand, Equation};
pub(crate) use form::{Form, Unfit};
pub(crate) use variant::{Built, Setting, Variant};

pub(super) use demand::total;
pub(super) use one_of::OneOf;
pub(super) use unlike::Unlike;
