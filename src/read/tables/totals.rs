//! Lines of sums. Beside a grid that lacks a row or a column, one could be taken for it.

use std::collections::BTreeMap;

use super::blocks::MOST_CELLS_SEARCHED;
use super::shown::{Kind, Shown, ShownCell};

/// Takes out each run of `side` or more cells that add up the cells before them, if enough of
/// those sums are too large for a grid.
pub(super) fn remove(shown: &mut Shown, side: usize) {
    let has_large = shown.cells.iter().any(|cell| cell.kind == Kind::OutOfRange);
    if has_large && shown.cells.len() <= MOST_CELLS_SEARCHED {
        let mut is_total = vec![false; shown.cells.len()];
        mark(shown, side, |cell| (cell.row, cell.column), &mut is_total);
        mark(shown, side, |cell| (cell.column, cell.row), &mut is_total);
        let mut is_total = is_total.into_iter();
        shown.cells.retain(|_| is_total.next() == Some(false));
    }
}

/// `place` gives the line that a cell may be the sum of, and its position in that line.
fn mark(shown: &Shown, side: usize, place: fn(&ShownCell) -> (u32, u32), is_total: &mut [bool]) {
    let mut numbers = Vec::new();
    for (index, cell) in shown.cells.iter().enumerate() {
        numbers.extend(shown.text(cell).parse::<u16>().map(|number| (place(cell), number, index)));
    }
    numbers.sort_unstable();

    let mut by_position = BTreeMap::<u32, Vec<(bool, usize)>>::new();
    for line in numbers.chunk_by(|a, b| a.0.0 == b.0.0) {
        for (at, &((_, position), number, index)) in line.iter().enumerate() {
            let mut sum = 0;
            for &(_, before, _) in line[..at].iter().rev().take(side) {
                sum += if sum < u32::from(number) { u32::from(before) } else { 0 };
            }
            by_position.entry(position).or_default().push((sum == u32::from(number), index));
        }
    }
    for run in by_position.values().flat_map(|cells| cells.split(|&(adds_up, _)| !adds_up)) {
        let is_large = |&&(_, index): &&(bool, usize)| shown.cells[index].kind == Kind::OutOfRange;
        if run.len() >= side && 3 * run.iter().filter(is_large).count() >= side {
            run.iter().for_each(|&(_, index)| is_total[index] = true);
        }
    }
}
