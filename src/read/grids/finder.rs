//! Rows, gaps and other text go in as they come, and readings come out. Nothing grid-like is passed
//! over: rows that make no grid are reported, never shifted.

use std::mem::take;

use super::divide::{Piece, divide};
use super::in_step::{Rows, Stretch, are_surely_one_grid, may_be_two_pieces};
use super::leftovers::{Leftovers, Text};
use super::row::{Gap, Lead, Row, Style};
use super::settle::{Settled, settle};
use super::stack::Stack;
use crate::read::{Notation, Reading};

/// How many grids that nothing parts are held, since damage further on may call them into doubt.
const GRIDS_AHEAD: usize = 1_000;
/// How many are then judged at once, if nothing shows whether they are in step.
const GRIDS_AT_ONCE: usize = 200;

#[derive(Debug, Default)]
pub(crate) struct Finder {
    pub notation: Notation,
    pub readings: Vec<Reading>,
    pub leftovers: Leftovers,
    stack: Stack,
    /// Cells on a line each. They are text until there is a whole grid of them.
    lone_cells: Vec<(u64, Gap, u8)>,
    has_grid_of_lone_cells: bool,
    /// A packed row that is one only if another follows it.
    doubtful: Option<Row>,
    last_row_was_packed: bool,
    /// Whether the stack has outgrown [`GRIDS_AHEAD`], so that its grids leave as they come.
    is_long: bool,
    /// The first grid that was judged with nothing to show that it was in step.
    presumed_from: Option<u64>,
    pub has_just_ended_a_grid: bool,
}

impl Finder {
    pub(crate) fn new(notation: Notation) -> Finder {
        Finder { notation, ..Finder::default() }
    }

    /// One that would read on as this one does, after a grid.
    pub(crate) fn afresh(&self) -> Finder {
        Finder { is_long: self.is_long, ..Finder::new(self.notation) }
    }

    fn side(&self) -> usize {
        self.notation.shape.side()
    }

    /// Whether every row so far has been accounted for.
    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.stack.rows.is_empty()
            && !self.leftovers.has_rows()
            && self.doubtful.is_none()
            && self.lone_cells.is_empty()
    }

    /// If nothing at all is pending, whether a lone packed number would now be taken for a row.
    pub(crate) fn state_at_rest(&self) -> Option<bool> {
        let is_clean = self.leftovers.is_empty() && self.leftovers.recent_text.lines == 0;
        (self.is_idle() && is_clean && !self.has_grid_of_lone_cells)
            .then_some(self.last_row_was_packed)
    }

    /// Adds a grid whose rows need no dividing.
    #[inline(always)]
    pub(crate) fn add_rows(&mut self, reading: impl FnOnce() -> Reading, style: Style) {
        self.add_with(reading);
        self.last_row_was_packed = style == Style::Packed;
    }

    pub(crate) fn is_inside_a_grid(&self) -> bool {
        self.is_surely_inside_a_grid() || self.doubtful.is_some()
    }

    pub(crate) fn is_surely_inside_a_grid(&self) -> bool {
        self.stack.is_inside_a_grid(self.side())
    }

    /// Whether a grid's last row has just been read, with nothing left over before it.
    pub(crate) fn is_between_grids(&self) -> bool {
        self.has_just_ended_a_grid && !self.leftovers.has_rows() && self.lone_cells.is_empty()
    }

    /// Whether earlier grids wait on what follows.
    pub(crate) fn is_waiting(&self) -> bool {
        self.stack.filled() > self.side()
    }

    /// Whether nothing parts the grids, so that one which is not surely whole must wait.
    pub(crate) fn is_counting_rows(&self) -> bool {
        self.is_long
    }

    /// Adds a grid that stood on one line, or in a block of its own.
    #[inline]
    pub(crate) fn add(&mut self, reading: Reading) {
        self.add_with(|| reading);
    }

    /// The same, but a reading is large, so it is made in its place.
    #[inline(always)]
    pub(crate) fn add_with(&mut self, reading: impl FnOnce() -> Reading) -> &mut Reading {
        if !self.is_idle() || !self.leftovers.is_empty() || self.has_grid_of_lone_cells {
            self.close();
        }
        (self.last_row_was_packed, self.has_just_ended_a_grid) = (false, true);
        self.leftovers.count_text();
        self.readings.extend(std::iter::once_with(reading));
        self.readings.last_mut().expect("it was just added")
    }

    pub(crate) fn row(&mut self, mut row: Row) {
        self.end_lone_cells();
        if self.stack.is_summed_by(&row, &self.notation) {
            return self.end_rows();
        }
        row.gap = self.stack.take_gap();
        if let Some(doubtful) = self.doubtful.take() {
            if row.style == Style::Packed {
                self.stack_up(doubtful);
            } else {
                self.text(doubtful.line, Text::default());
            }
        }
        self.stack_up(row);
    }

    /// A packed row, which is also how a student number looks.
    pub(crate) fn doubtful_row(&mut self, mut row: Row) {
        if self.last_row_was_packed || self.doubtful.is_some() {
            return self.row(row);
        }
        self.end_lone_cells();
        row.gap = self.stack.take_gap();
        self.doubtful = Some(row);
    }

    /// Whether a damaged packed row should keep its place, so that those after it stay in theirs.
    pub(crate) fn is_inside_packed_grid(&self) -> bool {
        self.last_row_was_packed && self.stack.is_inside_a_grid(self.side())
    }

    pub(crate) fn lone_cell(&mut self, line: u64, value: u8) {
        if self.lone_cells.is_empty() && !self.has_grid_of_lone_cells {
            self.end_rows();
        }
        self.lone_cells.push((line, self.stack.take_gap(), value));
        if self.lone_cells.len() == self.notation.shape.area() {
            for cells in take(&mut self.lone_cells).chunks(self.side()) {
                let gap = cells.iter().map(|&(_, gap, _)| gap).max().unwrap_or_default();
                let row = Row::full(Style::Separated, cells.iter().map(|&(.., value)| value));
                self.stack_up(Row { line: cells[0].0, gap, ..row });
            }
            self.has_grid_of_lone_cells = true;
        }
    }

    pub(crate) fn gap(&mut self, is_ruled: bool) {
        let is_between_rows = self.doubtful.is_none() && self.lone_cells.is_empty();
        if is_between_rows && self.stack.ends_in_grids(self.side()) {
            self.end_rows();
        }
        self.stack.add_gap(is_ruled);
    }

    pub(crate) fn text(&mut self, line: u64, text: Text) {
        self.end_rows();
        self.leave_text(line, text);
    }

    /// Accounts for everything that is still open.
    pub(crate) fn close(&mut self) {
        self.end_rows();
        self.report_leftovers();
    }

    /// Reads the grid that is held, as it would once more like it had followed.
    pub(crate) fn presume_more(&mut self) {
        let state = (self.is_long, self.presumed_from);
        self.close();
        (self.is_long, self.presumed_from) = state;
    }

    /// Drops the rows of a grid that the input broke off in.
    pub(crate) fn break_off(&mut self) {
        self.stack.rows.truncate(self.stack.rows.len() / self.side() * self.side());
        self.lone_cells.clear();
        self.close();
    }

    fn stack_up(&mut self, row: Row) {
        let side = self.side();
        let starts_anew = row.lead != Lead::Nothing || row.style == Style::Spacer;
        if starts_anew && self.stack.ends_in_grids(side)
            || !self.has_grid_of_lone_cells && self.stack.ends_before(&row, &self.notation)
        {
            self.end_stack();
        }
        self.last_row_was_packed =
            row.style == Style::Packed || row.is_empty() && self.last_row_was_packed;
        self.stack.push(row, &self.notation);
        self.has_just_ended_a_grid = self.stack.ends_with_a_last_row(&self.notation);
        let rows = &self.stack.rows;
        let is_full = rows.len() >= (GRIDS_AHEAD + GRIDS_AT_ONCE) * side;
        let is_confirmed = || {
            let last = rows[rows.len() - side..].iter();
            are_surely_one_grid(&smallvec::SmallVec::<[_; 16]>::from_iter(last), &self.notation)
        };
        if is_full || self.is_long && self.has_just_ended_a_grid && is_confirmed() {
            self.is_long = true;
            self.read_front(is_full);
        }
    }

    /// Reads as much of a long stack as is known, but for the last grid: a row too many may be its own.
    fn read_front(&mut self, is_full: bool) {
        let (side, notation) = (self.side(), self.notation);
        let (counted, all) = (self.stack.counted_rows(side), take(&mut self.stack.rows));
        let rows = Vec::from_iter(counted.iter().map(|&at| &all[at]));
        let in_step = Rows { rows: &rows, has_ended: false, notation: &notation };
        let mut stretches = in_step.stretches();
        if let Some(Stretch::Grids(last)) = stretches.last_mut() {
            last.end -= side;
        }
        let mut known = self.read_stretches(&rows, stretches);
        if is_full && known < GRIDS_AT_ONCE * side {
            let front = &rows[known..known + GRIDS_AT_ONCE * side];
            if (Rows { rows: &rows[known..], ..in_step }).seem_shifted(front.len()) {
                self.leftovers.add_rows(front, &notation);
            } else {
                self.presumed_from.get_or_insert(front[0].line);
                self.read_grids(front);
            }
            known += front.len();
        }
        let start = counted.get(known).copied().unwrap_or(all.len());
        self.stack.rows = all;
        self.stack.keep_from(start);
    }

    fn end_rows(&mut self) {
        self.end_lone_cells();
        self.end_stack();
        match self.doubtful.take() {
            // Hardly any other number has each digit once.
            Some(row) if row.is_plain() && !row.is_unlike_a_row() && self.side() > 4 => {
                self.leftovers.add_rows(&[&row], &self.notation);
            }
            Some(row) => self.leave_text(row.line, Text::with_numbers(self.side())),
            None => {}
        }
    }

    fn end_stack(&mut self) {
        if !self.stack.rows.is_empty() {
            let rows = take(&mut self.stack.rows);
            divide(&rows, self.notation.shape, &mut |piece| self.read_piece(piece));
            self.stack.rows = rows;
            self.stack.keep_from(self.stack.rows.len());
        }
        (self.is_long, self.presumed_from) = (false, None);
    }

    fn end_lone_cells(&mut self) {
        if self.lone_cells.is_empty() && !self.has_grid_of_lone_cells {
            return;
        }
        let cells = take(&mut self.lone_cells);
        let follow_a_grid = take(&mut self.has_grid_of_lone_cells) && !self.stack.rows.is_empty();
        let Some(&(last_line, ..)) = cells.last().filter(|_| follow_a_grid) else {
            self.end_stack();
            return cells.into_iter().for_each(|(line, ..)| self.leave_text(line, Text::ONE_CELL));
        };
        let rows = take(&mut self.stack.rows);
        self.stack.keep_from(0);
        let (grids, last) = rows.split_at(rows.len().saturating_sub(self.side()));
        let (grids, last) = (Vec::from_iter(grids), Vec::from_iter(last));
        let in_step = Rows { rows: &grids, has_ended: true, notation: &self.notation }.stretches();
        // After a part of a grid, these may start with the rest of it.
        let known =
            if self.leftovers.is_empty() { self.read_stretches(&grids, in_step) } else { 0 };
        self.leftovers.add_rows(&[&grids[known..], &last].concat(), &self.notation);
        self.leftovers.add_odd_cells(cells.len(), last_line);
        self.report_leftovers();
    }

    fn read_piece(&mut self, piece: Piece) {
        let (side, notation) = (self.side(), self.notation);
        let filled = |rows: &[&Row]| rows.iter().filter(|row| !row.is_empty()).count();
        let (mut rows, mut is_even) = (piece.rows, piece.is_even);
        // Its empty rows are only gaps, if the rows that it lacks stand just above.
        is_even &= !self.leftovers.has_rows() || self.leftovers.rows() + filled(&rows) != side;
        if is_even && rows.len() == side {
            return self.read_grids(&rows);
        }
        rows.retain(|row| is_even || !row.is_empty());
        // Where text has interrupted a grid, its last rows come first, but for any that the text was.
        let (rest, before) = (rows.len() % side, self.leftovers.rows());
        if !is_even
            && before > 0
            && rows.len() > side
            && (side - 1..=side).contains(&(before + rest))
        {
            self.leftovers.add_rows(&Vec::from_iter(rows.drain(..rest)), &notation);
            is_even = true;
        }
        let in_step = Rows { rows: &rows, has_ended: true, notation: &notation };
        // After a part of a grid, these may start with the rest of it.
        is_even &= !self.leftovers.has_rows() || !in_step.have_mostly_broken_columns();
        let starts_a_grid = !self.leftovers.has_rows() || self.leftovers.rows() + 1 >= side;
        // So few rows too many may be a grid's own.
        let few = side / 4;
        let can_stand =
            is_even || starts_a_grid && !in_step.may_lack_a_band() && rows.len() > side + few;
        let mut stretches = if can_stand { in_step.stretches() } else { Vec::new() };
        let has_damage = stretches.iter().any(|it| matches!(it, Stretch::Damage(_)));
        if let Some(Stretch::Grids(last)) = stretches.last_mut()
            && (1..=few).contains(&(rows.len() - last.end))
        {
            last.end -= side;
        }
        let rest = &rows[self.read_stretches(&rows, stretches)..];
        if (is_even || has_damage) && rest.len().is_multiple_of(side) {
            self.read_grids(rest);
        } else if !rest.is_empty()
            && (rest.len() < rows.len() || !self.leftovers.takes_as_text(rest, &notation))
        {
            let may_be_text = 2 * rest.len() < side && !self.leftovers.has_rows();
            if !may_be_text && self.leftovers.is_apart_from(rest, side) && !self.is_long {
                self.report_leftovers();
            }
            self.leftovers.add_rows(rest, &notation);
            self.leftovers.note_shift(self.presumed_from.take());
        }
    }

    /// Returns how many rows they took.
    fn read_stretches(&mut self, rows: &[&Row], stretches: Vec<Stretch>) -> usize {
        let mut end = 0;
        for stretch in stretches {
            end = match stretch {
                Stretch::Grids(range) => {
                    self.read_grids(&rows[range.clone()]);
                    range.end
                }
                Stretch::Damage(range) => {
                    self.leftovers.add_rows(&rows[range.clone()], &self.notation);
                    self.leftovers.note_shift(self.presumed_from.take());
                    range.end
                }
            };
        }
        end
    }

    fn read_grids(&mut self, rows: &[&Row]) {
        for rows in rows.chunks(self.side()) {
            let line = Some(rows[0].line);
            let is_torn =
                |it: &Settled| it.as_ref().is_ok_and(|grids| may_be_two_pieces(rows, &grids[0]));
            let settled = settle(rows, &self.notation).filter(|it| !is_torn(it));
            if !matches!(settled, Some(Ok(_))) && self.leftovers.takes_as_text(rows, &self.notation)
            {
                continue;
            }
            self.report_leftovers();
            match settled {
                Some(Ok(grids)) => {
                    self.readings
                        .extend(grids.into_iter().map(|grid| Reading::new(line, Ok(grid))));
                }
                Some(Err(fault)) => self.readings.push(Reading::new(line, Err(fault))),
                None => {
                    self.leftovers.add_rows(rows, &self.notation);
                    self.report_leftovers();
                    continue;
                }
            }
            self.leftovers.count_text();
        }
    }

    fn leave_text(&mut self, line: u64, text: Text) {
        if self.leftovers.add_text(line, text) {
            self.report_leftovers();
        }
        self.last_row_was_packed &= self.leftovers.has_rows();
    }

    fn report_leftovers(&mut self) {
        let side = self.side();
        self.leftovers.report(side, &mut self.readings);
    }
}
