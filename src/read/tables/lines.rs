//! A table's cells as lines with tabs between them, as its CSV export would be.

use std::ops::Range;

use super::shown::{Kind, Shown, ShownCell, scattered_values};

/// Lines that follow each other.
#[derive(Default)]
pub(in crate::read) struct Lines {
    pub first_line: u64,
    pub text: String,
    /// If so, no grid runs into these lines or on from them.
    pub stand_alone: bool,
    pub has_a_value_a_cell: bool,
    /// How many values the cells held, if those lay as a puzzle's givens do.
    pub scattered_values: Option<usize>,
}

impl Lines {
    pub(in crate::read) fn range(&self) -> Range<u64> {
        self.first_line..self.first_line + self.text.lines().count() as u64
    }
}

/// Writes these of the table's cells, and parts them where more than `most_empty_rows` are empty.
pub(super) fn apart(
    shown: &Shown,
    cells: &[ShownCell],
    first_line: u64,
    most_empty_rows: u32,
    side: usize,
) -> Vec<Lines> {
    let mut used = shown.cells.iter().map(|cell| cell.column.saturating_add(1)).max().unwrap_or(0);
    // Otherwise the empty columns before a grid would pass for those of it that were left out.
    let starts_late = || shown.cells.iter().all(|cell| cell.column > 0 || cell.kind == Kind::Words);
    if used as usize == side && shown.cells.len() < shown.table.cells.len() && starts_late() {
        used += 1;
    }
    let mut all = Vec::new();
    for run in cells.chunk_by(|a, b| b.row - a.row <= most_empty_rows + 1) {
        let rows = run[0].row..run[run.len() - 1].row.saturating_add(1);
        let first_line = first_line + u64::from(rows.start);
        let (text, scattered_values) = (write(shown, run, rows, used), scattered_values(run, side));
        let has_a_value_a_cell = scattered_values.is_some();
        all.push(Lines {
            first_line,
            text,
            stand_alone: true,
            has_a_value_a_cell,
            scattered_values,
        });
    }
    all
}

/// `sheet_width` is the width of rows that have none of their own.
pub(super) fn write(
    shown: &Shown,
    mut cells: &[ShownCell],
    rows: Range<u32>,
    sheet_width: u32,
) -> String {
    let mut text = String::new();
    for row in rows {
        let filled;
        (filled, cells) = cells.split_at(cells.iter().take_while(|cell| cell.row <= row).count());
        let mut column = 0;
        for cell in filled {
            text.extend((column..cell.column).map(|_| '\t'));
            text.push_str(&shown.text(cell).replace(['\t', '\n', '\r'], " "));
            column = cell.column;
        }
        let outline = shown.table.outline.as_ref();
        let width = outline.map_or(sheet_width, |outline| outline.widths[row as usize]);
        text.extend((column + 1..width).map(|_| '\t'));
        text.push('\n');
    }
    text
}
