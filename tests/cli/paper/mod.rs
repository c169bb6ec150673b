//! PDFs, scans and photos. Every picture is drawn here.

mod drawing;
mod handwriting;
pub mod pdf;
mod photos;
mod piles;
mod refusals;
mod typed;
mod workers;
