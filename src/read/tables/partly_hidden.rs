//! Grids that have lost some of their rows or columns from view. What is left must not be judged:
//! with its labels or sums, it could pass for a whole grid.

use std::collections::HashSet;

use super::blocks::{self, Axis};
use super::shown::Shown;
use crate::read::Notation;
use crate::unpack::document::Hidden;

/// Takes each such grid out, with its margins. Returns the first row that is shown of each.
pub(super) fn remove(shown: &mut Shown, notation: Notation) -> Vec<u32> {
    let (rows, columns) = (&shown.table.hidden_rows, &shown.table.hidden_columns);
    if shown.cells.len() == shown.table.cells.len()
        || shown.table.cells.len() > blocks::MOST_CELLS_SEARCHED
    {
        return Vec::new();
    }
    let unhidden = Shown::unhidden(shown.table, notation);
    let (mut tops, mut removed) = (Vec::new(), HashSet::new());
    for block in blocks::find(&unhidden, notation.shape) {
        let seen = [lines_seen(block.rows, rows), lines_seen(block.columns, columns)];
        if !seen.contains(&0) && seen != [notation.shape.side(); 2] {
            let top = block.rows.lines().find(|&row| !rows.contains(row));
            tops.extend(top.map(|row| rows.closed_up(row)));
            for row in block.rows.with_margins() {
                let cells = unhidden.in_row(row, block.columns.with_margins());
                removed.extend(cells.iter().map(|cell| (row, cell.column)));
            }
        }
    }
    shown.cells.retain(|it| !removed.contains(&(it.cell.row, it.cell.column)));
    tops
}

fn lines_seen(axis: Axis, hidden: &Hidden) -> usize {
    axis.lines().filter(|&line| !hidden.contains(line)).count()
}
