//! Rows that make no grid, and the most useful thing to say about them.

use super::row::{Flaw, Row};
use crate::read::{Defect, Fault};
use crate::sudoku::{MAX_SIDE, MIN_SIDE};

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
        let Stray { first_line, last_line, rows, .. } = *self;
        if let Some((line, flaw)) = &self.first_flaw {
            let defect = match flaw.count {
                Some(count) if count == side + 1 && self.numbered >= side => Defect::RowLabels,
                Some(found) if self.alike == rows && is_other_size(found, rows, side) => {
                    Defect::OtherSize { found, side }
                }
                _ => flaw.defect.clone(),
            };
            return defect.at(*line);
        }
        match self.interruption {
            Some((line, Some(count))) if rows < side && line <= last_line + 1 => {
                Defect::RowLength { count, side }.at(line)
            }
            Some((line, _)) if rows == side && line < last_line => Defect::TextBetweenRows.at(line),
            Some((line, _)) if rows + 1 == side && line < last_line => {
                Defect::NotARow { side }.at(line)
            }
            _ => Defect::RowCount { count: rows, side }.at(first_line),
        }
    }
}

/// Long runs are cut every `side` rows, so a larger grid may arrive in pieces.
fn is_other_size(count: usize, rows: usize, side: usize) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&count) && (rows == count || count >= 2 * side && rows >= side)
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
        let defect = match is_other_size(cells, lines, side) {
            true => Defect::OtherSize { found: cells, side },
            false => Defect::RowsWrapped { count: cells, side },
        };
        (lines >= MIN_SIDE).then(|| defect.at(first_line))
    }
}
