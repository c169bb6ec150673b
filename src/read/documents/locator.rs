//! From a section's lines, as they were read, to places in the document's own terms.

use std::ops::Range;
use std::sync::Arc;

use crate::read::{Reading, Spot};
use crate::text::{Quoted, quoted};
use crate::unpack::document::{Hidden, Part, Section};

#[derive(Default)]
pub(super) struct Locator {
    /// The name that results carry.
    label: Option<Arc<str>>,
    sheet: Option<Quoted>,
    is_text_box: bool,
    hidden_rows: Hidden,
    hidden_columns: Hidden,
    tables: Vec<TableLines>,
}

struct TableLines {
    lines: Range<u64>,
    number: u32,
    rows_before: u32,
}

impl Locator {
    pub(super) fn new(section: &Section, names_sheet: bool) -> Locator {
        let name = section.sheet.as_deref();
        let label = name.filter(|_| names_sheet).map(Arc::from);
        let mut locator = Locator { label, sheet: name.map(quoted), ..Locator::default() };
        let mut line = 1;
        for part in &section.parts {
            let lines = line..line + part.lines();
            line = lines.end;
            match part {
                Part::Text(_) => locator.is_text_box = name.is_some(),
                Part::Table(table) => {
                    locator.hidden_rows = table.hidden_rows.clone();
                    locator.hidden_columns = table.hidden_columns.clone();
                    locator.tables.extend(table.outline.as_ref().map(|outline| TableLines {
                        lines,
                        number: outline.number,
                        rows_before: outline.rows_before,
                    }));
                }
            }
        }
        locator
    }

    /// The number of a line that was counted without the hidden rows.
    pub(super) fn own_line(&self, shown: u64) -> u64 {
        let row = u32::try_from(shown.saturating_sub(1));
        row.map_or(shown, |row| u64::from(self.hidden_rows.original(row)) + 1)
    }

    pub(super) fn renumber(&self, reading: &mut Reading) {
        reading.line = reading.line.map(|line| self.own_line(line));
        if let Err(fault) = &mut reading.grid {
            fault.line = fault.line.map(|line| self.own_line(line));
        }
    }

    /// Says where a reading is from.
    pub(super) fn place(&self, reading: &mut Reading) {
        reading.sheet = self.label.clone();
        if let Err(fault) = &mut reading.grid {
            let column = match fault.spot.as_deref() {
                Some(&Spot::Field { column, .. }) => Some(column),
                _ => None,
            };
            fault.spot = fault.line.and_then(|line| self.spot(line, column)).map(Box::new);
        }
    }

    fn spot(&self, line: u64, column: Option<u32>) -> Option<Spot> {
        let column = column.map(|shown| self.hidden_columns.original(shown));
        match self.sheet.clone() {
            Some(sheet) if self.is_text_box => Some(Spot::TextBox { sheet, line }),
            Some(sheet) => Some(Spot::Sheet { sheet, row: line, column }),
            None => {
                let index = self.tables.partition_point(|table| table.lines.end <= line);
                let table = self.tables.get(index).filter(|table| table.lines.contains(&line))?;
                let row = u64::from(table.rows_before) + line - table.lines.start + 1;
                Some(Spot::Table { number: table.number, row, column })
            }
        }
    }
}
