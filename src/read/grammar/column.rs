//! Cells that stand on a line each. They are text until there is a whole grid of them.

use super::row::{Gap, Row, Style};

#[derive(Debug, Default)]
pub(super) struct Column {
    pub cells: Vec<LoneCell>,
    /// Whether the cells before these made a grid.
    pub has_made_a_grid: bool,
}

#[derive(Debug)]
pub(super) struct LoneCell {
    pub line: u64,
    pub value: u8,
    pub gap: Gap,
}

impl Column {
    pub(super) fn is_open(&self) -> bool {
        self.has_made_a_grid || !self.cells.is_empty()
    }

    /// Returns a grid's rows once there are cells enough.
    pub(super) fn push(&mut self, cell: LoneCell, side: usize) -> Vec<Row> {
        self.cells.push(cell);
        if self.cells.len() < side * side {
            return Vec::new();
        }
        let row = |cells: &[LoneCell]| Row {
            line: cells[0].line,
            gap: cells.iter().map(|cell| cell.gap).max().unwrap_or_default(),
            ..Row::full(Style::Separated, cells.iter().map(|cell| cell.value))
        };
        let rows = self.cells.chunks(side).map(row).collect();
        self.cells.clear();
        self.has_made_a_grid = true;
        rows
    }
}
