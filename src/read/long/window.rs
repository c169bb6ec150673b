//! The part of a text that is being read, and the number of its line.

use std::io;

use crate::unpack::{Source, Store, read_some};

/// The limit on one field of a record.
pub(crate) const MOST_FIELD_BYTES: usize = 16 << 20;
const LEAST_READ_BYTES: usize = 4 << 10;
const USUAL_READ_BYTES: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Window {
    /// `None` once it has ended.
    source: Option<Source>,
    /// Filled up to `end`.
    bytes: Vec<u8>,
    end: usize,
    at: usize,
    /// How many bytes of the text lie before `bytes`.
    dropped: u64,
    /// Reads start small after a jump, and double.
    read_bytes: usize,
    is_after_return: bool,
    /// It has only a part of the text, and whether anything has asked for more.
    is_a_part: bool,
    has_run_out: bool,
    pub line: u64,
    /// Why the text ended early.
    pub error: Option<io::Error>,
}

impl Window {
    pub(crate) fn new(source: Source) -> Window {
        Window { source: Some(source), line: 1, ..Window::default() }
    }

    /// For a text that is all in hand.
    pub(crate) fn over(bytes: Vec<u8>) -> Window {
        Window { end: bytes.len(), bytes, line: 1, ..Window::default() }
    }

    /// For these of the bytes, which stand at `position` in a longer text.
    pub(super) fn over_a_part(
        bytes: Vec<u8>,
        part: std::ops::Range<usize>,
        position: u64,
    ) -> Window {
        let dropped = position.wrapping_sub(part.start as u64);
        Window { at: part.start, end: part.end, dropped, is_a_part: true, ..Window::over(bytes) }
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Whether a reader may have taken the end of a part for that of the text.
    pub(super) fn has_run_out(&self) -> bool {
        self.has_run_out
    }

    pub(crate) fn store(&self) -> Option<&Store> {
        match &self.source {
            Some(Source::Stored(store)) => Some(store),
            _ => None,
        }
    }

    pub(crate) fn rest(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    pub(crate) fn position(&self) -> u64 {
        self.dropped.wrapping_add(self.at as u64)
    }

    /// Adds to [`Window::rest`], unless the text has ended.
    pub(crate) fn fill(&mut self) -> bool {
        self.has_run_out = self.is_a_part;
        let Some(source) = &mut self.source else { return false };
        let unneeded = self.at;
        if unneeded > 0 {
            self.bytes.copy_within(unneeded..self.end, 0);
            (self.at, self.end) = (self.at - unneeded, self.end - unneeded);
            self.dropped += unneeded as u64;
        }
        // A parser starts an unfinished string again, so the reads must grow with it.
        self.read_bytes = (2 * self.read_bytes).clamp(LEAST_READ_BYTES, USUAL_READ_BYTES);
        let room = self.end + self.read_bytes.max((self.end - self.at) / 2);
        self.bytes.resize(room.max(self.bytes.len()), 0);
        match read_on(source, &mut self.bytes[self.end..room], self.dropped + self.end as u64) {
            Ok(count @ 1..) => self.end += count,
            ended => (self.source, self.error) = (None, ended.err()),
        }
        self.source.is_some()
    }

    /// Goes forward. Only a stored text can go further than has been read.
    pub(crate) fn jump(&mut self, position: u64, line: u64) {
        match usize::try_from(position - self.dropped).ok().filter(|&at| at <= self.end) {
            Some(at) => self.at = at,
            None => (self.dropped, self.at, self.end, self.read_bytes) = (position, 0, 0, 0),
        }
        (self.line, self.is_after_return) = (line, false);
    }

    /// The next `count` bytes, or as many as there are.
    pub(crate) fn peek(&mut self, count: usize) -> &[u8] {
        while self.rest().len() < count && self.fill() {}
        &self.rest()[..count.min(self.rest().len())]
    }

    /// The same, but fewer if a pipe's writer pauses first.
    pub(crate) fn peek_ready(&mut self, count: usize) -> &[u8] {
        while self.rest().len() < count && !self.has_paused() && self.fill() {}
        &self.rest()[..count.min(self.rest().len())]
    }

    /// The rest of the line, or its first `count` bytes.
    pub(crate) fn peek_line(&mut self, count: usize) -> &[u8] {
        let end = |bytes: &[u8]| bytes.iter().take(count).position(|&byte| is_line_end(byte));
        while self.rest().len() < count && end(self.rest()).is_none() && self.fill() {}
        &self.rest()[..end(self.rest()).unwrap_or(count.min(self.rest().len()))]
    }

    /// Whether all of the text is in hand.
    pub(crate) fn has_ended(&self) -> bool {
        self.source.is_none() && self.is_a_part == self.has_run_out
    }

    pub(crate) fn has_paused(&mut self) -> bool {
        if let Some(Source::Piped(pipe)) = &mut self.source { pipe.has_paused() } else { false }
    }

    /// Steps over bytes that hold no line end.
    pub(crate) fn advance(&mut self, count: usize) {
        self.at += count;
        self.is_after_return &= count == 0;
    }

    /// Steps over any bytes.
    pub(crate) fn pass(&mut self, count: usize) {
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
    pub(crate) fn skip(&mut self, mut unwanted: impl FnMut(u8) -> bool) -> Option<u8> {
        loop {
            match self.skip_in_hand(&mut unwanted) {
                None if self.fill() => {}
                next => return next,
            }
        }
    }

    /// The same without waiting for more bytes.
    pub(crate) fn skip_in_hand(&mut self, mut unwanted: impl FnMut(u8) -> bool) -> Option<u8> {
        let count = self.rest().iter().take_while(|&&byte| unwanted(byte)).count();
        if count > 0 {
            self.pass(count);
        }
        self.rest().first().copied()
    }

    /// Hands over the rest of the line and its end, in pieces.
    pub(crate) fn take_line(&mut self, mut take: impl FnMut(&[u8])) {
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
}

pub(crate) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn read_on(source: &mut Source, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    match source {
        Source::Streamed(stream) => read_some(stream, buffer),
        Source::Piped(pipe) => read_some(pipe, buffer),
        Source::Stored(store) => {
            let count = (store.size - position).min(buffer.len() as u64) as usize;
            store.reader.read_at(&mut buffer[..count], position)
        }
    }
}
