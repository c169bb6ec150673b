//! The rules that setters add: thermometers, dots, chess moves and the rest. Each is one file with a
//! [`Variant`], and a line in `list.rs`. What they share is in `kit`.

pub(crate) mod arrow;
pub(crate) mod between;
pub(crate) mod chess;
pub(crate) mod consecutive;
pub(crate) mod disjoint;
mod kit;
pub(crate) mod kropki;
mod list;
pub(crate) mod little_killer;
pub(crate) mod min_max;
pub(crate) mod palindrome;
pub(crate) mod parity;
pub(crate) mod pencil_marks;
pub(crate) mod quad;
pub(crate) mod region_sum;
pub(crate) mod renban;
pub(crate) mod sandwich;
pub(crate) mod skyscraper;
pub(crate) mod thermo;
pub(crate) mod whisper;
pub(crate) mod x_sum;
pub(crate) mod xv;

pub(crate) use kit::{Demand, Equation, Form, Setting, Unfit, Variant};
pub(crate) use list::{ALL, kinds};

#[cfg(test)]
mod tests;
