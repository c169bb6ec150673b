//! A large text, cut into blocks for several threads.
//!
//! One [`Reader`] must see the text in order, so it is handed from block to block like a baton.
//! A block holds it only for the lines that need it: see [`Block`].

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::read::{BLOCK_BYTES, Block, Notation, Reader, Sink};
use crate::unpack::{Source, Store, read_some};

const TRIES_BEFORE_SLEEPING: usize = 200;

/// The part of a text that no block has been cut from yet.
pub(super) struct UncutText {
    shared: Arc<Shared>,
    source: Source,
    bytes_cut: u64,
    /// From the last block that was cut.
    baton: Option<Receiver<Box<Reader>>>,
}

struct Shared {
    name: String,
    /// The reader has given up, so reading on would be wasted, perhaps for ever.
    has_stopped: AtomicBool,
}

pub(super) struct BlockTask {
    shared: Arc<Shared>,
    bytes: BlockBytes,
    /// `None` in the first block.
    from_previous: Option<Receiver<Box<Reader>>>,
    /// `None` in the last block.
    to_next: Option<SyncSender<Box<Reader>>>,
}

enum BlockBytes {
    /// The block fetches its own bytes, so reading is parallel too.
    Stored {
        store: Store,
        from: u64,
        length: usize,
    },
    Read(io::Result<Vec<u8>>),
}

impl UncutText {
    pub(super) fn new(name: String, source: Source) -> UncutText {
        let shared = Arc::new(Shared { name, has_stopped: AtomicBool::new(false) });
        UncutText { shared, source, bytes_cut: 0, baton: None }
    }

    /// The next block, and the rest if there is any.
    pub(super) fn cut(mut self, buffer: &mut [u8]) -> (BlockTask, Option<UncutText>) {
        let (bytes, is_last) = match &mut self.source {
            _ if self.shared.has_stopped.load(Ordering::Relaxed) => {
                (BlockBytes::Read(Ok(Vec::new())), true)
            }
            Source::Stored(store) => {
                let from = self.bytes_cut;
                self.bytes_cut = store.size.min(from + BLOCK_BYTES as u64);
                let length = (self.bytes_cut - from) as usize;
                let is_last = self.bytes_cut == store.size;
                (BlockBytes::Stored { store: store.clone(), from, length }, is_last)
            }
            Source::Streamed(stream) => {
                let bytes = read_some(stream, buffer).map(|count| buffer[..count].to_vec());
                let is_last = !bytes.as_ref().is_ok_and(|bytes| !bytes.is_empty());
                (BlockBytes::Read(bytes), is_last)
            }
        };
        let (to_next, baton) = (!is_last).then(|| sync_channel(1)).unzip();
        let from_previous = std::mem::replace(&mut self.baton, baton);
        let block = BlockTask { shared: self.shared.clone(), bytes, from_previous, to_next };
        (block, (!is_last).then_some(self))
    }
}

impl BlockTask {
    /// Returns how many bytes it held.
    pub(super) fn read(self, notation: Notation, buffer: &mut [u8], sink: &mut impl Sink) -> usize {
        let BlockTask { shared, bytes, from_previous, to_next } = self;
        let owned;
        let bytes = match bytes {
            BlockBytes::Stored { store, from, length } => {
                store.reader.read_exact_at(&mut buffer[..length], from).map(|()| &buffer[..length])
            }
            BlockBytes::Read(Ok(bytes)) => {
                owned = bytes;
                Ok(&owned[..])
            }
            BlockBytes::Read(Err(error)) => Err(error),
        };
        let length = bytes.as_ref().map_or(0, |bytes| bytes.len());
        let block = bytes.map(|bytes| Block::split(bytes, notation));

        let reader =
            from_previous.map_or_else(|| Some(Box::new(Reader::new(notation))), take_baton);
        // The baton is only ever dropped by a panic, which ends the run.
        let Some(mut reader) = reader else { return length };
        let parts = block.map(|block| block.read(&mut reader)).unwrap_or_else(|error| {
            reader.stop(error.into());
            Vec::new()
        });
        shared.has_stopped.store(reader.has_stopped(), Ordering::Relaxed);
        let last_reader = match to_next {
            Some(next) => next.send(reader).ok().and(None),
            None => Some(reader),
        };

        for readings in parts {
            sink.readings(&shared.name, readings);
        }
        if let Some(reader) = last_reader {
            sink.finish(&shared.name, reader.finish());
        }
        length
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
