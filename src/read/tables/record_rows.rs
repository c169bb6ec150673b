//! A sheet or a table of records. Its hidden rows are read too: a filter takes nobody off a list.

use super::leftovers::{digits, is_worth_a_grid};
use super::shown::Shown;
use crate::read::records::{Columns, Fields};
use crate::read::{Notation, Reading};
use crate::unpack::document::{Cell, Document, Hidden, Part, Table};

/// A title or a few remarks may stand above the header.
const ROWS_SEARCHED: usize = 20;

pub(in crate::read) struct Header {
    pub row: u32,
    columns: Columns,
    /// The column of the first title. What stands before it belongs to no field.
    left: u32,
}

pub(in crate::read) struct RecordRows {
    table: Box<Table>,
    header: Header,
    first_line: u64,
    next_cell: usize,
}

impl RecordRows {
    pub(super) fn header(table: &Table, notation: Notation, fields: &Fields) -> Option<Header> {
        for (index, titles) in table.rows().enumerate().take(ROWS_SEARCHED) {
            // An untitled column at the start of the records, such as pandas' index, is one of them.
            let cells = table.rows().skip(index).take(ROWS_SEARCHED).flatten();
            let shown =
                cells.map(|cell| cell.column).filter(|&it| !table.hidden_columns.contains(it));
            let left = table.hidden_columns.closed_up(shown.min()?);
            let Some(columns) = Columns::of_header(&texts(table, titles, left), fields) else {
                continue;
            };
            let mut below = table.rows().skip(index + 1).take(ROWS_SEARCHED);
            let is_borne_out = below.find_map(|row| {
                let is_hidden = table.hidden_rows.contains(row[0].row);
                columns.is_borne_out_by(&texts(table, row, left), notation).filter(|_| !is_hidden)
            });
            if is_borne_out.unwrap_or(fields.has_required()) {
                return Some(Header { row: titles[0].row, columns, left });
            }
        }
        None
    }

    pub(super) fn new(table: Box<Table>, header: Header, first_line: u64) -> Box<RecordRows> {
        let next_cell = table.cells.partition_point(|cell| cell.row <= header.row);
        Box::new(RecordRows { table, header, first_line, next_cell })
    }

    /// The next record's line, as the document numbers it, and its readings.
    pub(in crate::read) fn next(&mut self, notation: Notation) -> Option<(u64, Vec<Reading>)> {
        let row = self.table.cells[self.next_cell..].chunk_by(|a, b| a.row == b.row).next()?;
        self.next_cell += row.len();
        let line = self.first_line + u64::from(row[0].row);
        let cells = texts(&self.table, row, self.header.left);
        Some((line, self.header.columns.read(line, &cells, notation)))
    }

    /// Shows the rows that a filter hides, if a row can hold a whole grid and so is a record.
    pub(in crate::read) fn lift_filter(table: &mut Table, notation: Notation) {
        let length = |row: &[Cell]| row.iter().map(|cell| digits(table.text(cell))).sum::<usize>();
        if table.has_filter && table.rows().any(|row| length(row) >= notation.shape.area()) {
            table.hidden_rows = Hidden::default();
        }
    }
}

/// The row's cells from the column `left` on, empty ones too.
fn texts<'a>(table: &'a Table, row: &[Cell], left: u32) -> Vec<&'a str> {
    let mut texts = Vec::new();
    for cell in row.iter().filter(|cell| !table.hidden_columns.contains(cell.column)) {
        let index = table.hidden_columns.closed_up(cell.column).saturating_sub(left) as usize;
        texts.resize(texts.len().max(index), "");
        texts.push(table.text(cell));
    }
    texts
}

/// Where a field was named, the readings that say where it is missing: one for a document that
/// has it nowhere, and otherwise one for each sheet that lacks it and seems to hold a grid.
pub(in crate::read) fn missing_field(
    document: &Document,
    notation: Notation,
    fields: &Fields,
) -> Vec<Reading> {
    if !fields.has_required() {
        return Vec::new();
    }
    let (mut lacking, mut is_found) = (Vec::new(), false);
    for section in &document.sections {
        for part in &section.parts {
            let Part::Table(table) = part else { continue };
            match RecordRows::header(table, notation, fields) {
                Some(_) => is_found = true,
                None => lacking.push((section.sheet.as_deref(), &**table)),
            }
        }
    }
    if !is_found {
        let titles = lacking.first().map(|(_, table)| likeliest_titles(table));
        return Vec::from_iter(fields.missing_from(&titles.unwrap_or_default()));
    }
    let mut readings = Vec::new();
    for (sheet, table) in lacking {
        let shown = Shown::new(table, notation);
        if is_worth_a_grid(&shown, &shown.cells, notation.shape) {
            let reading = fields.missing_from(&likeliest_titles(table));
            readings.extend(reading.map(|it| Reading { sheet: sheet.map(Into::into), ..it }));
        }
    }
    readings
}

fn likeliest_titles(table: &Table) -> Vec<&str> {
    let row = table.rows().take(ROWS_SEARCHED).find(|row| row.len() > 1).or(table.rows().next());
    texts(table, row.unwrap_or_default(), 0)
}
