//! What one task has to work with, and how it hands work back to the queue.

use walkdir::cursor::ReadDirBuffer;

use super::file::OpenDocument;
use super::queue::Step;
use super::span::Span;
use super::stream::{BLOCK_BYTES, BlockTask, Stream};
use super::{Collector, Event, Settings};
use crate::batch::PathList;
use crate::read::{Answer, Fault, PassedOver};
use crate::unpack::inflate::Unpacker;

/// After this many answers, a task hands back what it has not started.
const MOST_ANSWERS: usize = 2048;
const PAGE_BYTES: usize = 4096;

pub(super) enum Task {
    Span(Span),
    List(PathList),
    Document(Box<OpenDocument>),
    Stream(Stream),
    Block(BlockTask),
}

/// What a thread reuses from task to task.
#[derive(Default)]
pub(super) struct Scratch {
    buffer: Vec<u8>,
    pub listing_buffers: Vec<ReadDirBuffer>,
    pub unpacker: Unpacker,
}

pub(super) struct Worker<'a, C> {
    pub settings: &'a Settings,
    pub scratch: &'a mut Scratch,
    new_collector: &'a dyn Fn() -> C,
    collector: Option<C>,
    steps: Vec<Step<Task, C>>,
    answers: usize,
    /// How many folders and archives this task is inside of.
    pub depth: usize,
}

impl<'a, C: Collector> Worker<'a, C> {
    pub(super) fn new(
        settings: &'a Settings,
        new_collector: &'a dyn Fn() -> C,
        scratch: &'a mut Scratch,
    ) -> Self {
        let steps = Vec::new();
        Worker { settings, scratch, new_collector, collector: None, steps, answers: 0, depth: 0 }
    }

    pub(super) fn perform(mut self, task: Task) -> Vec<Step<Task, C>> {
        match task {
            Task::Span(span) => self.start_span(span),
            Task::List(list) => self.read_list(list),
            Task::Document(document) => self.read_document(document),
            Task::Stream(stream) => self.cut_block(stream),
            Task::Block(block) => self.read_block(block),
        }
        self.steps.extend(self.collector.map(Step::Done));
        self.steps
    }

    /// Leaves a task for any worker. Its results will stand at this point in the order.
    pub(super) fn defer(&mut self, task: Task) {
        self.steps.extend(self.collector.take().map(Step::Done));
        self.steps.push(Step::Todo(task));
    }

    /// Whether to return to the queue, so that results leave and deferred tasks start.
    pub(super) fn should_yield(&self) -> bool {
        !self.steps.is_empty() || self.answers >= MOST_ANSWERS
    }

    pub(super) fn collector(&mut self) -> &mut C {
        self.collector.get_or_insert_with(self.new_collector)
    }

    pub(super) fn event(&mut self, name: &str, event: Event) {
        self.collector().event(name, event);
    }

    pub(super) fn give(&mut self, file: &str, answers: Vec<Answer>) {
        self.answers += answers.len();
        answers.into_iter().for_each(|answer| self.collector().answer(file, answer));
    }

    pub(super) fn finish_file(&mut self, file: &str, (answers, passed): (Vec<Answer>, PassedOver)) {
        self.give(file, answers);
        self.event(file, Event::Finished(passed));
    }

    pub(super) fn fail(&mut self, file: &str, fault: impl Into<crate::unpack::Error>) {
        let answer = Answer::new(None, Err(Fault::unpacking(fault)));
        self.finish_file(file, (vec![answer], PassedOver::default()));
    }

    /// Lends the thread's buffer. It starts on a page, where the kernel copies fastest.
    pub(super) fn with_buffer<T>(&mut self, use_it: impl FnOnce(&mut Self, &mut [u8]) -> T) -> T {
        let mut buffer = std::mem::take(&mut self.scratch.buffer);
        if buffer.is_empty() {
            buffer = vec![0; BLOCK_BYTES + PAGE_BYTES];
        }
        let start = buffer.as_ptr().addr().wrapping_neg() % PAGE_BYTES;
        let result = use_it(self, &mut buffer[start..start + BLOCK_BYTES]);
        self.scratch.buffer = buffer;
        result
    }
}
