//! PDFs, scans and photos. Every picture is drawn here.

mod class;
mod drawing;
mod forms;
mod handwriting;
mod languages;
pub mod pdf;
mod photos;
mod piles;
mod refusals;
mod shared_pages;
mod typed;
mod workers;
