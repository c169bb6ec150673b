//! Lines that hold whole grids. Where they pair a puzzle with its answer they are records, and one
//! that lacks either is refused, as it is under a header.

use std::mem::take;

use super::TextReader;
use crate::read::{Defect, Reading, RecordFault, pairing};
use crate::sudoku::Grid;
use crate::text::quoted;

/// So many of a text's first results wait, in case a later line shows that they lack their pair.
pub(super) const MOST_UNPAIRED_HELD: usize = 100;

impl TextReader {
    pub(super) fn take_grids(&mut self, number: u64, grids: Result<&[Grid], Defect>) {
        self.start_one_line_grid();
        let grids = match grids {
            Ok(grids) => grids,
            Err(defect) => return self.add_unpaired(number, Err(defect)),
        };
        let links = pairing::on_one_line(if self.keeps_grids_apart { &[] } else { grids });
        let answers = smallvec::SmallVec::<[_; 2]>::from_iter(links);
        if answers.iter().all(|(givens, _)| givens.is_none()) {
            return grids.iter().for_each(|grid| self.add_unpaired(number, Ok(grid.clone())));
        }
        if self.may_yet_have_pairs() {
            self.finder.readings.iter_mut().for_each(refuse_unpaired);
        }
        self.has_pairs = true;
        for (givens, grid) in answers {
            let reading = Reading::new(Some(number), Ok(grid.clone()));
            self.finder.add(Reading { givens: givens.cloned(), ..reading });
        }
    }

    #[inline]
    pub(super) fn add_unpaired(&mut self, number: u64, grid: Result<Grid, Defect>) {
        self.finder.add(Reading::new(Some(number), grid.map_err(|defect| defect.at(number))));
        self.unpaired += 1;
        if self.has_pairs {
            self.finder.readings.last_mut().into_iter().for_each(refuse_unpaired);
        }
    }

    /// Whether all results so far are from lines with no pair, and are still held.
    #[inline]
    pub(super) fn may_yet_have_pairs(&self) -> bool {
        self.unpaired < MOST_UNPAIRED_HELD
            && self.unpaired == self.finder.readings.len()
            && !self.has_handed_over
    }

    pub(super) fn cut_short(&self, count: usize) -> Defect {
        Defect::GridLength { count, side: self.notation().shape.side() }
    }

    pub(super) fn end_one_line_grids(&mut self) {
        self.is_among_one_line_grids = false;
        self.fragments.clear();
    }

    /// Fragments above a one-line grid were meant as such grids too.
    pub(super) fn start_one_line_grid(&mut self) {
        self.is_among_one_line_grids = true;
        if self.fragments.is_empty() {
            return;
        }
        self.finder.close();
        let reported_to = self.finder.readings.last().and_then(|last| last.line);
        for (line, count) in take(&mut self.fragments) {
            if Some(line) > reported_to {
                self.finder.leftovers.forget_text_from(line);
                self.add_unpaired(line, Err(self.cut_short(count)));
            }
        }
    }
}

#[cold]
fn refuse_unpaired(reading: &mut Reading) {
    let (Ok(grid), Some(line)) = (&reading.grid, reading.line) else { return };
    let fault = if grid.is_full() {
        RecordFault::NoPuzzleInField(quoted("puzzle"))
    } else {
        RecordFault::NoGridInField(quoted("solution"))
    };
    reading.grid = fault.reading(line).grid;
}
