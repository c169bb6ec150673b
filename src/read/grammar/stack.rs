//! Rows that follow each other with no text between them, held until it is clear how they divide.

use std::mem::take;

use super::divide::{around_odd_band, whole_grids};
use super::row::{Gap, Lead, Row, Style};
use super::settle::{has_labels, starts_with_numbers};
use crate::read::Notation;
use crate::read::steps::Leeway;
use crate::sudoku::Shape;

/// How far ahead to look for the end of the rows, before the first of them are judged regardless.
const GRIDS_AHEAD: usize = 1_000;
/// How many are then judged at once.
const GRIDS_AT_ONCE: usize = 200;

#[derive(Debug, Default)]
pub(super) struct Stack {
    pub rows: Vec<Row>,
    /// Since the last row.
    gap: Gap,
    /// How many of the last rows have no words, and no gap between them.
    run: usize,
    /// How many rows came since the stack was last emptied, empty ones aside.
    filled: usize,
}

/// What to do with the first rows of a full stack.
pub(super) enum Overflow {
    /// They end where a grid surely does.
    Ended(Vec<Row>),
    /// They are whole grids, unless the end turns out to say otherwise.
    Presumed(Vec<Row>),
}

impl Stack {
    pub(super) fn add_gap(&mut self, is_ruled: bool) {
        self.gap = self.gap.widened(is_ruled);
    }

    pub(super) fn take_gap(&mut self) -> Gap {
        take(&mut self.gap)
    }

    /// Whether the last rows are whole grids on their own, so that a gap or a title ends them.
    pub(super) fn ends_in_grids(&self, side: usize) -> bool {
        // Where a grid has two bands, the end of one and the start of the next look like a grid.
        let starts_with_half = side.is_multiple_of(2)
            && self.rows.get(side / 2).is_some_and(|row| row.gap.lines > 0 || row.is_empty());
        self.run > 0 && self.run.is_multiple_of(side) && !starts_with_half
    }

    pub(super) fn is_inside_a_grid(&self, side: usize) -> bool {
        !self.filled.is_multiple_of(side) && !self.ends_in_grids(side)
    }

    pub(super) fn ends_with_a_last_row(&self, notation: &Notation) -> bool {
        let side = notation.shape.side();
        let Some(start) = self.rows.len().checked_sub(side) else { return false };
        let (first, last) = (&self.rows[start], &self.rows[start + side - 1]);
        let may_be_header = || {
            first.lead == Lead::Nothing
                && (last.lead != Lead::Nothing || last.cells.len() > first.cells.len())
                && first.counts_up(notation)
        };
        self.filled.is_multiple_of(side) && !last.is_empty() && !may_be_header()
    }

    pub(super) fn has_several_grids(&self, side: usize) -> bool {
        self.filled > side
    }

    /// Where nothing parts the grids, later damage may call the earlier ones into doubt.
    pub(super) fn leeway(&self, shape: Shape) -> Option<Leeway> {
        if !self.has_several_grids(shape.side()) {
            return Some(Leeway::ALL_BUT_THE_LAST);
        }
        let is_due = self.rows.len().is_multiple_of(GRIDS_AT_ONCE * shape.side())
            && whole_grids(&self.rows, shape).is_some_and(|rows| rows.len() == self.rows.len());
        is_due.then_some(Leeway { group: GRIDS_AT_ONCE, kept: GRIDS_AHEAD })
    }

    pub(super) fn take_rows(&mut self) -> Vec<Row> {
        (self.run, self.filled) = (0, 0);
        take(&mut self.rows)
    }

    /// The row's gap is set already.
    pub(super) fn push(&mut self, row: Row, notation: &Notation) {
        let side = notation.shape.side();
        if row.style == Style::Spacer {
            let spacers =
                self.rows.iter().rev().take(side).take_while(|it| it.style == Style::Spacer);
            let is_of_use = !self.rows.is_empty() && spacers.count() < side;
            (self.gap, self.run) = (row.gap.widened(true), 0);
            return self.rows.extend(is_of_use.then_some(Row { gap: Gap::default(), ..row }));
        }
        self.run = match row.is_plain() {
            true if row.gap.lines > 0 => 1,
            true => self.run + 1,
            false => 0,
        };
        self.filled += usize::from(!row.is_empty());
        self.rows.reserve(side.saturating_sub(self.rows.len()));
        self.rows.push(row);
        self.drop_header(notation);
    }

    /// A line of column numbers could be a row, unless the rows under it have labels too.
    fn drop_header(&mut self, notation: &Notation) {
        let side = notation.shape.side();
        let Some(at) = self.rows.len().checked_sub(side + 1) else { return };
        let header = &self.rows[at];
        // A number may stand in the corner, as in `0 1 2 ... 9`.
        if !(side..=side + 1).contains(&header.cells.len()) || !header.counts_up(notation) {
            return;
        }
        let rows = Vec::from_iter(&self.rows[at + 1..]);
        let is_inset = rows[0].cells.first().is_some_and(|label| label.0 < header.cells[0].0);
        let is_wider = is_inset || rows.iter().any(|row| row.cells.len() == side + 1);
        let is_itself_a_row = match header.lead {
            Lead::Label(label) => usize::from(label) <= side,
            Lead::Number(_) | Lead::Bullet => true,
            Lead::Nothing | Lead::Words(_) => false,
        };
        if !is_itself_a_row
            && (has_labels(&rows) || is_wider && starts_with_numbers(&rows, notation))
        {
            let header = self.rows.remove(at);
            let first = &mut self.rows[at];
            (first.gap, first.is_under_header) = (header.gap.max(first.gap).widened(true), true);
            (self.run, self.filled) = (self.run.min(side), self.filled.saturating_sub(1));
        }
    }

    /// Makes room, if the stack is full.
    pub(super) fn overflow(&mut self, notation: &Notation) -> Option<Overflow> {
        let (shape, side) = (notation.shape, notation.shape.side());
        if self.rows.len() < (GRIDS_AT_ONCE + GRIDS_AHEAD) * side {
            return None;
        }
        let front = GRIDS_AT_ONCE * side;
        // Empty rows make any count come out even, and damage in the last grid shows in the next.
        let ahead = &self.rows[..front + 2 * side];
        let is_plain = !ahead.iter().any(Row::is_empty)
            && whole_grids(ahead, shape).is_some_and(|rows| rows.len() == ahead.len());
        let end = if is_plain { None } else { self.sure_end(front, shape) };
        if let Some(end) = end {
            return Some(Overflow::Ended(self.rows.drain(..end).collect()));
        }
        let mut rows = Vec::from_iter(self.rows.drain(..front));
        if part_grids(&rows, shape) {
            rows.retain(|row| !row.is_empty());
        }
        // What is set aside must not leave a part of a grid behind.
        self.rows.splice(..0, rows.split_off(rows.len() - rows.len() % side));
        Some(Overflow::Presumed(rows))
    }

    /// Where a grid surely ends, past damage that shows: at the clearest gaps, if they are about a
    /// grid apart, or after an odd band.
    fn sure_end(&self, from: usize, shape: Shape) -> Option<usize> {
        let clearest =
            self.rows[from..].iter().map(|row| row.gap).max().filter(|gap| gap.lines > 0)?;
        let starts =
            Vec::from_iter((from..self.rows.len()).filter(|&at| self.rows[at].gap == clearest));
        let grid = starts.windows(2).rfind(|pair| 3 * (pair[1] - pair[0]) > 2 * shape.side());
        grid.map(|pair| pair[1]).or_else(|| {
            let (_, _, after) = around_odd_band(&self.rows, clearest, shape)?;
            Some(self.rows.len() - after.len())
        })
    }
}

/// Whether the empty rows stand between grids rather than in them: there is about one for each
/// grid, or each is just where a grid ends.
fn part_grids(rows: &[Row], shape: Shape) -> bool {
    let (mut filled, mut empty, mut is_always_between) = (0usize, 0, true);
    for row in rows {
        if row.is_empty() {
            empty += 1;
            is_always_between &= filled.is_multiple_of(shape.side());
        } else {
            filled += 1;
        }
    }
    is_always_between || 2 * empty * shape.side() > filled
}
