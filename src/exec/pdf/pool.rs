//! The workers, whose budgets never add up to more than the limit.
//!
//! Most have an equal share, and wait for the next job. One with more is started for a single job,
//! since a process may keep the memory that it has once used.

use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, PoisonError};

use super::child::{Child, Source};
use super::limits::Limits;
use super::messages::{Job, Reply};
use crate::exec::process::locked;
use crate::text::plain_words;
use crate::unpack::Stopped;

/// A fifth of the usual limit draws an A4 scan at 300 dots an inch.
pub(super) const MOST_SHARES: usize = 5;
/// So that a share is always less than the whole, and the last try is a new worker's.
const FEWEST_SHARES: usize = 2;

pub(super) struct Pool {
    pub limits: Limits,
    /// In mebibytes, as all budgets are.
    pub share: u32,
    /// Held while waiting for memory, so that small jobs cannot keep a large one waiting for ever.
    turn: Mutex<()>,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    idle: Vec<Child>,
    /// What no worker has, idle or busy.
    free: u32,
}

/// A busy worker's budget, which goes back to the pool however the job ends.
struct Loan<'a> {
    pool: &'a Pool,
    budget: u32,
    /// The worker, if it is to be used again.
    kept: Option<Child>,
}

impl Pool {
    pub(super) fn new(threads: Option<NonZeroUsize>) -> Pool {
        let limits = Limits::from_environment();
        let cores = std::thread::available_parallelism().ok();
        let at_once = threads.into_iter().chain(cores).min().map_or(1, NonZeroUsize::get);
        Pool {
            limits,
            share: limits.mebibytes / at_once.clamp(FEWEST_SHARES, MOST_SHARES) as u32,
            turn: Mutex::new(()),
            state: Mutex::new(State { idle: Vec::new(), free: limits.mebibytes }),
            changed: Condvar::new(),
        }
    }

    /// Waits until the budget is free. It must be within the limit.
    pub(super) fn perform(&self, job: Job, source: &Source, budget: u32) -> Result<Reply, Stopped> {
        let turn = locked(&self.turn);
        let (mut loan, idle) = self.borrow(budget, source);
        // Starting in turn also keeps one worker from inheriting another's pipe.
        let start = || Child::start(Limits { mebibytes: budget, ..self.limits }, source);
        let mut child = idle
            .map_or_else(start, Ok)
            .map_err(|error| Stopped::NotStarted(plain_words(&error)))?;
        drop(turn);
        let reply = child.perform(job, source)?;
        // A panic may have left the library in a state that would spoil other pages.
        if budget == self.share && !matches!(reply, Reply::Failed(_)) {
            loan.kept = Some(child);
        }
        Ok(reply)
    }

    /// The budget comes with an idle worker, where one will do.
    fn borrow(&self, budget: u32, source: &Source) -> (Loan<'_>, Option<Child>) {
        let mut state = locked(&self.state);
        let idle = loop {
            let best = state.idle.iter().position(|child| child.has_open(source));
            let usable = best.or_else(|| state.idle.iter().position(|it| it.can_read(source)));
            if let Some(index) = usable.filter(|_| budget == self.share) {
                break Some(state.idle.remove(index));
            } else if state.free >= budget {
                state.free -= budget;
                break None;
            } else if state.idle.is_empty() {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            } else {
                drop(state.idle.remove(0));
                state.free += self.share;
            }
        };
        (Loan { pool: self, budget, kept: None }, idle)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let mut state = locked(&self.pool.state);
        match self.kept.take() {
            Some(child) => state.idle.push(child),
            None => state.free += self.budget,
        }
        self.pool.changed.notify_all();
    }
}
