//! A large text, cut into blocks for several threads.
//!
//! One [`Reader`] must see the text in order, so it is handed from block to block like a baton.
//! A block holds it only for the lines that need it: see [`Block`].

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use rawzip::{FileReader, ReaderAt};

use super::worker::{Task, Worker};
use super::{Collector, Event};
use crate::read::{Block, Part, Reader};
use crate::sudoku::Shape;

/// Small enough to stay in a core's own cache between reading and checking.
pub(super) const BLOCK_BYTES: usize = 256 << 10;
const TRIES_BEFORE_SLEEPING: usize = 200;

/// The part of a text that no block has been cut from yet.
pub(super) struct Stream {
    shared: Arc<Shared>,
    rest: Rest,
    /// From the last block that was cut.
    baton: Option<Receiver<Box<Reader>>>,
}

struct Shared {
    name: String,
    /// The reader has given up, so reading on would be wasted, perhaps for ever.
    has_stopped: AtomicBool,
}

enum Rest {
    /// Each block fetches its own bytes, so reading is parallel too.
    File {
        file: Arc<FileReader>,
        from: u64,
        to: u64,
    },
    Pipe(Box<dyn Read + Send>),
}

pub(super) struct BlockTask {
    shared: Arc<Shared>,
    bytes: Bytes,
    /// `None` in the first block.
    from_previous: Option<Receiver<Box<Reader>>>,
    /// `None` in the last block.
    to_next: Option<SyncSender<Box<Reader>>>,
}

enum Bytes {
    InFile { file: Arc<FileReader>, from: u64, length: usize },
    Read(io::Result<Vec<u8>>),
}

impl Stream {
    pub(super) fn of_file(name: &str, file: File) -> io::Result<Stream> {
        let to = file.metadata()?.len();
        Ok(Stream::new(name, Rest::File { file: Arc::new(file.into()), from: 0, to }))
    }

    pub(super) fn of_reader(name: &str, reader: Box<dyn Read + Send>) -> Stream {
        Stream::new(name, Rest::Pipe(reader))
    }

    fn new(name: &str, rest: Rest) -> Stream {
        let shared = Shared { name: name.to_owned(), has_stopped: AtomicBool::new(false) };
        Stream { shared: Arc::new(shared), rest, baton: None }
    }
}

impl<C: Collector> Worker<'_, C> {
    pub(super) fn start_stream(&mut self, stream: Stream) {
        self.defer(Task::Stream(stream));
    }

    /// Cuts off the next block, and leaves both it and the rest to the queue.
    pub(super) fn cut_block(&mut self, mut stream: Stream) {
        let (bytes, is_last) = match &mut stream.rest {
            _ if stream.shared.has_stopped.load(Ordering::Relaxed) => {
                (Bytes::Read(Ok(Vec::new())), true)
            }
            Rest::File { file, from, to } => {
                let length = (*to - *from).min(BLOCK_BYTES as u64);
                let bytes =
                    Bytes::InFile { file: file.clone(), from: *from, length: length as usize };
                *from += length;
                (bytes, from == to)
            }
            Rest::Pipe(pipe) => {
                let bytes = self
                    .with_buffer(|_, buffer| read_some(pipe, buffer).map(|n| buffer[..n].to_vec()));
                let is_last = !bytes.as_ref().is_ok_and(|bytes| !bytes.is_empty());
                (Bytes::Read(bytes), is_last)
            }
        };
        let (to_next, baton) = (!is_last).then(|| sync_channel(1)).unzip();
        let from_previous = std::mem::replace(&mut stream.baton, baton);
        let shared = stream.shared.clone();
        self.defer(Task::Block(BlockTask { shared, bytes, from_previous, to_next }));
        if !is_last {
            self.defer(Task::Stream(stream));
        }
    }

    pub(super) fn read_block(&mut self, task: BlockTask) {
        let BlockTask { shared, bytes, from_previous, to_next } = task;
        let (name, shape) = (&shared.name, self.settings.shape);
        self.with_buffer(|worker, buffer| {
            let owned;
            let bytes = match bytes {
                Bytes::InFile { file, from, length } => {
                    file.read_exact_at(&mut buffer[..length], from).map(|()| &buffer[..length])
                }
                Bytes::Read(Ok(bytes)) => {
                    owned = bytes;
                    Ok(&owned[..])
                }
                Bytes::Read(Err(error)) => Err(error),
            };
            worker
                .event(name, Event::Advanced(bytes.as_ref().map_or(0, |bytes| bytes.len() as u64)));
            let block = bytes.map(|bytes| Block::split(bytes, shape == Shape::CLASSIC));

            let reader =
                from_previous.map_or_else(|| Some(Box::new(Reader::new(shape))), take_baton);
            // The baton is only ever dropped by a panic, which ends the run.
            let Some(mut reader) = reader else { return };
            let parts = block.map(|block| block.read(&mut reader)).unwrap_or_else(|error| {
                reader.stop(error.into());
                Vec::new()
            });
            shared.has_stopped.store(reader.has_stopped(), Ordering::Relaxed);
            let last_reader = match to_next {
                Some(next) => next.send(reader).ok().and(None),
                None => Some(reader),
            };

            for part in parts {
                match part {
                    Part::Answers(answers) => worker.give(name, answers),
                    Part::Table { first_line, table } => {
                        worker.collector().table(name, first_line, table)
                    }
                }
            }
            if let Some(reader) = last_reader {
                worker.finish_file(name, reader.finish());
            }
        });
    }
}

/// The wait is usually microseconds. Sleeping through it costs more, and invites the system to put
/// both threads on one core.
fn take_baton(baton: Receiver<Box<Reader>>) -> Option<Box<Reader>> {
    for _ in 0..TRIES_BEFORE_SLEEPING {
        match baton.try_recv() {
            Ok(reader) => return Some(reader),
            Err(_) => std::thread::yield_now(),
        }
    }
    baton.recv().ok()
}

/// One `read`, repeated only if a signal interrupts it.
pub(super) fn read_some(reader: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
