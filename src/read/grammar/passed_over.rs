//! Text that stands where a one-line grid should, such as a solver's "no solution", and comments
//! that hold one. They get no result, so the user must hear of them another way.

use std::mem::take;

use crate::sudoku::Shape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PassedOver {
    pub lines: u64,
    pub first_line: u64,
}

impl PassedOver {
    pub(in crate::read) fn line(first_line: u64) -> PassedOver {
        PassedOver { lines: 1, first_line }
    }

    pub(in crate::read) fn add(&mut self, more: PassedOver) {
        if self.lines == 0 {
            self.first_line = more.first_line;
        }
        self.lines += more.lines;
    }
}

#[derive(Debug, Default)]
pub(super) struct Watcher {
    counted: PassedOver,
    since_last_grid: PassedOver,
    /// One-line grids since the last row of any other layout.
    grids: u64,
}

impl Watcher {
    pub(super) fn one_line_grid(&mut self) {
        self.counted.add(take(&mut self.since_last_grid));
        self.grids += 1;
    }

    pub(super) fn is_among_one_line_grids(&self) -> bool {
        self.grids > 0
    }

    pub(super) fn row(&mut self) {
        self.since_last_grid = PassedOver::default();
        self.grids = 0;
    }

    pub(super) fn text(&mut self, line: u64) {
        if self.grids > 0 {
            self.since_last_grid.add(PassedOver::line(line));
        }
    }

    pub(super) fn grid_in_comment(&mut self, line: u64) {
        self.counted.add(take(&mut self.since_last_grid));
        self.counted.add(PassedOver::line(line));
    }

    pub(super) fn take_counted(&mut self) -> PassedOver {
        take(&mut self.counted)
    }

    pub(super) fn finish(mut self) -> PassedOver {
        // After a list of grids, text may stand for its last one. After one grid, it is a remark.
        if self.grids > 1 {
            self.counted.add(self.since_last_grid);
        }
        self.counted
    }
}

/// How a program prints an empty list or string. It has no words, yet it is no decoration.
pub(super) fn is_empty_value(line: &str) -> bool {
    ["[]", "[[]]", "{}", "()", "''", "\"\""].contains(&line.trim().trim_end_matches(','))
}

/// Whether a comment has as many cells in a run as a grid has.
pub(super) fn has_packed_grid(line: &str, shape: Shape) -> bool {
    let is_cell = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= shape.side());
    line.split(|c| !is_cell(c)).any(|run| run.len() >= shape.area())
}
