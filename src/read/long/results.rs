//! A text's readings on their way to the sink.

use std::io;
use std::mem::take;

use crate::read::{Event, Fault, PassedOver, Reading, Sink};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub readings: Vec<Reading>,
    /// The lines of the records that gave several.
    pub several_answers: Vec<u64>,
    pub passed_over: PassedOver,
}

impl Results {
    /// All but the last reading, which may yet get a note.
    pub(crate) fn take_finished(&mut self) -> Results {
        let mut finished = take(self);
        self.readings.extend(finished.readings.pop());
        finished
    }

    /// Adds the reading that an early end is owed.
    pub(crate) fn ended(mut self, error: Option<io::Error>) -> Results {
        if let Some(error) = error {
            self.readings.retain(|reading| !reading.found_nothing());
            self.readings.push(Reading::new(None, Err(Fault::from(error))));
        }
        self
    }

    /// `is_last` also says that the file is finished, and what was passed over in it.
    pub(crate) fn give(self, file: &str, is_last: bool, sink: &mut dyn Sink) {
        sink.readings(file, self.readings.into());
        for line in self.several_answers {
            sink.event(file, Event::SeveralAnswers(line));
        }
        if is_last {
            sink.event(file, Event::Finished(self.passed_over));
        }
    }
}
