//! A cell that could not be read for sure: its picture, beside what it was read as.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::read::Unsure;
use crate::report::wording::from_one;
use crate::sudoku::BLANK;

pub(crate) struct UnsureCell {
    pub(super) png_in_base64: String,
    /// As a correction would confirm it, such as `r5c5=8`.
    pub(super) correction: String,
    pub(super) reading: String,
}

impl UnsureCell {
    pub(crate) fn all(unsure: &Unsure) -> impl Iterator<Item = UnsureCell> {
        unsure.glimpses.iter().map(|glimpse| {
            let (number, name) = (unsure.grid[glimpse.cell], from_one(glimpse.cell));
            let (correction, reading) = match number {
                BLANK => (format!("{name}=."), "blank".to_owned()),
                _ => (format!("{name}={number}"), number.to_string()),
            };
            UnsureCell { png_in_base64: BASE64_STANDARD.encode(&glimpse.png), correction, reading }
        })
    }
}
