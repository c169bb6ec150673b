//! One self-contained page. The template escapes all text, and the script only moves elements.

mod board;
mod gallery;
mod page;

pub(super) use board::{Board, Heat};
pub(super) use gallery::{Gallery, Room};
pub(super) use page::{Bar, Drawing, MOST_DRAWN, Page, Row};
