//! Merged cells. Those after the first may keep their values, out of sight.

use std::collections::BTreeMap;

use super::Cell;

/// The row and column of two corners.
#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub first: (u32, u32),
    pub last: (u32, u32),
}

#[cfg(feature = "excel")]
impl Merge {
    pub(super) fn holds(self, (row, column): (u32, u32)) -> bool {
        (self.first.0..=self.last.0).contains(&row)
            && (self.first.1..=self.last.1).contains(&column)
    }

    /// The smallest that holds both.
    pub(super) fn with(self, other: Merge) -> Merge {
        Merge {
            first: (self.first.0.min(other.first.0), self.first.1.min(other.first.1)),
            last: (self.last.0.max(other.last.0), self.last.1.max(other.last.1)),
        }
    }
}

/// `cells` are in reading order.
pub(super) fn remove_covered(cells: &mut Vec<Cell>, mut merges: Vec<Merge>) {
    merges.sort_unstable_by_key(|merge| merge.first);
    let mut waiting = merges.into_iter().peekable();
    // Merges do not overlap, so only the nearest on a cell's left can cover it.
    let mut by_column = BTreeMap::new();
    cells.retain(|cell| {
        while let Some(merge) = waiting.next_if(|merge| merge.first.0 <= cell.row) {
            by_column.insert(merge.first.1, merge);
        }
        while let Some((&column, merge)) = by_column.range(..=cell.column).next_back() {
            if cell.row <= merge.last.0 {
                return merge.first == (cell.row, cell.column) || cell.column > merge.last.1;
            }
            by_column.remove(&column);
        }
        true
    });
}
