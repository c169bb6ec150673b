//! A PDF's pages, each as a picture and as the letters that a person can see on it.

mod annotations;
mod drawing;
mod file;
mod geometry;
mod layout;
mod opener;
mod page;
mod recorder;
mod ruling;
mod streams;

pub(crate) use file::Pdf;
pub(crate) use layout::{as_document, ruled_rows, stacked, without_margins};
pub(crate) use opener::{Metadata, OpenPdf, PdfOpener};
pub(crate) use page::{Letter, Page, usual_direction};
pub(crate) use ruling::Ruling;
