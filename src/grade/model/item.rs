//! One thing that a download holds.

use crate::read::{Fault, Reading};
use crate::sudoku::Grid;
use crate::text::file_name;
use crate::unpack::document::Author;

#[derive(Debug)]
pub(crate) struct Item {
    /// Below the download. It ends in `/` where only the folder matters.
    pub path: String,
    pub found: Found,
    /// Of the file, if it was read and digests were wanted.
    pub digest: Option<u64>,
}

#[derive(Debug)]
pub(crate) enum Found {
    Grid {
        grid: Grid,
        /// The puzzle that stood on the same line.
        givens: Option<Box<Grid>>,
    },
    Fault(Fault),
    Picture,
    Author(Box<Author>),
    /// A hidden file, a link, or a file that a pattern left out.
    NotRead,
    EarlierReport,
    Folder,
}

impl From<Reading> for Found {
    fn from(reading: Reading) -> Found {
        let givens = reading.givens.map(Box::new);
        reading.grid.map_or_else(Found::Fault, |grid| Found::Grid { grid, givens })
    }
}

impl Item {
    pub(crate) fn new(path: impl Into<String>, found: Found) -> Item {
        Item { path: path.into(), found, digest: None }
    }

    /// The file's name, without the folders around it.
    pub(crate) fn own_name(&self) -> &str {
        file_name(self.path.trim_end_matches('/'))
    }

    /// Whether it must be shown even if it lies outside every student's files.
    pub(crate) fn is_worth_a_row(&self) -> bool {
        !self.path.ends_with('/') && !matches!(self.found, Found::EarlierReport)
    }
}
