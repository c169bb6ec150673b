//! A spreadsheet's cells as lines. Only filled cells are held, so far-apart ones cost little.

use std::ops::Range;

use super::{Document, Passage};
use crate::unpack::{Container, Error, MAX_WHOLE_BYTES};

/// A longer run of empty rows cannot be inside a grid, so the rest of it is left out.
const MOST_EMPTY_ROWS: u32 = 40;

#[derive(Default)]
pub(super) struct Workbook {
    passages: Vec<Passage>,
    /// The open sheet's filled cells: row, column, and where its text is in `texts`.
    cells: Vec<(u32, u32, Range<u32>)>,
    texts: String,
    bytes_used: u64,
}

impl Workbook {
    pub(super) fn set(&mut self, row: u32, column: u32, text: &str) -> Result<(), Error> {
        if !text.trim().is_empty() {
            self.charge(text.len() as u64 + size_of::<(u32, u32, Range<u32>)>() as u64)?;
            let start = self.texts.len() as u32;
            self.texts.extend(
                text.chars().map(|c| if matches!(c, '\t' | '\n' | '\r') { ' ' } else { c }),
            );
            self.cells.push((row, column, start..self.texts.len() as u32));
        }
        Ok(())
    }

    fn charge(&mut self, bytes: u64) -> Result<(), Error> {
        self.bytes_used = self.bytes_used.saturating_add(bytes);
        if self.bytes_used > MAX_WHOLE_BYTES {
            Err(Error::TooLarge(Container::Spreadsheet))
        } else {
            Ok(())
        }
    }

    /// Writes the sheet as its CSV export would be: every row from column A to the last used one.
    pub(super) fn end_sheet(&mut self) -> Result<(), Error> {
        let (mut cells, texts) = (std::mem::take(&mut self.cells), std::mem::take(&mut self.texts));
        cells.sort_by_key(|&(row, column, _)| (row, column));
        let Some(last_column) = cells.iter().map(|cell| cell.1).max() else { return Ok(()) };
        let tabs = |text: &mut String, count: u32| text.extend((0..count).map(|_| '\t'));

        let mut previous_row = None;
        for row_cells in cells.chunk_by(|a, b| a.0 == b.0) {
            let row = row_cells[0].0;
            let empty_rows = previous_row.replace(row).map(|previous| row - previous - 1);
            let empty_rows = empty_rows.filter(|&count| count <= MOST_EMPTY_ROWS);
            self.charge((u64::from(last_column) + 1) * u64::from(empty_rows.unwrap_or(0) + 1))?;
            let mut passage = match empty_rows.and_then(|_| self.passages.pop()) {
                Some(passage) => passage,
                None => Passage { first_line: u64::from(row) + 1, text: String::new() },
            };
            for _ in 0..empty_rows.unwrap_or(0) {
                tabs(&mut passage.text, last_column);
                passage.text.push('\n');
            }
            let mut at_column = 0;
            for (_, column, text) in row_cells {
                tabs(&mut passage.text, column - std::mem::replace(&mut at_column, *column));
                passage.text.push_str(&texts[text.start as usize..text.end as usize]);
            }
            tabs(&mut passage.text, last_column - at_column);
            passage.text.push('\n');
            self.passages.push(passage);
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Document {
        Document { passages: self.passages, ..Document::default() }
    }
}
