//! Grids in photos, scans and PDFs. Start at `picture.rs`: `find` says where a grid is, `cells` and
//! `patches` cut it up, and `digits` reads each cell from its picture and the `writer`'s others.
//! What is typed on a PDF's page is taken as it is, by `typed` and `page`.

mod cells;
mod code;
mod contents;
mod digits;
mod files;
mod find;
mod network;
mod page;
mod patches;
mod picture;
mod portraits;
mod prose;
mod training;
mod typed;
mod writer;

pub use training::flatten_for_training;

pub(crate) use crate::unpack::pdf::PdfOpener;

pub(super) use files::{Wanted, open, read_picture};
pub(super) use portraits::upright;
