//! Text that stands where a one-line grid should: a solver's "no solution", say. It gets no
//! result, so the user must hear of it another way.

use std::mem::take;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PassedOver {
    pub lines: u64,
    pub first_line: u64,
}

impl PassedOver {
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
            self.since_last_grid.add(PassedOver { lines: 1, first_line: line });
        }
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
