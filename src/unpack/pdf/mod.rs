//! A PDF's pages, each as a picture and as the letters that a person can see on it.

mod annotations;
mod file;
mod layout;
mod letter;
mod recorder;
mod streams;

pub(crate) use file::{Page, Pdf};
pub(crate) use layout::{as_document, stacked};
pub(crate) use letter::{Letter, usual_direction};
