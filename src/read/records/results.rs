//! A file's readings on their way to the sink.

use std::mem::take;

use super::window::Window;
use crate::read::{Cause, Event, Fault, Notation, PassedOver, Reading, Sink};

/// How much of a file one call of `advance` reads, unless a record is longer.
pub(super) const PIECE_BYTES: u64 = 64 << 10;

#[derive(Default)]
pub(super) struct Results {
    name: String,
    pub readings: Vec<Reading>,
    /// The lines of the records that gave several.
    pub several_answers: Vec<u64>,
    passed_over: PassedOver,
}

impl Results {
    pub(super) fn new(name: &str) -> Results {
        Results { name: name.to_owned(), ..Results::default() }
    }

    pub(super) fn pass_over(&mut self, more: PassedOver) {
        if self.passed_over.lines == 0 {
            self.passed_over.first_line = more.first_line;
        }
        self.passed_over.lines += more.lines;
    }

    /// Hands over all but the last reading, which may yet get a note.
    pub(super) fn hand_over(&mut self, sink: &mut dyn Sink) {
        let mut finished = take(&mut self.readings);
        self.readings.extend(finished.pop());
        sink.readings(&self.name, finished.into());
        self.hand_over_events(sink);
    }

    pub(super) fn finish(mut self, window: Window, notation: Notation, sink: &mut dyn Sink) {
        let unread = window.error.map(|error| Reading::new(None, Err(Fault::from(error))));
        self.readings.extend(unread);
        if self.readings.is_empty() {
            let fault = Cause::NoGrid { side: notation.shape.side() }.fault();
            self.readings.push(Reading::new(None, Err(fault)));
        }
        self.hand_over_events(sink);
        sink.finish(&self.name, (self.readings, self.passed_over));
    }

    fn hand_over_events(&mut self, sink: &mut dyn Sink) {
        for line in self.several_answers.drain(..) {
            sink.event(&self.name, Event::SeveralAnswers(line));
        }
    }
}
