//! A long text, read so that it can be stopped between grids.

use super::TextReader;
use super::one_line_grids::MOST_UNPAIRED_HELD;
use crate::read::Reading;
use crate::read::long::{Habits, Results, Step, Stepwise, Window, checksum};
use crate::read::text::tables::WideLines;
use std::io;
use std::mem::take;

impl Stepwise for TextReader {
    fn step(&mut self, window: &mut Window) -> Step {
        if window.peek(1).is_empty() {
            return Step::End;
        }
        self.next_line = window.line;
        let left = self.feed_one(window.rest(), false).len();
        window.advance(window.rest().len() - left);
        window.line = self.next_line;
        match self.takes_fast_paths
            && self.finder.is_between_grids()
            && self.wide_lines.text.is_empty()
        {
            true => Step::Seam(Habits {
                is_waiting: self.finder.is_waiting() || self.may_yet_have_pairs(),
                is_counting_rows: self.finder.is_counting_rows(),
                lessons: 4 * self.notation().shape.side() as u64
                    + 2 * u64::from(self.has_pairs)
                    + u64::from(self.has_index),
            }),
            false => Step::Within,
        }
    }

    fn take_finished(&mut self) -> Results {
        let passed_over = take(&mut self.finder.leftovers.passed_over);
        Results { readings: TextReader::take_finished(self), passed_over, ..Results::default() }
    }

    fn take_all(&mut self) -> Results {
        self.has_handed_over |= !self.finder.readings.is_empty();
        let passed_over = take(&mut self.finder.leftovers.passed_over);
        Results { readings: take(&mut self.finder.readings), passed_over, ..Results::default() }
    }

    fn settle(&mut self) -> Results {
        self.finder.presume_more();
        self.take_all()
    }

    fn readings(&mut self) -> &mut Vec<Reading> {
        &mut self.finder.readings
    }

    fn state_at_rest(&self) -> Option<u64> {
        let is_at_a_line =
            self.unfinished_line.is_empty() && !self.is_skipping && !self.is_after_return;
        let holds_lines = !self.wide_lines.text.is_empty()
            || !self.fragments.is_empty()
            || self.may_yet_have_pairs();
        let of_finder = self.finder.state_at_rest().filter(|_| is_at_a_line && !holds_lines)?;
        let data = self.wide_lines.are_data.then_some(self.wide_lines.delimiter);
        let note = &self.finder.readings.last()?.note;
        Some(checksum((
            of_finder,
            self.notation().shape,
            self.has_index,
            self.has_pairs,
            self.is_among_one_line_grids,
            data,
            note,
        )))
    }

    fn afresh(&self) -> Box<dyn Stepwise> {
        let WideLines { delimiter, are_data, .. } = self.wide_lines;
        Box::new(TextReader {
            finder: self.finder.afresh(),
            wide_lines: WideLines { delimiter, are_data, ..WideLines::default() },
            has_index: self.has_index,
            has_pairs: self.has_pairs,
            unpaired: MOST_UNPAIRED_HELD,
            ..TextReader::new(self.notation())
        })
    }

    /// What was read before an error stands, and the fault follows it.
    fn finish(mut self: Box<Self>, error: Option<io::Error>) -> Results {
        if let Some(error) = error {
            self.unfinished_line.clear();
            self.end_wide_lines();
            self.finder.break_off();
            self.finder.readings.push(Reading::new(None, Err(error.into())));
        }
        let (readings, passed_over) = TextReader::finish(*self);
        Results { readings, passed_over, ..Results::default() }
    }
}
