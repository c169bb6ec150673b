//! One thing that a download holds.

use std::sync::Arc;

use crate::read::{Fault, Kept, OnPaper, Reading, digest_of};
use crate::sudoku::Grid;
use crate::text::file_name;
use crate::unpack::document::Author;

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Below the download. It ends in `/` where only the folder matters.
    pub path: String,
    pub found: Found,
    /// Of the file, if it was read and digests were wanted.
    pub digest: Option<u64>,
    /// Present if it is from a picture or a PDF.
    pub on_paper: Option<Arc<OnPaper>>,
    /// Which of its piece's grids or faults it is, where that has several.
    pub reading: Option<Nth>,
    /// Where it is a form's response. The path then ends in this number.
    pub row: Option<u64>,
    /// A digest of who sent that response, since two may send the same answer.
    pub respondent: Option<u64>,
    pub names: Option<Arc<NamesInResponse>>,
    /// A digest of each web address in the file.
    pub links: Option<Arc<[u64]>>,
}

#[derive(Debug)]
pub(crate) struct NamesInResponse {
    /// Each may be that of who wrote it.
    pub own: Vec<String>,
    /// All of its short cells, which may name a partner too.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Nth {
    /// From 0.
    pub index: usize,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Found {
    Grid {
        grid: Grid,
        /// The puzzle that stood on the same line.
        givens: Option<Box<Grid>>,
    },
    Fault(Fault),
    /// A part of a program. A hidden one's item is its folder, so it has its whole path here.
    File(Box<(String, Kept)>),
    Picture,
    Author(Box<Author>),
    /// A hidden file, a link, or a file that a pattern left out.
    NotRead,
    EarlierReport,
    Folder,
}

impl Item {
    pub(crate) fn new(path: impl Into<String>, found: Found) -> Item {
        Item {
            path: path.into(),
            found,
            digest: None,
            on_paper: None,
            reading: None,
            row: None,
            respondent: None,
            names: None,
            links: None,
        }
    }

    pub(crate) fn read(path: impl Into<String>, reading: Reading) -> Item {
        let givens = reading.givens.map(Box::new);
        let found = match reading.grid {
            Ok(grid) => Found::Grid { grid, givens },
            // Students are told why their file could not be read.
            Err(fault) => Found::Fault(fault.without_a_librarys_words()),
        };
        Item { on_paper: reading.on_paper, ..Item::new(path, found) }
    }

    /// From 1, in a PDF that has several.
    pub(crate) fn page(&self) -> Option<u64> {
        self.on_paper.as_ref()?.page
    }

    /// Of its file, page or response.
    pub(crate) fn piece_digest(&self) -> Option<u64> {
        let file = self.digest?;
        Some(self.page().or(self.respondent).map_or(file, |part| combined([file, part])))
    }

    /// Whether both are from one file, and from one page if it has several.
    pub(crate) fn is_beside(&self, other: &Item) -> bool {
        self.path == other.path && self.page() == other.page()
    }

    /// The path, and which page of it: `pile.pdf#7`.
    pub(crate) fn label(&self) -> String {
        self.page().map_or_else(|| self.path.clone(), |page| format!("{}#{page}", self.path))
    }

    pub(crate) fn code(&self) -> Option<&str> {
        self.on_paper.as_ref()?.code.as_deref()
    }

    /// What shows of a grid on paper that is cut off.
    pub(crate) fn in_view(&self) -> Option<&Grid> {
        self.on_paper.as_ref()?.in_view.as_ref()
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

/// One digest for several numbers.
pub(crate) fn combined(numbers: impl IntoIterator<Item = u64>) -> u64 {
    digest_of(&Vec::from_iter(numbers.into_iter().flat_map(u64::to_le_bytes)))
}

/// Tells apart the grids and faults of each piece that has several.
pub(crate) fn number_readings(items: &mut [Item]) {
    let is_a_reading = |item: &Item| matches!(item.found, Found::Grid { .. } | Found::Fault(_));
    for piece in items.chunk_by_mut(Item::is_beside) {
        let count = piece.iter().filter(|item| is_a_reading(item)).count();
        for (index, item) in piece.iter_mut().filter(|item| is_a_reading(item)).enumerate() {
            item.reading = (count > 1).then_some(Nth { index, count });
        }
    }
}
