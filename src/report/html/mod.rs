//! One self-contained page. The template escapes all text, and the script only moves elements.

mod board;
mod gallery;
mod heat;
mod page;
mod picture;
#[cfg(feature = "app")]
mod sketch;
mod unsure_cell;

pub(super) use board::Board;
pub(super) use gallery::{Gallery, Room};
pub(super) use heat::Heat;
pub(super) use page::{Bar, Lesson, MOST_DRAWN, Page, Row, Sharers};
pub(super) use picture::{Drawing, brief_places};
#[cfg(feature = "app")]
pub(crate) use sketch::Sketch;
pub(super) use unsure_cell::{UnsureCell, UnsureGroup};
