//! Results become text, CSV, JSON lines or a page. Nothing here checks or solves.

mod chunk;
pub(crate) mod class;
mod csv;
mod csv_lines;
mod drawing;
mod html;
mod jsonl;
mod linework;
#[cfg(feature = "print")]
pub(crate) mod print;
mod rows;
mod style;
mod summary;
mod text;
mod totals;
mod wording;

pub use style::Format;

pub(crate) use chunk::{Chunk, Listing, Plan};
pub(crate) use style::Style;
pub(crate) use summary::omissions;
pub(crate) use text::OneFile;
pub(crate) use totals::Totals;
#[cfg(feature = "app")]
pub(crate) use {
    html::Sketch,
    wording::{review_in, steps},
};
