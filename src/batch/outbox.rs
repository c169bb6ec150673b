//! What one task hands back to the queue: stretches of results, and tasks between them.

use super::queue::Step;
use super::task::Task;
use crate::read::{Event, Readings, Sink};

/// After this many readings, a task hands back what it has not started.
const MOST_READINGS: usize = 2048;

/// One stretch of the run. Its sink was filled on a worker thread, so whatever a sink does uses
/// every core.
pub(crate) struct Stretch<S> {
    pub sink: S,
    pub advance: Advance,
    /// A listed path that this run would replace. It was not read.
    pub output_among_inputs: Option<String>,
}

/// How far a stretch takes the run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Advance {
    pub files: u64,
    /// Of large texts.
    pub bytes: u64,
    pub archives: u64,
    pub files_in_archives: u64,
}

pub(super) struct Outbox<'a, S> {
    new_sink: &'a dyn Fn() -> S,
    open: Option<Stretch<S>>,
    steps: Vec<Step<Task, Stretch<S>>>,
    readings: usize,
}

impl<'a, S> Outbox<'a, S> {
    pub(super) fn new(new_sink: &'a dyn Fn() -> S) -> Self {
        Outbox { new_sink, open: None, steps: Vec::new(), readings: 0 }
    }

    pub(super) fn stretch(&mut self) -> &mut Stretch<S> {
        self.open.get_or_insert_with(|| Stretch {
            sink: (self.new_sink)(),
            advance: Advance::default(),
            output_among_inputs: None,
        })
    }

    /// Leaves a task for any worker. Its results will stand at this point in the order.
    pub(super) fn defer(&mut self, task: Task) {
        self.steps.extend(self.open.take().map(Step::Done));
        self.steps.push(Step::Todo(task));
    }

    /// Whether to return to the queue, so that results leave and deferred tasks start.
    pub(super) fn should_yield(&self) -> bool {
        !self.steps.is_empty() || self.readings >= MOST_READINGS
    }

    pub(super) fn into_steps(mut self) -> Vec<Step<Task, Stretch<S>>> {
        self.steps.extend(self.open.map(Step::Done));
        self.steps
    }
}

impl<S: Sink> Sink for Outbox<'_, S> {
    fn readings(&mut self, file: &str, readings: Readings) {
        self.readings += readings.len();
        self.stretch().sink.readings(file, readings);
    }

    fn event(&mut self, name: &str, event: Event) {
        let Stretch { sink, advance, .. } = self.stretch();
        match event {
            Event::Finished(_) => advance.files += 1,
            Event::Opened(files) => {
                advance.archives += 1;
                advance.files_in_archives += files;
            }
            _ => {}
        }
        sink.event(name, event);
    }
}
