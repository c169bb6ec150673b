//! Tasks run on every core, and their results leave in one fixed order.
//!
//! The queue is a list in report order. Running a task replaces it, in place, with results and
//! further tasks. Workers always take the earliest task, and never one far from the front, which
//! bounds memory. Whoever finds a result at the front delivers it, so no thread only waits.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// How far from the front a task may be, for each worker.
const WINDOW_PER_WORKER: usize = 8;

pub(super) enum Step<T, R> {
    Todo(T),
    Done(R),
}

enum Slot<T, R> {
    Waiting(T),
    Running { worker: usize },
    Ready(R),
}

struct State<T, R, D, E> {
    slots: VecDeque<Slot<T, R>>,
    /// Taken out by the worker that is delivering.
    deliver: Option<D>,
    error: Option<E>,
    has_stopped: bool,
    sleepers: usize,
}

struct Queue<T, R, D, E> {
    state: Mutex<State<T, R, D, E>>,
    changed: Condvar,
}

/// Runs `tasks` and all that they lead to. Each worker has an `S` of its own to reuse.
///
/// A task may wait for an earlier one that was listed with it or before it: that one has always
/// been started.
pub(super) fn run<T: Send, R: Send, E: Send, S: Default>(
    tasks: impl IntoIterator<Item = T>,
    threads: Option<NonZeroUsize>,
    perform: impl Fn(T, &mut S) -> Vec<Step<T, R>> + Sync,
    deliver: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let slots = tasks.into_iter().map(Slot::Waiting).collect();
    let state =
        State { slots, deliver: Some(deliver), error: None, has_stopped: false, sleepers: 0 };
    let queue = Queue { state: Mutex::new(state), changed: Condvar::new() };

    // One small file is done sooner than a thread starts.
    let is_shareable =
        |slots: &VecDeque<Slot<T, R>>| slots.iter().filter(|s| s.is_waiting()).count() > 1;
    queue.work(0, WINDOW_PER_WORKER, &perform, is_shareable);
    if !queue.lock().is_over() {
        let threads = threads.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZeroUsize::get);
        let work = |worker| queue.work(worker, threads * WINDOW_PER_WORKER, &perform, |_| false);
        // Where the system refuses threads, the work is only slower.
        let helpers = || rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build().ok();
        match (threads > 1).then(helpers).flatten() {
            Some(helpers) => helpers.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, helper| work(helper.index() + 1));
                work(0);
            }),
            None => work(0),
        }
    }
    let error = queue.lock().error.take();
    error.map_or(Ok(()), Err)
}

impl<T, R> Slot<T, R> {
    fn is_waiting(&self) -> bool {
        matches!(self, Slot::Waiting(_))
    }
}

impl<T, R, D, E> State<T, R, D, E> {
    fn is_over(&self) -> bool {
        self.has_stopped || self.slots.is_empty()
    }

    fn take_delivery(&mut self) -> Option<(D, R)> {
        let is_due = self.deliver.is_some() && matches!(self.slots.front(), Some(Slot::Ready(_)));
        match is_due.then(|| self.slots.pop_front()).flatten()? {
            Slot::Ready(result) => Some((self.deliver.take()?, result)),
            _ => None,
        }
    }

    fn take_task(&mut self, worker: usize, window: usize) -> Option<T> {
        let slot = self.slots.iter_mut().take(window).find(|slot| slot.is_waiting())?;
        match std::mem::replace(slot, Slot::Running { worker }) {
            Slot::Waiting(task) => Some(task),
            _ => None,
        }
    }

    fn replace_task(&mut self, done_by: usize, steps: Vec<Step<T, R>>) {
        let is_mine =
            |slot: &Slot<T, R>| matches!(slot, Slot::Running { worker } if *worker == done_by);
        let Some(position) = self.slots.iter().position(is_mine) else { return };
        self.slots.remove(position);
        for (step, position) in steps.into_iter().zip(position..) {
            match step {
                Step::Todo(task) => self.slots.insert(position, Slot::Waiting(task)),
                Step::Done(result) => self.slots.insert(position, Slot::Ready(result)),
            }
        }
    }
}

impl<T, R, D, E> Queue<T, R, D, E> {
    fn lock(&self) -> MutexGuard<'_, State<T, R, D, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work<S: Default>(
        &self,
        worker: usize,
        window: usize,
        perform: impl Fn(T, &mut S) -> Vec<Step<T, R>>,
        should_return: impl Fn(&VecDeque<Slot<T, R>>) -> bool,
    ) where
        D: FnMut(R) -> Result<(), E>,
    {
        let _stop_others_on_panic = StopOnPanic(self);
        let mut scratch = S::default();
        let mut state = self.lock();
        while !state.is_over() && !should_return(&state.slots) {
            if let Some((mut deliver, result)) = state.take_delivery() {
                drop(state);
                let error = deliver(result).err();
                state = self.lock();
                state.deliver = Some(deliver);
                state.has_stopped |= error.is_some();
                state.error = error;
            } else if let Some(task) = state.take_task(worker, window) {
                drop(state);
                let steps = perform(task, &mut scratch);
                state = self.lock();
                state.replace_task(worker, steps);
            } else {
                state.sleepers += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.sleepers -= 1;
                continue;
            }
            if state.sleepers > 0 {
                self.changed.notify_all();
            }
        }
    }
}

/// Without this, the other workers would wait for ever for the task that panicked.
struct StopOnPanic<'a, T, R, D, E>(&'a Queue<T, R, D, E>);

impl<T, R, D, E> Drop for StopOnPanic<'_, T, R, D, E> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().has_stopped = true;
            self.0.changed.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    /// Splits a range at a point that depends on it, down to single numbers.
    fn split(range: Range<u32>) -> Vec<Step<Range<u32>, u32>> {
        if range.len() == 1 {
            return vec![Step::Done(range.start)];
        }
        let middle = fastrand::Rng::with_seed(range.start.into()).u32(range.start + 1..range.end);
        vec![Step::Todo(range.start..middle), Step::Todo(middle..range.end)]
    }

    #[test]
    fn results_keep_their_order_and_workers_stay_near_the_front() {
        for threads in [1, 2, 7] {
            let (made, mut delivered) = (AtomicU32::new(0), 0);
            let perform = |range: Range<u32>, (): &mut ()| {
                made.fetch_add((range.len() == 1).into(), Ordering::Relaxed);
                split(range)
            };
            let result = run(Some(0..5_000), NonZeroUsize::new(threads), perform, |number| {
                assert_eq!(number, delivered);
                assert!(made.load(Ordering::Relaxed) - delivered < 1_000);
                delivered += 1;
                if number == 4_000 { Err("closed") } else { Ok(()) }
            });
            assert_eq!((result, delivered), (Err("closed"), 4_001));
        }
    }

    #[test]
    #[should_panic(expected = "a bug")]
    fn a_panic_ends_the_run_instead_of_hanging_it() {
        let perform =
            |range, (): &mut ()| if range == (70..71) { panic!("a bug") } else { split(range) };
        let _ = run(Some(0..5_000), NonZeroUsize::new(3), perform, |_| Ok::<(), ()>(()));
    }
}
