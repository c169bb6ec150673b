//! Visiting named paths, folders and archives, a span of entries at a time.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::cursor::{Dir, ReadDirBuffer};

use super::blocks::UncutText;
use super::folder::{self, FileKind, Folder};
use super::outbox::{Outbox, Stretch};
use super::pipe::WatchedPipe;
use super::read_ahead::{Ahead, ReadAhead};
use super::small_files::ByteStrings;
use super::span::{Parent, SPAN_WEIGHT, Span};
use super::task::Task;
use super::{OwnFiles, PathList, head, queue, spill, stored_file};
use crate::read::{
    BLOCK_BYTES, Block, Entry, Event, Inside, Opener, Pages, Pending, Piecewise, Sink,
};
use crate::text::name_as_text;
use crate::unpack::{Bytes, HEAD_BYTES, Stream, Unpacker};

const PAGE_BYTES: usize = 4096;

#[derive(Default)]
pub(crate) struct Paths {
    pub named: Vec<PathBuf>,
    pub list: Option<PathList>,
    /// Whether a named `-` is standard input rather than a file.
    pub dash_is_stdin: bool,
}

#[derive(Default)]
pub(crate) struct Batch {
    pub opener: Opener,
    pub own_files: OwnFiles,
    /// `None` is every core.
    pub threads: Option<NonZeroUsize>,
    /// Whether a pause in a pipe brings out the results so far, with no wait for a note.
    pub answers_at_pauses: bool,
}

impl Batch {
    /// Fills one sink after another and hands them to `deliver`. It stops early only if that fails.
    ///
    /// It takes `self` so as to let go of the run's outputs: Windows may refuse to replace a file
    /// that is open.
    pub(crate) fn run<S: Sink + Send, E: Send>(
        mut self,
        paths: Paths,
        new_sink: impl Fn() -> S + Sync,
        deliver: impl FnMut(Stretch<S>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        self.opener.spill = Some(spill::spill);
        let Paths { named, list, dash_is_stdin } = paths;
        let tasks = [Some(Task::Span(Span::whole(Parent::Arguments(named)))), list.map(Task::List)];
        let perform = |task, scratch: &mut Scratch| {
            let outbox = Outbox::new(&new_sink);
            let mut worker = Worker { batch: &self, dash_is_stdin, scratch, outbox, depth: 0 };
            worker.perform(task);
            worker.outbox.into_steps()
        };
        queue::run(tasks.into_iter().flatten(), self.threads, perform, deliver)
    }
}

/// What a thread reuses from task to task.
#[derive(Default)]
struct Scratch {
    buffer: Vec<u8>,
    listing_buffers: Vec<ReadDirBuffer>,
    unpacker: Unpacker,
    block: Block,
    read_ahead: ReadAhead,
    name: String,
}

impl Scratch {
    /// It starts on a page, where the kernel copies fastest.
    fn buffer(&mut self) -> &mut [u8] {
        if self.buffer.is_empty() {
            self.buffer = vec![0; BLOCK_BYTES + PAGE_BYTES];
        }
        let start = self.buffer.as_ptr().addr().wrapping_neg() % PAGE_BYTES;
        &mut self.buffer[start..start + BLOCK_BYTES]
    }
}

struct Worker<'a, S> {
    batch: &'a Batch,
    dash_is_stdin: bool,
    scratch: &'a mut Scratch,
    outbox: Outbox<'a, S>,
    /// How many folders and archives this task is inside of.
    depth: usize,
}

impl<S: Sink> Worker<'_, S> {
    fn perform(&mut self, task: Task) {
        match task {
            Task::Span(span) => self.start_span(span),
            Task::List(list) => self.read_list(list),
            Task::Pieces(pieces) => self.read_pieces(pieces),
            Task::Pages(pages, index) => self.share_pages(pages, index),
            Task::Page(pages, index) => pages.read(index, &mut self.outbox),
            Task::Text(text) => {
                let (block, rest) = text.cut();
                self.outbox.defer(Task::Block(block));
                if let Some(rest) = rest {
                    self.outbox.defer(Task::Text(rest));
                }
            }
            Task::Block(block) => {
                let length = block.read(&mut self.scratch.block, &mut self.outbox);
                self.outbox.stretch().advance.bytes += length;
            }
        }
    }

    fn start_span(&mut self, span: Span) {
        let (Range { start, end }, middle) = (span.range.clone(), span.end_of_share());
        if middle < end {
            self.outbox.defer(Task::Span(span.part(start..middle)));
            self.outbox.defer(Task::Span(span.part(middle..end)));
        } else {
            span.prefetch();
            self.visit(&span, None);
        }
    }

    /// Visits a newly opened parent here if it is small, and otherwise leaves it to be shared.
    fn enter(&mut self, span: Span, visit: impl FnOnce(&mut Self, &Span)) {
        if !span.is_inline(self.depth) {
            return self.outbox.defer(Task::Span(span));
        }
        self.depth += 1;
        visit(self, &span);
        self.depth -= 1;
    }

    fn visit(&mut self, span: &Span, open_dir: Option<&Dir>) {
        let reopened = match (&*span.parent, open_dir) {
            (Parent::Folder(folder, _), None) => Dir::open(&folder.path).ok(),
            _ => None,
        };
        let dir = open_dir.or(reopened.as_ref());
        let (filter, own_files) = (&self.batch.opener.filter, &self.batch.own_files);
        let mut next = span.range.start;
        while next < span.range.end {
            let rest = span.part(next..span.range.end);
            let (ahead, contents) =
                self.scratch.read_ahead.read(&rest, dir, self.depth, filter, own_files);
            let end = if ahead.is_empty() { span.range.end } else { next + ahead.len() };
            if self.visit_range(span, next..end, dir, ahead, &contents).is_break() {
                break;
            }
            next = end;
        }
    }

    /// `ahead` is what is already known of the first entries in `range`. It breaks off once it has
    /// deferred the rest of the span.
    fn visit_range(
        &mut self,
        span: &Span,
        range: Range<usize>,
        dir: Option<&Dir>,
        ahead: Vec<Ahead>,
        contents: &ByteStrings,
    ) -> ControlFlow<()> {
        let Range { start, end } = span.range;
        let mut ahead = ahead.into_iter();
        for index in range {
            match ahead.next() {
                Some(Ahead::File(number)) => match contents.get(number) {
                    Some(bytes) => self.read_bytes(&span.parent, index, bytes),
                    None => self.visit_one(&span.parent, dir, index),
                },
                Some(Ahead::Folder(inner, ahead)) => {
                    if inner.range.is_empty() {
                        let entry = span.parent.entry(index, &mut self.scratch.name);
                        self.outbox.event(entry.name, Event::Folder);
                    }
                    self.enter(inner, |worker, inner| {
                        _ = worker.visit_range(inner, inner.range.clone(), None, ahead, contents);
                    });
                }
                _ => self.visit_one(&span.parent, dir, index),
            }
            if self.outbox.should_yield() {
                // The rest is likely as heavy as what was just done: cut it to that size.
                let done = index + 1 - start;
                for from in (index + 1..end).step_by(done) {
                    self.outbox.defer(Task::Span(span.part(from..end.min(from + done))));
                }
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn visit_one(&mut self, parent: &Parent, dir: Option<&Dir>, index: usize) {
        match parent {
            Parent::Arguments(paths) => self.visit_argument(&paths[index]),
            Parent::Listed(paths) => self.visit_listed(&paths[index]),
            Parent::Folder(folder, inside) => self.visit_entry(folder, inside, dir, index),
            Parent::Archive(members) => {
                let (opener, unpacker) = (&self.batch.opener, &mut self.scratch.unpacker);
                let rest = opener.open_member(members, index, unpacker, &mut self.outbox);
                self.take_on(rest);
            }
        }
    }

    fn read_list(&mut self, mut list: PathList) {
        let mut paths = Vec::new();
        let mut next_paths = std::iter::from_fn(|| list.next_path().transpose()).take(SPAN_WEIGHT);
        let result = next_paths.try_for_each(|path| path.map(|path| paths.push(path)));
        let may_have_more = paths.len() == SPAN_WEIGHT;
        self.outbox.defer(Task::Span(Span::whole(Parent::Listed(paths))));
        match result {
            Ok(()) if may_have_more => self.outbox.defer(Task::List(list)),
            Ok(()) => {}
            Err(error) => self.outbox.fail("--files-from", error.into()),
        }
    }

    fn visit_argument(&mut self, path: &Path) {
        match self.dash_is_stdin && path == Path::new("-") {
            true => self.read_stream(Entry::named("-"), Box::new(io::stdin())),
            false => self.visit_path(path),
        }
    }

    fn visit_listed(&mut self, path: &Path) {
        if self.batch.own_files.will_replace(path) {
            self.outbox.stretch().output_among_inputs = Some(name_as_text(path.as_os_str()).into());
        } else {
            self.visit_path(path);
        }
    }

    fn visit_path(&mut self, path: &Path) {
        let name = name_as_text(path.as_os_str());
        let entry = Entry::named(&name);
        let result = path.metadata().and_then(|metadata| {
            if metadata.is_dir() {
                self.open_folder(entry, Dir::open(path)?, path.to_owned())
            } else if metadata.is_file() {
                self.read_file(entry, head::open(None, path)?)
            } else {
                File::open(path).map(|pipe| self.read_stream(entry, Box::new(pipe)))
            }
        });
        result.unwrap_or_else(|error| self.outbox.fail(&name, error.into()));
    }

    /// `dir` is the open folder, unless it could not be opened again.
    fn visit_entry(&mut self, folder: &Folder, inside: &Inside, dir: Option<&Dir>, index: usize) {
        let (filter, own_files) = (&self.batch.opener.filter, &self.batch.own_files);
        let (system_name, own_name) = folder.name(index);
        let name = inside.full_name(&own_name);
        let entry = inside.entry(&name);
        let path = || folder.path_of(system_name);
        if own_files.has_added(system_name, path) {
            return;
        }
        let kind = match folder.kind(index) {
            _ if filter.passes_over(&own_name) => return self.outbox.event(&name, Event::Hidden),
            FileKind::Link if filter.follows_links => folder::follow(&path()),
            kind => Ok(kind),
        };
        let result = kind.and_then(|kind| match kind {
            FileKind::Folder => {
                let inner = dir.map_or_else(|| Dir::open(path()), |dir| dir.open_dir(system_name));
                self.open_folder(entry, inner?, path())
            }
            FileKind::File if filter.chooses(entry.below_argument()) => {
                let file = match dir {
                    Some(_) => head::open(dir, system_name.as_ref()),
                    None => head::open(None, &path()),
                };
                self.read_file(entry, file?)
            }
            FileKind::File if own_files.is_redirect_path(&path()) => Ok(()),
            _ => {
                self.outbox.event(&name, Event::Skipped);
                Ok(())
            }
        });
        result.unwrap_or_else(|error| self.outbox.fail(&name, error.into()));
    }

    fn open_folder(&mut self, entry: Entry, dir: Dir, path: PathBuf) -> io::Result<()> {
        let mut reader = dir.read_dir(self.scratch.listing_buffers.pop().unwrap_or_default())?;
        let folder = Folder::list(path, &mut reader)?;
        self.scratch.listing_buffers.extend(reader.take_buffer());
        if folder.len() == 0 {
            self.outbox.event(entry.name, Event::Folder);
        }
        let span = Span::whole(Parent::Folder(folder, entry.inside()));
        self.enter(span, |worker, span| worker.visit(span, Some(reader.dir())));
        Ok(())
    }

    fn read_file(&mut self, entry: Entry, mut file: File) -> io::Result<()> {
        self.scratch.read_ahead.small_files.count_plain_read();
        let head = head::read(&mut file, self.scratch.buffer())?;
        let own_files = &self.batch.own_files;
        if own_files.may_be_redirect(head) && own_files.is_redirect(&file) {
            return Ok(());
        }
        let bytes = if head.len() < HEAD_BYTES {
            Bytes::short(head)
        } else {
            Bytes::stored(head, stored_file::store(file)?)
        };
        let rest = self.batch.opener.open(entry, Ok(bytes), &mut self.outbox);
        self.take_on(rest);
        Ok(())
    }

    fn read_bytes(&mut self, parent: &Parent, index: usize, bytes: &[u8]) {
        let entry = parent.entry(index, &mut self.scratch.name);
        let rest = self.batch.opener.open(entry, Ok(Bytes::short(bytes)), &mut self.outbox);
        self.take_on(rest);
    }

    fn read_stream(&mut self, entry: Entry, stream: Stream) {
        let bytes = match self.batch.answers_at_pauses {
            true => WatchedPipe::new(stream)
                .map_err(Into::into)
                .and_then(|it| Bytes::piped(Box::new(it))),
            false => Bytes::streamed(stream),
        };
        let rest = self.batch.opener.open(entry, bytes, &mut self.outbox);
        self.take_on(rest);
    }

    #[inline]
    fn take_on(&mut self, rest: Option<Pending>) {
        match rest {
            None => {}
            Some(Pending::Members(members)) => {
                let span = Span::whole(Parent::Archive(members));
                self.enter(span, |worker, span| worker.visit(span, None));
            }
            Some(Pending::Pieces(pieces)) => self.read_pieces(pieces),
            Some(Pending::Pages(pages)) => self.share_pages(pages, 0),
            Some(Pending::Text { name, text }) => {
                self.outbox.defer(Task::Text(UncutText::new(name, text)));
            }
        }
    }

    fn share_pages(&mut self, pages: Arc<dyn Pages>, first: usize) {
        self.outbox.defer(Task::Page(pages.clone(), first));
        if first + 1 < pages.count() {
            self.outbox.defer(Task::Pages(pages, first + 1));
        }
    }

    fn read_pieces(&mut self, mut pieces: Box<dyn Piecewise>) {
        while let Some(rest) = pieces.advance(&mut self.outbox) {
            if self.outbox.should_yield() {
                return self.outbox.defer(Task::Pieces(rest));
            }
            pieces = rest;
        }
    }
}
