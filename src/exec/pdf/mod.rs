//! Opens and draws PDFs in child processes, called workers.
//!
//! The PDF library takes memory, stack and time without limit, and none of those can be taken back
//! from a thread. A worker is this same program, held to a budget. If it dies, the page is tried
//! once more by a new worker that has all the memory to itself, and only that try can refuse it.
//! So no result depends on what else was being read.
//!
//! `file` makes those tries, `pool` shares the memory out, and `child` talks to one worker in
//! `messages`. `worker` is what runs at the other end.

mod child;
mod file;
mod limits;
mod messages;
mod pool;
mod worker;

pub(crate) use file::pdf_workers;
pub(crate) use worker::become_pdf_worker_if_asked;
