//! What the chunks of a run add up to, and how each format ends.

use std::io::{self, Write};
use std::mem::take;

use super::html::Gallery;
use super::{Chunk, Format, Plan};
use crate::judge::Tally;
use crate::messages::Audience;
use crate::sudoku::Puzzle;

#[derive(Default)]
pub(crate) struct Totals {
    pub tally: Tally,
    gallery: Gallery,
    audience: Audience,
}

impl Totals {
    pub(crate) fn new(plan: &Plan) -> Totals {
        Totals { audience: plan.listing.audience, ..Totals::default() }
    }

    /// Takes all but the rows out of the next chunk.
    pub(crate) fn absorb(&mut self, chunk: &mut Chunk) {
        self.tally.merge(take(&mut chunk.tally));
        if let Some(room) = &chunk.plan.room {
            self.gallery.merge(take(&mut chunk.gallery), room);
        }
    }

    /// Writes what follows the rows.
    pub(crate) fn write_end(
        &self,
        format: Format,
        puzzle: &Puzzle,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match format {
            Format::Text | Format::Summary => out.write_all(format!("{}\n", self.tally).as_bytes()),
            Format::Html => self.gallery.write_page(&self.tally, puzzle, self.audience, out),
            Format::Csv | Format::Jsonl | Format::Gradescope | Format::Junit => Ok(()),
        }
    }
}
