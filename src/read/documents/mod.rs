//! A document's text, tables and pictures become readings, placed in the document's own terms.

mod locator;
mod reader;

pub(crate) use reader::{DocumentReader, read_all};
