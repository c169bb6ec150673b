//! Reading a block before its turn, so that any text uses every core.
//!
//! A fresh reader starts wherever a grid or a record seems to. After a few, it notes a place where
//! it is at rest, and reads on. If the text's own reader comes to rest at that very place, in the
//! same state, both would read the same from there, and the one that is ahead takes over. If not,
//! only time is lost.

use std::mem::take;

use super::{Results, Step, Stepwise, Window};

/// The first may be only the end of a grid.
const READINGS_TO_SETTLE: usize = 2;
/// A reader that starts inside a record soon learns something false, and is given up.
const MOST_STARTS: usize = 16;
const LEAST_MARGIN_BYTES: u64 = 1 << 10;

pub(crate) struct Ahead {
    reader: Box<dyn Stepwise>,
    /// Where it was first at rest, in what state, and its own number for that line.
    pub from: u64,
    state: u64,
    first_line: u64,
    /// Where it is now, at rest again.
    to: u64,
    last_line: u64,
}

impl Ahead {
    /// The window has a part of the text. `model` is a reader at a seam, with these `lessons`.
    pub(super) fn read(model: &dyn Stepwise, lessons: u64, window: &mut Window) -> Option<Ahead> {
        for _ in 0..MOST_STARTS {
            window.advance(model.likely_start(window.rest())?);
            let ahead = Ahead::read_from_here(model.afresh(), lessons, window);
            if ahead.is_some() || window.has_run_out() {
                return ahead;
            }
        }
        None
    }

    fn read_from_here(
        mut reader: Box<dyn Stepwise>,
        lessons: u64,
        window: &mut Window,
    ) -> Option<Ahead> {
        let end = window.position() + window.rest().len() as u64;
        let step = |reader: &mut dyn Stepwise, window: &mut Window| {
            let step = reader.step(window);
            let has_learned = matches!(step, Step::Seam(habits) if habits.lessons != lessons);
            (!has_learned && !window.has_run_out()).then_some(())
        };
        let state = loop {
            step(&mut *reader, window)?;
            let readings = reader.readings();
            if readings.len() >= READINGS_TO_SETTLE
                && readings[readings.len() - 1].grid.is_ok()
                && let Some(state) = reader.state_at_rest()
            {
                break state;
            }
        };
        reader.take_finished();
        let (from, first_line) = (window.position(), window.line);
        let (mut margin, mut last_reading) = (LEAST_MARGIN_BYTES, (1, from));
        loop {
            step(&mut *reader, window)?;
            let (count, to) = (reader.readings().len(), window.position());
            if count > last_reading.0 {
                (margin, last_reading) = (margin.max(2 * (to - last_reading.1)), (count, to));
            }
            if end - to < margin && reader.state_at_rest().is_some() {
                return Some(Ahead { reader, from, state, first_line, to, last_line: window.line });
            }
        }
    }

    /// Takes the place of the reader, which is at `from`, if they are in the same state. Returns what
    /// the one had read, and then what the other had.
    pub(super) fn take_over(
        mut self,
        reader: &mut Box<dyn Stepwise>,
        window: &mut Window,
    ) -> Option<[Results; 2]> {
        if reader.state_at_rest() != Some(self.state) {
            return None;
        }
        let (mut shared, lines) = (reader.readings().pop()?, window.line - self.first_line);
        let readings = self.reader.readings();
        readings.iter_mut().for_each(|reading| reading.move_down(lines));
        // Both have the last grid before `from`, whose note may go on after it.
        shared.note = take(&mut readings[0].note);
        readings[0] = shared;
        let mut later = self.reader.take_finished();
        later.several_answers.iter_mut().for_each(|line| *line += lines);
        later.passed_over.move_down(lines);
        window.jump(self.to, self.last_line + lines);
        Some([std::mem::replace(reader, self.reader).take_all(), later])
    }
}
