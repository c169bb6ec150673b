//! An answer typed into an LMS's editor, or saved as a page.

mod css;
mod reader;

pub(crate) use reader::read;
