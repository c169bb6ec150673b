//! Where rows have gone out of step, in grids that nothing parts. A lost or gained row shifts every
//! later grid, and the sign of that is grids that are wrecked as they stand but sound when shifted.

use std::ops::Range;

use super::row::Row;
use super::settle::settle;
use crate::read::Notation;
use crate::sudoku::{Grid, check};

/// Shifted rows of so many cells are hardly ever free of repeats by chance.
const CONVINCING_CELLS: usize = 81;
/// Where a grid has blanks, so many of its numbers tell as much as one of a full grid.
const NUMBERS_A_CELL: usize = 5;
/// Grids with next to no numbers never convince.
const MOST_GRIDS_WEIGHED: usize = 40;

/// Whether more units are broken than slips would break. Rows of two grids wreck the columns, and
/// rows of two copies of one grid wreck the blocks.
#[inline]
pub(crate) fn is_wrecked([rows, columns, blocks]: [usize; 3], side: usize) -> bool {
    2 * rows.max(columns) > side || 3 * blocks > 2 * side
}

/// How many rows, columns and blocks are broken.
pub(super) fn broken_units(grid: &Grid) -> [usize; 3] {
    let verdict = check(grid);
    [verdict.rows, verdict.columns, verdict.blocks].map(|units| units.iter().count())
}

/// Whether the rows may be the end of one grid and the start of another: one gap among them is
/// wider than the rest, and the repeats are those that such a join would make.
pub(super) fn may_be_two_pieces(rows: &[&Row], grid: &Grid) -> bool {
    let (side, band) = (rows.len(), grid.shape().box_rows());
    let widest = (1..side).max_by_key(|&at| rows[at].gap.lines).unwrap_or(0);
    let gap = rows[widest].gap;
    // A table's head has a line under it, and two bands have one between them.
    let is_expected = widest == 1 && gap.lines == 1 || widest == band && 2 * band == side;
    gap.lines > 0
        && !is_expected
        && rows[1..].iter().filter(|row| row.gap.lines == gap.lines).count() == 1
        && match broken_units(grid) {
            broken if grid.is_full() => is_wrecked(broken, side),
            [_, columns, blocks] => gap.is_ruled() && columns + blocks > 0,
        }
}

/// What one grid's worth of rows comes to.
struct Look {
    broken: [usize; 3],
    is_full: bool,
    numbers: usize,
}

impl Look {
    fn of(rows: &[&Row], notation: &Notation) -> Option<Look> {
        let grids = settle(rows, notation)?.ok()?;
        let (grid, broken) = (&grids[0], broken_units(&grids[0]));
        let numbers = grid.values().len() - grid.blanks();
        Some(Look { broken, is_full: grid.is_full(), numbers })
    }

    fn has_no_repeat(&self) -> bool {
        self.broken == [0; 3]
    }

    /// In a small grid, shifted rows are too often nearly right.
    fn is_surely_whole(&self, side: usize) -> bool {
        self.is_full && self.numbers >= CONVINCING_CELLS && !is_wrecked(self.broken, side)
    }
}

/// Whether these rows show by themselves that they are one grid's.
pub(super) fn are_surely_one_grid(rows: &[&Row], notation: &Notation) -> bool {
    Look::of(rows, notation).is_some_and(|look| look.is_surely_whole(rows.len()))
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Stretch {
    Grids(Range<usize>),
    Damage(Range<usize>),
}

/// Rows that follow each other, as far as they have been seen.
pub(super) struct Rows<'a> {
    pub rows: &'a [&'a Row],
    pub has_ended: bool,
    pub notation: &'a Notation,
}

impl Rows<'_> {
    /// The stretches that are known, in order. Nothing shows whether the rows after them are in step.
    pub(super) fn stretches(&self) -> Vec<Stretch> {
        let side = self.side();
        let (mut stretches, mut known, mut at) = (Vec::new(), 0, 0);
        let mut last_whole = None;
        while let Some(rows) = self.rows.get(at..at + side) {
            let look = Look::of(rows, self.notation);
            let is_valid = look.as_ref().is_some_and(|it| it.is_full && it.has_no_repeat());
            let is_whole = look.as_ref().is_some_and(|it| it.is_surely_whole(side));
            if is_whole || is_valid && at == known || self.starts_sound_grids(at) {
                match stretches.last_mut() {
                    Some(Stretch::Grids(grids)) => grids.end = at + side,
                    _ => stretches.push(Stretch::Grids(known..at + side)),
                }
                (last_whole, known) = (Some(at), at + side);
            } else if !look.is_some_and(|it| it.has_no_repeat())
                && let Some(start) = (at + 1..at + side).find(|&it| self.resumes_at(it, last_whole))
            {
                stretches.push(Stretch::Damage(known..start));
                (known, at) = (start, start);
                continue;
            }
            at += side;
        }
        stretches
    }

    /// Whether grids start anywhere but where they should, among the first rows.
    pub(super) fn seem_shifted(&self, count: usize) -> bool {
        (0..count).any(|at| !at.is_multiple_of(self.side()) && self.is_shifted_start(at))
    }

    pub(super) fn have_mostly_broken_columns(&self) -> bool {
        let broken = self.looks_from(0).flatten().filter(|look| look.broken[1] > 0).count();
        2 * broken > self.looks_from(0).count()
    }

    /// Copies of one solution stay valid when shifted by a band, so nothing shows where one was lost.
    pub(super) fn may_lack_a_band(&self) -> bool {
        let (side, band) = (self.side(), self.notation.shape.box_rows());
        let has_a_copy =
            |at| self.are_copies(at, at + side) || self.are_copies(at, at + side - band);
        self.rows.len().is_multiple_of(band) && (0..self.rows.len()).step_by(band).any(has_a_copy)
    }

    /// Whether a band's worth of the rows come again further on.
    fn are_copies(&self, first: usize, second: usize) -> bool {
        let pairs = self.rows[first..].iter().zip(&self.rows[second.min(self.rows.len())..]);
        let same = pairs.take(self.side()).filter(|(a, b)| a.values == b.values).count();
        same >= self.notation.shape.box_rows()
    }

    fn side(&self) -> usize {
        self.notation.shape.side()
    }

    fn looks_from(&self, at: usize) -> impl Iterator<Item = Option<Look>> {
        let grids = self.rows[at..].chunks_exact(self.side()).take(MOST_GRIDS_WEIGHED);
        grids.map(|rows| Look::of(rows, self.notation))
    }

    /// How many grids from here on it takes to convince, if they are all free of repeats.
    fn sound_grids(&self, at: usize) -> Option<usize> {
        let mut evidence = 0;
        let mut sound = self.looks_from(at).map_while(|look| look.filter(Look::has_no_repeat));
        let last = sound.position(|look| {
            evidence += look.numbers * if look.is_full { NUMBERS_A_CELL } else { 1 };
            evidence >= CONVINCING_CELLS * NUMBERS_A_CELL
        });
        last.map(|index| index + 1)
    }

    fn starts_sound_grids(&self, at: usize) -> bool {
        self.sound_grids(at).is_some()
    }

    /// Sparse grids may be sound either way, so a third of those in step must have repeats.
    fn is_shifted_start(&self, at: usize) -> bool {
        let has_repeats = |look: &Option<Look>| !look.as_ref().is_some_and(Look::has_no_repeat);
        self.sound_grids(at).is_some_and(|count| {
            let in_step = self.looks_from(at - at % self.side()).take(count);
            count == 1 || 3 * in_step.filter(has_repeats).count() >= count
        })
    }

    /// Copies of one solution stay valid when shifted by a band, so something else must show which
    /// of their starts is the true one.
    fn resumes_at(&self, at: usize, last_whole: Option<usize>) -> bool {
        let (side, left) = (self.side(), self.rows.len() - at);
        self.is_shifted_start(at)
            && (self.has_ended && left.is_multiple_of(side)
                || last_whole.is_some_and(|whole| self.are_copies(whole, at))
                || left >= 2 * side && !self.are_copies(at, at + side))
    }
}
