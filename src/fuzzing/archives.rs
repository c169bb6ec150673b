//! Zips, tars and gzip files on arbitrary bytes.

use std::convert::Infallible;
use std::io::{Cursor, Read};

use flate2::Compression;
use flate2::read::GzEncoder;

use crate::read::{Entry, Event, Opener, Readings, Sink, read_serially};
use crate::unpack::{Bytes, Error, Signature, sniff};

/// Each reading's file, and whether it has a grid.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Found(Vec<(String, bool)>);

impl Sink for Found {
    fn readings(&mut self, file: &str, readings: Readings) {
        readings.for_each(|reading| self.0.push((file.to_owned(), reading.grid.is_ok())));
    }

    fn event(&mut self, _: &str, _: Event) {}
}

pub(super) fn found_in(bytes: Result<Bytes, Error>) -> Found {
    let mut all = Found::default();
    let Ok(()) = read_serially(
        &Opener::default(),
        Entry::named("a"),
        bytes,
        &|_| true,
        Found::default,
        |part| {
            all.0.extend(part.0);
            Ok::<(), Infallible>(())
        },
    );
    all
}

/// A tar holds the same in a file, in a pipe and gzipped.
pub(super) fn archives(bytes: &[u8]) {
    let stored = found_in(Ok(Bytes::in_memory(bytes.to_vec())));
    let piped = found_in(Bytes::streamed(Box::new(Cursor::new(bytes.to_vec()))));
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).unwrap();
    let gzipped = found_in(Ok(Bytes::in_memory(packed)));
    if sniff(bytes) == Signature::Tar {
        assert_eq!(stored, piped);
        assert_eq!(stored, gzipped);
    }
}
