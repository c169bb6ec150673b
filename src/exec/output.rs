//! What a command prints, gathered without ever waiting on its pipes for long.

use std::cell::Cell;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::unpack::{decode, read_some};

const MOST_BYTES: usize = 1 << 20;

pub(super) type Pipe = Box<dyn Read + Send>;
/// Some bytes of standard output, at 0, or of standard error.
type Piece = (usize, Vec<u8>);
/// A thread that reads each pipe that it is sent to its end.
type Listener = Sender<(Pipe, SyncSender<Piece>)>;

thread_local! {
    /// Two new threads for each test would add a tenth to the time of a small program.
    static IDLE: Cell<Option<[Listener; 2]>> = const { Cell::new(None) };
}

fn new_listener(stream: usize) -> io::Result<Listener> {
    let (listener, pipes): (Listener, _) = mpsc::channel();
    let listen = move || {
        let mut buffer = [0; 8 << 10];
        for (mut pipe, pieces) in pipes {
            while let Ok(count @ 1..) = read_some(&mut pipe, &mut buffer)
                && pieces.send((stream, buffer[..count].to_vec())).is_ok()
            {}
        }
    };
    thread::Builder::new().spawn(listen).map(|_| listener)
}

pub(super) struct Output {
    /// Until both pipes are closed. One that never is keeps its thread.
    listeners: Option<[Listener; 2]>,
    pieces: Receiver<Piece>,
    /// Of a flood, only the end.
    streams: [Vec<u8>; 2],
    length: usize,
}

impl Output {
    pub(super) fn of(pipes: [Option<Pipe>; 2]) -> io::Result<Output> {
        let listeners = match IDLE.take() {
            Some(idle) => idle,
            None => [new_listener(0)?, new_listener(1)?],
        };
        let (sender, pieces) = mpsc::sync_channel(16);
        for (listener, pipe) in listeners.iter().zip(pipes.into_iter().flatten()) {
            listener.send((pipe, sender.clone())).map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
        Ok(Output { listeners: Some(listeners), pieces, streams: Default::default(), length: 0 })
    }

    /// Takes what comes next, unless nothing does in this time.
    pub(super) fn listen(&mut self, time: Duration) {
        match self.pieces.recv_timeout(time) {
            Ok((stream, bytes)) => {
                let stream = &mut self.streams[stream];
                if stream.len() > 2 * MOST_BYTES {
                    stream.drain(..MOST_BYTES);
                }
                self.length += bytes.len();
                stream.extend(bytes);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                if let Some(listeners) = self.listeners.take() {
                    IDLE.set(Some(listeners));
                }
            }
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.listeners.is_none()
    }

    pub(super) fn is_a_flood(&self) -> bool {
        self.length > MOST_BYTES
    }

    pub(super) fn texts(&self) -> [String; 2] {
        self.streams.each_ref().map(|bytes| decode(bytes).into_owned())
    }
}
