//! The grammar, as the reader of a long text.

use std::io;

use super::Reader;
use crate::read::steps::{Results, Step, Stepwise, Window};

impl Stepwise for Reader {
    fn step(&mut self, window: &mut Window) -> Step {
        if self.has_stopped() || window.peek(1).is_empty() {
            return Step::End;
        }
        self.go_to_line(window.line);
        let left = self.feed_one(window.rest(), false).len();
        window.advance(window.rest().len() - left);
        window.line = self.next_line();
        self.progress()
    }

    fn take_finished(&mut self) -> Results {
        Results { readings: Reader::take_finished(self), ..Results::default() }
    }

    fn settle(&mut self) -> Results {
        let (readings, passed_over) = self.take_all();
        Results { readings, passed_over, ..Results::default() }
    }

    fn afresh(&self, _: u64) -> Box<dyn Stepwise> {
        Box::new(self.with_same_settings())
    }

    fn finish(mut self: Box<Self>, error: Option<io::Error>) -> Results {
        if let Some(error) = error {
            self.stop(error.into());
        }
        let (readings, passed_over) = Reader::finish(*self);
        Results { readings, passed_over, ..Results::default() }
    }
}
