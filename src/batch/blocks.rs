//! A large text, cut into blocks for several threads.
//!
//! One reader must see the text in order, so it is handed from block to block like a baton. A block
//! of a file is fetched and searched before its turn, and any block is checked after it.

use std::ops::Range;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::read::{Block, Hint, LongText, Sink};
use crate::unpack::Store;

const TRIES_BEFORE_SLEEPING: usize = 200;

type Baton = Box<LongText>;

/// The part of a text that no block has been cut from yet.
pub(super) struct UncutText {
    shared: Arc<Shared>,
    bytes_cut: u64,
    /// From the last block that was cut.
    baton: Receiver<Baton>,
}

struct Shared {
    name: String,
    /// `None` for a stream, whose blocks get their bytes in their turn.
    store: Option<Store>,
    /// `None` once the text has ended.
    hint: Mutex<Option<Hint>>,
}

pub(super) struct BlockTask {
    shared: Arc<Shared>,
    /// Of a stored text.
    part: Range<u64>,
    from_previous: Receiver<Baton>,
    to_next: SyncSender<Baton>,
}

impl Shared {
    fn hint(&self) -> MutexGuard<'_, Option<Hint>> {
        self.hint.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl UncutText {
    pub(super) fn new(name: String, text: Baton) -> UncutText {
        let (store, hint) = (text.store().cloned(), Mutex::new(Some(Hint::default())));
        let (first, baton) = sync_channel(1);
        drop(first.send(text));
        UncutText { shared: Arc::new(Shared { name, store, hint }), bytes_cut: 0, baton }
    }

    /// The next block, and the rest if there may be any.
    pub(super) fn cut(self) -> (BlockTask, Option<UncutText>) {
        let UncutText { shared, bytes_cut, baton: from_previous } = self;
        let length = shared.hint().as_ref().map(Hint::block_bytes);
        let size = shared.store.as_ref().map_or(u64::MAX, |store| store.size);
        let end = size.min(bytes_cut + length.unwrap_or(0) as u64);
        let (to_next, baton) = sync_channel(1);
        let rest = UncutText { shared: shared.clone(), bytes_cut: end, baton };
        let block = BlockTask { shared, part: bytes_cut..end, from_previous, to_next };
        (block, (length.is_some() && end < size).then_some(rest))
    }
}

impl BlockTask {
    /// Returns how many bytes it held.
    pub(super) fn read(self, block: &mut Block, sink: &mut impl Sink) -> u64 {
        let BlockTask { shared, part, from_previous, to_next } = self;
        let Some(hint) = shared.hint().clone() else { return 0 };
        if let Some(store) = &shared.store {
            block.fetch(store, part.clone(), &hint);
        }

        let Some(mut text) = take_baton(from_previous) else { return 0 };
        let length = match &shared.store {
            None => text.next_block(block) as u64,
            Some(_) => part.end - part.start,
        };
        let (results, text) = text.read(block);
        *shared.hint() = text.as_ref().map(|text| text.hint().clone());
        // With no baton to come, later blocks end at once.
        match text {
            Some(text) => drop(to_next.send(text)),
            None => drop(to_next),
        }

        results.give(&shared.name, block, sink);
        length
    }
}

/// The wait is usually microseconds. Sleeping through it costs more, and invites the system to put
/// both threads on one core.
fn take_baton(baton: Receiver<Baton>) -> Option<Baton> {
    for _ in 0..TRIES_BEFORE_SLEEPING {
        match baton.try_recv() {
            Ok(text) => return Some(text),
            Err(_) => std::thread::yield_now(),
        }
    }
    baton.recv().ok()
}
