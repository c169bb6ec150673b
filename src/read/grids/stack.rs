//! Rows that follow each other with no text between them, held until it is clear how they divide.

use std::mem::take;

use super::margins::{self, Margin};
use super::row::{Gap, Lead, Row, Style};
use crate::read::Notation;

#[derive(Debug, Default)]
pub(super) struct Stack {
    pub rows: Vec<Row>,
    /// Since the last row.
    gap: Gap,
    /// How many of the last rows have no words, and no gap between them.
    run: usize,
    /// How many of the rows are not empty.
    filled: usize,
}

impl Stack {
    pub(super) fn add_gap(&mut self, is_ruled: bool) {
        self.gap = self.gap.widened(is_ruled);
    }

    pub(super) fn take_gap(&mut self) -> Gap {
        take(&mut self.gap)
    }

    pub(super) fn filled(&self) -> usize {
        self.filled
    }

    /// Whether the last rows are whole grids on their own, so that a gap or a title ends them.
    pub(super) fn ends_in_grids(&self, side: usize) -> bool {
        // Where a grid has two bands, the end of one and the start of the next look like a grid.
        let starts_with_half = side.is_multiple_of(2)
            && self.rows.get(side / 2).is_some_and(|row| row.gap.lines > 0 || row.is_empty());
        self.run > 0 && self.run.is_multiple_of(side) && !starts_with_half
    }

    /// Whether the last rows are one grid in bands, with wider gaps round it than within.
    pub(super) fn ends_before(&self, next: &Row, notation: &Notation) -> bool {
        let (side, band) = (notation.shape.side(), notation.shape.box_rows());
        let Some(start) = self.rows.len().checked_sub(side).filter(|_| next.gap.lines > 1) else {
            return false;
        };
        let rows = &self.rows[start..];
        let around = if start == 0 { next.gap } else { next.gap.min(rows[0].gap) };
        let fits =
            |at: usize| rows[at].gap.lines < if at.is_multiple_of(band) { around.lines } else { 1 };
        !rows.iter().any(|row| row.style == Style::Spacer) && (1..side).all(fits)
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
                && (last.lead != Lead::Nothing
                    || last.values.len() > first.values.len()
                    || first.values.first() == Some(&0))
                && Margin::counts(first.values.iter().copied(), notation)
        };
        self.filled.is_multiple_of(side) && !last.is_empty() && !may_be_header()
    }

    /// Whether the row holds the sums of a grid that has just ended.
    pub(super) fn is_summed_by(&self, row: &Row, notation: &Notation) -> bool {
        let side = notation.shape.side();
        let above = &self.rows[self.rows.len().saturating_sub(side)..];
        !self.is_inside_a_grid(side) && margins::is_footer(row, above, notation)
    }

    /// Keeps the rows from this index on.
    pub(super) fn keep_from(&mut self, start: usize) {
        self.rows.drain(..start);
        self.filled = self.rows.iter().filter(|row| !row.is_empty()).count();
        self.run = self.run.min(self.rows.len());
    }

    /// The row's gap is set already.
    pub(super) fn push(&mut self, row: Row, notation: &Notation) {
        let side = notation.shape.side();
        if row.style == Style::Spacer {
            let spacers =
                self.rows.iter().rev().take(side).take_while(|row| row.style == Style::Spacer);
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

    fn drop_header(&mut self, notation: &Notation) {
        let side = notation.shape.side();
        let Some(at) = self.rows.len().checked_sub(side + 1) else { return };
        let header = &self.rows[at];
        // A number may stand in the corner, as in `0 1 2 ... 9`.
        if (side..=side + 1).contains(&header.values.len())
            && header.values[0] != header.values[1]
            && Margin::counts(header.values.iter().copied(), notation)
            && let rows = Vec::from_iter(&self.rows[at + 1..])
            && margins::is_header(header, &rows, at.is_multiple_of(side), notation)
        {
            let header = self.rows.remove(at);
            let first = &mut self.rows[at];
            first.gap = header.gap.max(first.gap).widened(true);
            first.is_under_header = header.values.len() > side
                || first.values.len() > side
                || first.filled.trailing_zeros() < header.filled.trailing_zeros();
            (self.run, self.filled) = (self.run.min(side), self.filled.saturating_sub(1));
        }
    }

    /// The rows that count, where there are too many to wait for their end. Empty rows stand between
    /// grids rather than in them if there is about one for each grid, or each is just where one ends.
    pub(super) fn counted_rows(&self, side: usize) -> Vec<usize> {
        let (mut filled, mut is_always_between) = (0usize, true);
        for row in &self.rows {
            is_always_between &= !row.is_empty() || filled.is_multiple_of(side);
            filled += usize::from(!row.is_empty());
        }
        let are_gaps = is_always_between || 2 * (self.rows.len() - filled) * side > filled;
        (0..self.rows.len()).filter(|&at| !(are_gaps && self.rows[at].is_empty())).collect()
    }
}
