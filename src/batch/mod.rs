//! Reads everything that some paths lead to, on every core, and delivers it in report order.
//!
//! `queue` orders the work, `walk` visits paths, folders and archives, `file` reads what it finds,
//! and `stream` cuts a large file into blocks. What becomes of a grid is up to a [`Collector`].

mod file;
pub(crate) mod folder;
mod own_files;
mod path_list;
mod queue;
mod span;
mod stream;
mod walk;
mod worker;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::read::{Answer, PassedOver, Table};
use crate::sudoku::Shape;
use crate::unpack::Filter;
use crate::unpack::document::Document;
use worker::{Task, Worker};

pub(crate) use own_files::OwnFiles;
pub(crate) use path_list::PathList;

pub(crate) struct Settings {
    pub shape: Shape,
    pub filter: Filter,
    pub own_files: OwnFiles,
    /// Whether HTML is read as the page it shows rather than as text.
    pub reads_html: bool,
    /// Whether a file that starts with these bytes is a report of ours.
    pub is_report: fn(&[u8]) -> bool,
    /// Whether [`Event::Opened`] is wanted, which costs a pass over each archive's names.
    pub counts_entries: bool,
    /// `None` is every core.
    pub threads: Option<NonZeroUsize>,
}

pub(crate) struct Inputs {
    pub paths: Vec<PathBuf>,
    pub list: Option<PathList>,
}

/// What there is to say of a file or folder, besides its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The file's last answer has been given.
    Finished(PassedOver),
    /// This many more bytes of a large file have been read.
    Advanced(u64),
    /// It is an archive with this many files to read.
    Opened(u64),
    HasPicture,
    /// Left out by its name or kind.
    Skipped,
    Hidden,
    EarlierReport,
    /// A folder that no file's name may reveal.
    Folder,
    /// A listed path is a file that this run would replace.
    IsOutput,
}

/// Receives one stretch of the run, in order, on a worker thread. Judging and formatting belong
/// here, so that they too use every core.
pub(crate) trait Collector: Send {
    fn answer(&mut self, file: &str, answer: Answer);

    /// Many one-line answers at once.
    fn table(&mut self, file: &str, first_line: u64, table: Table) {
        table.answers(first_line).for_each(|answer| self.answer(file, answer));
    }

    fn event(&mut self, name: &str, event: Event);

    /// What to read in place of a small text file that wraps an answer in something else.
    fn unwrap(&mut self, _file: &str, _bytes: &[u8]) -> Option<Document> {
        None
    }
}

/// Runs the batch. It stops early only if `deliver` fails.
pub(crate) fn run<C: Collector, E: Send>(
    inputs: Inputs,
    settings: &Settings,
    new_collector: impl Fn() -> C + Sync,
    deliver: impl FnMut(C) -> Result<(), E> + Send,
) -> Result<(), E> {
    let named = span::Span::of_paths(inputs.paths, file::Origin::Named);
    let listed = inputs.list.map(Task::List);
    let perform =
        |task, scratch: &mut _| Worker::new(settings, &new_collector, scratch).perform(task);
    queue::run([Task::Span(named)].into_iter().chain(listed), settings.threads, perform, deliver)
}
