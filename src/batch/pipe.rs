//! A pipe that can tell when its writer has paused, as a program does that waits for its answer.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use crate::unpack::{Pipe, Stream, read_some};

/// A writer that is only waiting for its turn on a core is seldom silent for so long.
const PAUSE: Duration = Duration::from_millis(30);
const PIECE_BYTES: usize = 64 << 10;
const PIECES_AHEAD: usize = 4;

/// A thread does the reading, since a read cannot be given a time limit on every system.
pub(super) struct WatchedPipe {
    pieces: Receiver<io::Result<Vec<u8>>>,
    piece: Cursor<Vec<u8>>,
    next: Option<io::Result<Vec<u8>>>,
    /// So that one pause is waited out only once.
    is_paused: bool,
}

impl WatchedPipe {
    pub(super) fn new(mut stream: Stream) -> io::Result<WatchedPipe> {
        let (sender, pieces) = sync_channel(PIECES_AHEAD);
        let mut buffer = vec![0; PIECE_BYTES];
        thread::Builder::new().spawn(move || {
            loop {
                let piece =
                    read_some(&mut stream, &mut buffer).map(|count| buffer[..count].to_vec());
                let is_last = !piece.as_ref().is_ok_and(|piece| !piece.is_empty());
                if sender.send(piece).is_err() || is_last {
                    return;
                }
            }
        })?;
        Ok(WatchedPipe { pieces, piece: Cursor::default(), next: None, is_paused: false })
    }

    fn is_drained(&self) -> bool {
        self.piece.position() == self.piece.get_ref().len() as u64
    }
}

impl Read for WatchedPipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_drained() {
            let next = self.next.take().or_else(|| self.pieces.recv().ok());
            (self.piece, self.is_paused) =
                (Cursor::new(next.transpose()?.unwrap_or_default()), false);
        }
        self.piece.read(buffer)
    }
}

impl Pipe for WatchedPipe {
    fn has_paused(&mut self) -> bool {
        if self.is_drained() && self.next.is_none() && !self.is_paused {
            match self.pieces.recv_timeout(PAUSE) {
                Ok(piece) => self.next = Some(piece),
                Err(error) => self.is_paused = error == RecvTimeoutError::Timeout,
            }
        }
        self.is_paused
    }
}
