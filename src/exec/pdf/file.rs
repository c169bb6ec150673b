//! A PDF that workers read: how often a job is tried, and when the rest of a file is given up.

use std::num::NonZeroUsize;
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};

use super::child::Source;
use super::messages::{Job, Reply};
use super::pool::{MOST_SHARES, Pool};
use crate::batch::copy_to_file;
use crate::exec::process::locked;
use crate::unpack::pdf::{Metadata, OpenPdf, Page, PdfOpener};
use crate::unpack::{Bytes, Error, MAX_STOPPED_PAGES, Stopped, spill_if_long};

/// No process is started until there is a PDF to read. `None` is every core.
pub(crate) fn pdf_workers(threads: Option<NonZeroUsize>) -> Option<Arc<dyn PdfOpener>> {
    Some(Arc::new(Workers { threads, pool: OnceLock::new() }))
}

struct Workers {
    threads: Option<NonZeroUsize>,
    pool: OnceLock<Arc<Pool>>,
}

struct File {
    pool: Arc<Pool>,
    source: Source,
    page_count: usize,
    metadata: Metadata,
    /// For each page, once it is known, whether a worker came through it.
    outcomes: Mutex<Vec<Option<Result<(), Stopped>>>>,
    settled: Condvar,
}

impl PdfOpener for Workers {
    fn open(&self, bytes: Bytes) -> Result<Box<dyn OpenPdf>, Error> {
        let pool = self.pool.get_or_init(|| Arc::new(Pool::new(self.threads))).clone();
        let source = Arc::new(spill_if_long(bytes, Some(copy_to_file))?);
        let inspect = |budget| pool.perform(Job::Inspect, &source, budget);
        match inspect(pool.share).or_else(|_| inspect(pool.limits.mebibytes))? {
            Reply::Inspected { page_count, metadata } => {
                let (outcomes, settled) = (Mutex::new(vec![None; page_count]), Condvar::new());
                Ok(Box::new(File { pool, source, page_count, metadata, outcomes, settled }))
            }
            other => Err(error_in(other)),
        }
    }
}

impl OpenPdf for File {
    fn page_count(&self) -> usize {
        self.page_count
    }

    fn metadata(&self) -> Metadata {
        self.metadata.clone()
    }

    fn page(&self, index: usize) -> Result<Page, Error> {
        let reply = self.draw(index);
        let outcome = reply.as_ref().map(drop).map_err(Stopped::clone);
        locked(&self.outcomes)[index].get_or_insert(outcome);
        self.settled.notify_all();
        // Whether a page is given up must not depend on how early it was drawn.
        self.wait_for_pages(index)?;
        match reply? {
            Reply::Drawn(page) => Ok(page),
            other => Err(error_in(other)),
        }
    }
}

impl File {
    fn draw(&self, index: usize) -> Result<Reply, Stopped> {
        // Drawing further ahead would be wasted on a file that is about to be given up.
        self.wait_for_pages(index.saturating_sub(MOST_SHARES))?;
        // A page is asked for again where a grid may run on to it.
        locked(&self.outcomes)[index].clone().transpose()?;

        let whole = self.pool.limits.mebibytes;
        let attempt = |budget, may_ask_for_memory| {
            self.pool.perform(Job::Draw { index, may_ask_for_memory }, &self.source, budget)
        };
        let among_others = match attempt(self.pool.share, true) {
            Ok(Reply::Needs { mebibytes }) if mebibytes < whole => attempt(mebibytes, false),
            reply => reply,
        };
        if let Ok(Reply::Needs { .. }) | Err(_) = among_others {
            self.wait_for_pages(index)?;
            return attempt(whole, false);
        }
        among_others
    }

    /// Waits for the first `count` pages, and fails if too many of them stopped their worker.
    /// Otherwise a small file could hold up the run for the time limit of its every page.
    fn wait_for_pages(&self, count: usize) -> Result<(), Stopped> {
        let outcomes = locked(&self.outcomes);
        let outcomes = self.settled.wait_while(outcomes, |all| all[..count].contains(&None));
        let outcomes = outcomes.unwrap_or_else(PoisonError::into_inner);
        let stopped = outcomes[..count].iter().flatten().filter(|outcome| outcome.is_err());
        if stopped.count() < MAX_STOPPED_PAGES { Ok(()) } else { Err(Stopped::AfterEarlierPages) }
    }
}

fn error_in(reply: Reply) -> Error {
    match reply {
        Reply::Failed(error) => error,
        _ => Stopped::Crashed.into(),
    }
}
