//! OpenDocument spreadsheets and texts.
//!
//! calamine reads `.ods` only into a dense range, which two far-apart cells blow up to gigabytes.

mod controls;
mod reader;
mod sheets;
mod styles;

pub(crate) use reader::read;
