//! One row of a grid, and how a full set of rows becomes that grid.

use super::words::Words;
use crate::read::{Defect, Fault};
use crate::sudoku::{Grid, Shape};

#[derive(Debug)]
pub(super) struct Row {
    pub line: u64,
    /// Each cell with its field. Empty fields are left out: only the whole grid can tell
    /// whether they are blanks or padding.
    cells: Vec<(u32, u8)>,
    fields: u32,
    pub is_packed: bool,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub defect: Defect,
    /// How many values the row has, where that is all that is wrong with it.
    pub count: Option<usize>,
    pub first_value: Option<u8>,
}

impl Row {
    pub(super) fn empty(line: u64, fields: u32) -> Row {
        Row { line, cells: Vec::new(), fields, is_packed: false, flaw: None }
    }

    pub(super) fn separated(line: u64, words: &Words) -> Row {
        let mut cells = Vec::with_capacity(words.words.len());
        cells.extend(words.words.iter().filter_map(|word| Some((word.field, word.cell?))));
        Row { cells, ..Row::empty(line, words.fields) }
    }

    pub(super) fn packed(line: u64, words: &Words) -> Row {
        let values = words.words.iter().flat_map(|word| word.packed_cells());
        let cells: Vec<_> = (0..).zip(values).collect();
        Row { line, fields: cells.len() as u32, cells, is_packed: true, flaw: None }
    }

    pub(super) fn broken(line: u64, defect: Defect) -> Row {
        Row { flaw: Some(Flaw { defect, count: None, first_value: None }), ..Row::empty(line, 0) }
    }

    pub(super) fn miscounted(line: u64, count: usize, first_value: Option<u8>, side: usize) -> Row {
        let flaw =
            Flaw { defect: Defect::RowLength { count, side }, count: Some(count), first_value };
        Row { flaw: Some(flaw), ..Row::empty(line, 0) }
    }

    /// Whether the line held only separators.
    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.flaw.is_none()
    }
}

/// Makes a grid of as many sound rows as it has, deciding what their empty fields mean.
pub(super) fn settle(rows: &[Row], shape: Shape) -> Result<Grid, Fault> {
    let side = shape.side();
    let full_rows = rows.iter().filter(|row| row.cells.len() == side).count();
    if full_rows == side {
        let cells = rows.iter().flat_map(|row| &row.cells);
        return Ok(Grid::collect(shape, cells.map(|&(_, value)| value)));
    }
    let columns = grid_columns(rows, side).map_err(|cause| {
        // Among full rows, a short one has lost a value; it has no blanks.
        match rows.iter().find(|row| row.cells.len() != side) {
            Some(row) if 2 * full_rows > side => {
                Defect::RowLength { count: row.cells.len(), side }.at(row.line)
            }
            _ => cause,
        }
    })?;
    let mut grid = Grid::blank(shape);
    for (row, values) in rows.iter().zip(grid.values_mut().chunks_mut(side)) {
        for &(field, value) in &row.cells {
            values[columns.partition_point(|&column| column < field)] = value;
        }
    }
    Ok(grid)
}

/// Which fields are the grid's columns, given that empty ones may be blanks.
fn grid_columns(rows: &[Row], side: usize) -> Result<Vec<u32>, Fault> {
    let rows_as_wide = |row: &&Row| rows.iter().filter(|other| other.fields == row.fields).count();
    let usual = rows.iter().rev().max_by_key(rows_as_wide).unwrap_or(&rows[0]);
    if let Some(odd) = rows.iter().find(|row| row.fields != usual.fields) {
        let (fields, usual_line, usual_fields) = (odd.fields, usual.line, usual.fields);
        return Err(Defect::UnevenFields { fields, usual_line, usual_fields }.at(odd.line));
    }
    if usual.fields as usize == side {
        return Ok((0..usual.fields).collect());
    }
    let mut used: Vec<u32> = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.0).collect();
    used.sort_unstable();
    used.dedup();

    let label = |row: &Row| row.cells.first().filter(|cell| cell.0 == 0).map(|cell| cell.1);
    let counts_from = |first| rows.iter().zip(first..).all(|(row, n)| label(row) == Some(n));
    let line = rows[0].line;
    if counts_from(0) || counts_from(1) {
        Err(Defect::RowLabels.at(line))
    } else if used.len() != side {
        Err(Defect::ColumnCount { count: used.len(), side }.at(line))
    } else {
        Ok(used)
    }
}
