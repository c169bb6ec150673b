//! The part of a stream that is being read, and the number of its line.

use std::io;

use crate::unpack::{Stream, read_some};

/// The limit on one field of a record.
pub(super) const MOST_FIELD_BYTES: usize = 16 << 20;
const LEAST_READ_BYTES: usize = 4 << 10;
const USUAL_READ_BYTES: usize = 64 << 10;

pub(super) struct Window {
    stream: Option<Stream>,
    /// Filled up to `end`.
    bytes: Vec<u8>,
    end: usize,
    at: usize,
    /// How many bytes of the stream lie before `bytes`.
    dropped: u64,
    /// A position and its line, to go back to.
    mark: Option<(u64, u64)>,
    is_after_return: bool,
    pub line: u64,
    /// Why the stream ended early.
    pub error: Option<io::Error>,
}

impl Window {
    pub(super) fn new(stream: Stream) -> Window {
        Window {
            stream: Some(stream),
            bytes: Vec::new(),
            end: 0,
            at: 0,
            dropped: 0,
            mark: None,
            is_after_return: false,
            line: 1,
            error: None,
        }
    }

    pub(super) fn rest(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    pub(super) fn position(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// Adds to [`Window::rest`], unless the stream has ended.
    pub(super) fn fill(&mut self) -> bool {
        let marked = self.usable_mark().map(|(position, _)| (position - self.dropped) as usize);
        let Some(stream) = &mut self.stream else { return false };
        let unneeded = marked.unwrap_or(self.at);
        if unneeded > 0 {
            self.bytes.copy_within(unneeded..self.end, 0);
            (self.at, self.end) = (self.at - unneeded, self.end - unneeded);
            self.dropped += unneeded as u64;
        }
        // A parser starts an unfinished string again, so the reads must grow with it.
        let usual = (self.dropped as usize + self.end).clamp(LEAST_READ_BYTES, USUAL_READ_BYTES);
        let room = self.end + usual.max((self.end - self.at) / 2);
        self.bytes.resize(room.max(self.bytes.len()), 0);
        match read_some(stream, &mut self.bytes[self.end..room]) {
            Ok(count @ 1..) => self.end += count,
            ended => (self.stream, self.error) = (None, ended.err()),
        }
        self.stream.is_some()
    }

    /// The next `count` bytes, or as many as there are.
    pub(super) fn peek(&mut self, count: usize) -> &[u8] {
        while self.rest().len() < count && self.fill() {}
        &self.rest()[..count.min(self.rest().len())]
    }

    /// Steps over bytes that hold no line end.
    pub(super) fn advance(&mut self, count: usize) {
        self.at += count;
        self.is_after_return &= count == 0;
    }

    /// Steps over any bytes.
    pub(super) fn pass(&mut self, count: usize) {
        let passed = &self.bytes[self.at..self.at + count];
        for at in memchr::memchr2_iter(b'\n', b'\r', passed) {
            let is_after_return =
                if at == 0 { self.is_after_return } else { passed[at - 1] == b'\r' };
            self.line += u64::from(passed[at] == b'\r' || !is_after_return);
        }
        self.is_after_return = passed.last().map_or(self.is_after_return, |&last| last == b'\r');
        self.at += count;
    }

    /// Steps over the bytes that are `unwanted`, and shows the next.
    pub(super) fn skip(&mut self, unwanted: impl Fn(u8) -> bool) -> Option<u8> {
        loop {
            let count = self.rest().iter().take_while(|&&byte| unwanted(byte)).count();
            if count > 0 {
                self.pass(count);
            }
            match self.rest().first().copied() {
                Some(next) => return Some(next),
                None if self.fill() => {}
                None => return None,
            }
        }
    }

    /// Hands over the rest of the line and its end, in pieces.
    pub(super) fn take_line(&mut self, mut take: impl FnMut(&[u8])) {
        while !self.peek(1).is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', self.rest());
            let count = end.map_or(self.rest().len(), |end| end + 1);
            take(&self.rest()[..count]);
            self.pass(count);
            if self.is_after_return && self.peek(1) == b"\n" {
                take(b"\n");
                self.pass(1);
            }
            if end.is_some() {
                return;
            }
        }
    }

    pub(super) fn mark(&mut self) {
        self.mark = Some((self.position(), self.line));
    }

    pub(super) fn forget_mark(&mut self) {
        self.mark = None;
    }

    /// Goes back to the mark, unless that is too far back to have been kept.
    pub(super) fn rewind(&mut self) -> bool {
        let Some((position, line)) = self.usable_mark() else { return false };
        (self.at, self.line) = ((position - self.dropped) as usize, line);
        self.is_after_return = false;
        true
    }

    fn usable_mark(&self) -> Option<(u64, u64)> {
        self.mark.filter(|(position, _)| self.position() - position <= MOST_FIELD_BYTES as u64)
    }
}

pub(super) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
