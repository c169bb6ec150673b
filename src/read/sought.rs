//! What is wanted of a page, and what is remembered of it.

use std::fmt::Debug;
use std::sync::Arc;

use super::Reading;
use crate::sudoku::{Grid, Puzzle};

/// What to look for on paper, and what to pass over on a homework's spreadsheets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sought {
    /// Of the puzzles that were set. They choose among the grids in a picture, and never change one.
    pub givens: Arc<[Grid]>,
    pub wants_codes: bool,
    /// Whether a worksheet may have several grids, so that a code is only that of the one below it.
    pub shares_pages: bool,
    /// The teacher's, whose dates and page numbers are no piece of an answer.
    pub instructions: Option<Arc<str>>,
    /// Whether each page is to be kept as [`Straightened`].
    pub wants_pages: bool,
    /// With one, no picture is read twice.
    pub memory: Option<Arc<dyn PageMemory>>,
}

impl Sought {
    pub(crate) fn for_puzzles<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Sought {
        let with_givens = puzzles.into_iter().filter(|it| it.given_count() > 0);
        Sought { givens: with_givens.map(|it| it.givens().clone()).collect(), ..Sought::default() }
    }
}

/// The digest of a file, and which of its pages. A picture in a document has none.
pub(crate) type PageKey = (u64, Option<usize>);

#[derive(Debug, PartialEq)]
pub(crate) struct ReadPage {
    pub readings: Vec<Reading>,
    /// Any text that may hold a web address.
    pub words: String,
}

/// What pages gave before, when the same was sought on them.
#[cfg_attr(not(feature = "paper"), expect(dead_code))]
pub(crate) trait PageMemory: Debug + Send + Sync {
    fn recall(&self, key: PageKey) -> Option<ReadPage>;

    fn remember(&self, key: PageKey, page: &ReadPage);
}
