//! A cell that could not be read for sure: its picture, beside what it was read as.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::messages::{Message, Value, say};
use crate::read::{DoubtfulCell, Unsure};
use crate::report::wording::from_one;
use crate::sudoku::{BLANK, Cell};

pub(crate) struct UnsureCell {
    pub(super) png_in_base64: String,
    pub(super) cell: Cell,
    /// As a correction would confirm it, such as `r5c5=8`.
    pub(super) correction: String,
    pub(super) reading: Message,
}

/// Cells that were read alike, each with its student's row and name.
pub(crate) struct UnsureGroup<'a> {
    pub(super) reading: Message,
    pub(super) cells: Vec<(usize, &'a str, UnsureCell)>,
}

impl UnsureCell {
    pub(crate) fn all(unsure: &Unsure) -> impl Iterator<Item = UnsureCell> {
        unsure.doubtful_cells.iter().map(UnsureCell::of)
    }

    fn of(doubtful: &DoubtfulCell) -> UnsureCell {
        let (number, reading) = match doubtful.likeliest {
            None => (".".to_owned(), say!(reading_crossed_out)),
            Some(BLANK) => (".".to_owned(), say!(reading_blank)),
            Some(number) => (number.to_string(), Value::from(number).into()),
        };
        let correction = format!("{}={number}", from_one(doubtful.cell));
        UnsureCell {
            png_in_base64: BASE64_STANDARD.encode(&doubtful.png),
            cell: doubtful.cell,
            correction,
            reading,
        }
    }
}

impl<'a> UnsureGroup<'a> {
    pub(crate) fn all(
        cells: impl Iterator<Item = (usize, &'a str, &'a DoubtfulCell)>,
    ) -> Vec<UnsureGroup<'a>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (row, name, doubtful) in cells {
            groups.entry(doubtful.group()).or_default().push((row, name, UnsureCell::of(doubtful)));
        }
        let group = |cells: Vec<(_, _, UnsureCell)>| UnsureGroup {
            reading: cells[0].2.reading.clone(),
            cells,
        };
        groups.into_values().map(group).collect()
    }
}
