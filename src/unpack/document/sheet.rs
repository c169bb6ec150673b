//! Sheets, from any format, gathered within the limit on memory.

use std::mem::take;
use std::ops::Range;

use super::look::marked_faint;
use super::merged::{self, Merge};
use super::{Document, Hidden, MOST_EMPTY_ROWS, Part, Section, Table};
use crate::unpack::{Container, Error, MAX_WHOLE_BYTES};

/// What a sheet has besides its cells.
#[derive(Default)]
pub(super) struct SheetView {
    pub hidden_rows: Vec<Range<u32>>,
    pub hidden_columns: Vec<Range<u32>>,
    pub merges: Vec<Merge>,
    pub has_filter: bool,
    pub text_boxes: String,
}

#[derive(Default)]
pub(super) struct Workbook {
    sections: Vec<Section>,
    open_sheet: Table,
    bytes_used: u64,
}

impl Workbook {
    /// `shown` is the text in the form that the sheet gives it, if that differs.
    pub(super) fn set(
        &mut self,
        (row, column): (u32, u32),
        text: &str,
        shown: Option<&str>,
        is_faint: bool,
    ) -> Result<(), Error> {
        // A list of people is read whatever its colours.
        if let Some(shown) = shown.or(is_faint.then_some(text.trim())) {
            self.open_sheet.formatted.insert((row, column), shown.into());
            self.charge((shown.len() + size_of::<((u32, u32), Box<str>)>()) as u64)?;
        }
        let marked = is_faint.then(|| marked_faint(text));
        let bytes = self.open_sheet.set(row, column, marked.as_deref().unwrap_or(text));
        self.charge(bytes)
    }

    pub(super) fn charge(&mut self, bytes: u64) -> Result<(), Error> {
        self.bytes_used = self.bytes_used.saturating_add(bytes);
        if self.bytes_used > MAX_WHOLE_BYTES {
            Err(Error::TooLarge(Container::Spreadsheet))
        } else {
            Ok(())
        }
    }

    pub(super) fn end_sheet(&mut self, name: &str, view: SheetView) -> Result<(), Error> {
        let mut table = take(&mut self.open_sheet);
        table.hidden_rows = Hidden::new(view.hidden_rows);
        table.hidden_columns = Hidden::new(view.hidden_columns);
        table.has_filter = view.has_filter;
        // A cell that is written twice has its later value.
        table.cells.reverse();
        table.cells.sort_by_key(|cell| (cell.row, cell.column));
        table.cells.dedup_by_key(|cell| (cell.row, cell.column));
        merged::remove_covered(&mut table.cells, view.merges);
        if table.cells.iter().any(|cell| !table.hidden_columns.contains(cell.column)) {
            self.charge(padding(&table).saturating_add(size_of::<Table>() as u64))?;
            self.add(name, Part::Table(Box::new(table)))?;
        }
        if !view.text_boxes.trim().is_empty() {
            self.charge(view.text_boxes.len() as u64)?;
            self.add(name, Part::Text(view.text_boxes))?;
        }
        Ok(())
    }

    fn add(&mut self, name: &str, part: Part) -> Result<(), Error> {
        self.sections.push(Section { sheet: Some(name.to_owned()), parts: vec![part] });
        self.charge((name.len() + size_of::<Section>()) as u64)
    }

    pub(super) fn finish(self) -> Document {
        Document { sections: self.sections, ..Document::default() }
    }
}

/// The most separators that the sheet takes as lines, each from column A to the last used one.
fn padding(table: &Table) -> u64 {
    let width = table.cells.iter().map(|cell| u64::from(cell.column) + 1).max().unwrap_or(0);
    let (mut lines, mut previous_row) = (0, None);
    for cells in table.rows() {
        let row = cells[0].row;
        let step = previous_row.replace(row).map_or(1, |previous| row - previous);
        let may_close_up = step <= MOST_EMPTY_ROWS + 1 || !table.hidden_rows.is_empty();
        lines += if may_close_up { u64::from(step.min(MOST_EMPTY_ROWS + 1)) } else { 1 };
    }
    width.saturating_mul(lines)
}
