//! Formulas that were saved without their results. They must not pass for blanks.

use std::collections::BTreeSet;

use super::blocks::Block;
use super::shown::{Kind, Shown, ShownCell};
use crate::sudoku::Shape;

/// Takes out those that lie in no block, such as sums, unless a grid's row may need them. Returns
/// the first, if they could be a grid themselves.
pub(super) fn remove_outside<'a>(
    shown: &mut Shown<'a>,
    blocks: &[Block],
    shape: Shape,
) -> Option<ShownCell<'a>> {
    if shown.cells.iter().all(|cell| cell.kind != Kind::Uncalculated) {
        return None;
    }
    let mut is_free = vec![true; shown.cells.len()];
    for block in blocks {
        for row in block.rows.lines() {
            is_free[shown.span(row, block.columns.range())].fill(false);
        }
    }
    let free = shown.cells.iter().zip(is_free).filter(|(_, is_free)| *is_free);
    let free = Vec::from_iter(free.map(|(cell, _)| *cell));
    let mut spare = Vec::new();
    for row in free.chunk_by(|a, b| a.row == b.row) {
        let values = row.iter().filter(|cell| cell.kind == Kind::Value).count();
        if !(2..shape.side()).contains(&values) {
            spare.extend(row.iter().filter(|cell| cell.kind == Kind::Uncalculated));
        }
    }
    let place = |cell: &ShownCell| (cell.row, cell.column);
    shown.cells.retain(|cell| spare.binary_search_by_key(&place(cell), place).is_err());
    spare.first().copied().filter(|_| may_be_a_grid(&spare, shape))
}

fn may_be_a_grid(cells: &[ShownCell], shape: Shape) -> bool {
    let is_spread = |line_of: fn(&ShownCell) -> u32| {
        BTreeSet::from_iter(cells.iter().map(line_of)).len() >= shape.side()
    };
    2 * cells.len() > shape.area() && is_spread(|cell| cell.row) && is_spread(|cell| cell.column)
}
