//! Readings go to the judge, and their outcomes into a report.

use crate::judge::Judge;
use crate::read::{Event, Readings, Sink};
use crate::report::{Chunk, Plan};

pub(crate) struct Reporting<'a> {
    judge: &'a Judge,
    plan: &'a Plan,
    pub chunk: Chunk<'a>,
}

impl<'a> Reporting<'a> {
    pub(crate) fn new(judge: &'a Judge, plan: &'a Plan) -> Reporting<'a> {
        Reporting { judge, plan, chunk: plan.new_chunk() }
    }
}

impl Sink for Reporting<'_> {
    fn readings(&mut self, file: &str, readings: Readings) {
        self.judge.judge_all(readings, self.plan.wanted, |outcomes| self.chunk.add(file, outcomes));
    }

    fn event(&mut self, name: &str, event: Event) {
        self.chunk.add_event(name, &event);
    }
}
