//! Rows that make no grid, and the most useful thing to say about them.

use super::line::wrong_count;
use super::row::{Flaw, ROW_LABELS, Row};
use crate::read::{Fault, FaultKind};
use crate::sudoku::{MAX_SIDE, MIN_SIDE};
use crate::text::counted;

/// A summary rather than the rows themselves, so that memory stays flat however many there are.
#[derive(Debug, Default)]
pub(super) struct Stray {
    pub first_line: u64,
    last_line: u64,
    rows: usize,
    first_flaw: Option<(u64, Flaw)>,
    /// How many rows have as many values as the first flawed one.
    alike: usize,
    /// How many of those start with one more than the one before.
    numbered: usize,
    /// The first line of other text after a row, and its count of cells if it has nothing else.
    interruption: Option<(u64, Option<usize>)>,
}

impl Stray {
    pub(super) fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub(super) fn add(&mut self, row: Row) {
        if self.is_empty() {
            self.first_line = row.line;
        }
        self.last_line = row.line;
        self.rows += 1;
        let Some(flaw) = row.flaw else { return };
        let (_, first) = self.first_flaw.get_or_insert_with(|| (row.line, flaw.clone()));
        if flaw.count == first.count {
            let next_label = first.first_value.map(|label| usize::from(label) + self.alike);
            self.numbered += usize::from(flaw.first_value.map(usize::from) == next_label);
            self.alike += 1;
        }
    }

    pub(super) fn interrupt(&mut self, line: u64, cells: Option<usize>) {
        if !self.is_empty() {
            self.interruption.get_or_insert((line, cells));
        }
    }

    pub(super) fn fault(&self, side: usize) -> Fault {
        Fault::new(FaultKind::BrokenGrid, self.cause(side))
    }

    fn cause(&self, side: usize) -> String {
        let Stray { first_line, last_line, rows, .. } = *self;
        if let Some((line, flaw)) = &self.first_flaw {
            return match flaw.count {
                Some(count) if count == side + 1 && self.numbered >= side => {
                    format!("line {line}: {ROW_LABELS}")
                }
                Some(count) if self.alike == rows && is_other_size(count, rows, side) => {
                    format!("line {line}: {}", other_size(count, side))
                }
                _ => format!("line {line}: {}", flaw.cause),
            };
        }
        match self.interruption {
            Some((line, Some(cells))) if rows < side && line <= last_line + 1 => {
                format!("line {line}: {}", wrong_count(cells, side))
            }
            Some((line, _)) if rows == side && line < last_line => {
                format!("line {line}: text between the rows; move it above or below the grid")
            }
            Some((line, _)) if rows + 1 == side && line < last_line => {
                format!("line {line}: this is not a row of {side} numbers")
            }
            _ if rows == side + 1 => format!(
                "line {first_line}: {rows} rows, expected {side}; remove the extra row, or the \
                 line that numbers the columns"
            ),
            _ => format!("line {first_line}: {}, expected {side}", counted(rows, "row")),
        }
    }
}

/// Long runs are cut every `side` rows, so a larger grid may arrive in pieces.
fn is_other_size(count: usize, rows: usize, side: usize) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&count) && (rows == count || count >= 2 * side && rows >= side)
}

pub(super) fn other_size(found: usize, side: usize) -> String {
    format!("looks like a {found}x{found} grid, not {side}x{side}: pass --size {found}")
}

/// The longest stretch of lines that each hold the same few cells: the likeliest reason why a
/// file has no grid.
#[derive(Debug, Default)]
pub(super) struct ShortLines {
    current: Stretch,
    longest: Stretch,
}

#[derive(Clone, Copy, Debug, Default)]
struct Stretch {
    first_line: u64,
    cells: usize,
    lines: usize,
}

impl ShortLines {
    pub(super) fn add(&mut self, line: u64, cells: usize) {
        if cells != self.current.cells {
            self.current = Stretch { first_line: line, cells, lines: 0 };
        }
        self.current.lines += 1;
        if self.current.lines > self.longest.lines {
            self.longest = self.current;
        }
    }

    pub(super) fn fault(&self, side: usize) -> Option<Fault> {
        let Stretch { first_line, cells, lines } = self.longest;
        let cause = if lines < MIN_SIDE {
            return None;
        } else if is_other_size(cells, lines, side) {
            other_size(cells, side)
        } else {
            format!("{}; put each row of the grid on one line", wrong_count(cells, side))
        };
        Some(Fault::new(FaultKind::BrokenGrid, format!("line {first_line}: {cause}")))
    }
}
