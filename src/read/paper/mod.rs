//! Grids in photos, scans and PDFs. Start at `picture.rs`: `find` says where a grid is, `cells` cuts
//! it up, and `digits` reads each cell from its picture alone. What is typed on a PDF's page is
//! taken as it is, by `typed` and `page`.

mod cells;
mod code;
mod contents;
mod digits;
mod files;
mod find;
mod network;
mod page;
mod picture;
mod prose;
mod training;
mod typed;

pub use training::flatten_for_training;

pub(crate) use crate::unpack::pdf::PdfOpener;

pub(super) use cells::as_png;
pub(super) use files::{Wanted, open, read_picture};
