//! The bytes of one input, however they arrive.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use rawzip::{RangeReader, ReaderAt};

use super::{Container, Error, MAX_WHOLE_BYTES, SNIFFED_BYTES, is_gzip, read_whole};

/// This much of an input is read to learn what it is. A shorter one is then all in hand.
pub(crate) const HEAD_BYTES: usize = 64 << 10;
/// Enough of a stream to tell what it is, yet little enough not to wait on a slow writer.
const SIGNATURE_BYTES: usize = 16;

pub(crate) type Stream = Box<dyn Read + Send>;
pub(crate) type SharedReader = Arc<dyn ReaderAt + Send + Sync>;

/// Bytes that can be read anywhere, by several threads at once.
#[derive(Clone)]
pub(crate) struct Store {
    pub reader: SharedReader,
    pub size: u64,
    pub is_in_memory: bool,
}

impl From<Vec<u8>> for Store {
    fn from(bytes: Vec<u8>) -> Store {
        Store { size: bytes.len() as u64, reader: Arc::new(bytes), is_in_memory: true }
    }
}

/// A stream whose writer may be waiting for an answer.
pub(crate) trait Pipe: Read + Send {
    /// Whether nothing more comes for a moment. It may wait that long to tell.
    fn has_paused(&mut self) -> bool;
}

impl Pipe for io::Chain<Cursor<Vec<u8>>, Box<dyn Pipe>> {
    fn has_paused(&mut self) -> bool {
        let (head, rest) = self.get_mut();
        head.position() == head.get_ref().len() as u64 && rest.has_paused()
    }
}

/// An input that is not all in hand, from its first byte.
pub(crate) enum Source {
    Stored(Store),
    Streamed(Stream),
    Piped(Box<dyn Pipe>),
}

impl Source {
    pub(crate) fn into_stream(self) -> Stream {
        match self {
            Source::Stored(store) => Box::new(RangeReader::new(store.reader, 0..store.size)),
            Source::Streamed(stream) => stream,
            Source::Piped(pipe) => pipe,
        }
    }
}

pub(crate) struct Bytes<'a> {
    pub(super) head: Cow<'a, [u8]>,
    /// `None` where the head is all.
    pub(super) source: Option<Source>,
}

impl<'a> Bytes<'a> {
    /// Whatever they hold is then all in hand too.
    pub(crate) fn whole(bytes: impl Into<Cow<'a, [u8]>>) -> Bytes<'a> {
        Bytes { head: bytes.into(), source: None }
    }

    /// All of a short file. Its text may still be long, if it is gzipped.
    #[inline]
    pub(crate) fn short(bytes: impl Into<Cow<'a, [u8]>>) -> Bytes<'a> {
        let head = bytes.into();
        let source = is_gzip(&head).then(|| Source::Stored(head.to_vec().into()));
        Bytes { head, source }
    }

    /// The store starts with `head`.
    pub(crate) fn stored(head: impl Into<Cow<'a, [u8]>>, store: Store) -> Bytes<'a> {
        Bytes { head: head.into(), source: Some(Source::Stored(store)) }
    }

    /// Bytes of any length, to be read as a file of them would be.
    pub(crate) fn in_memory(bytes: Vec<u8>) -> Bytes<'a> {
        match bytes.get(..HEAD_BYTES) {
            Some(head) => Bytes::stored(head.to_vec(), bytes.into()),
            None => Bytes::short(bytes),
        }
    }

    /// What cannot be read twice, and may be slow to come: a pipe.
    pub(crate) fn streamed(mut stream: Stream) -> Result<Bytes<'a>, Error> {
        let (head, has_ended) = read_signature(&mut stream)?;
        Ok(if has_ended { Bytes::short(head) } else { Bytes::resumed(head, stream) })
    }

    /// The same, where a pause is to bring out the results so far.
    pub(crate) fn piped(mut pipe: Box<dyn Pipe>) -> Result<Bytes<'a>, Error> {
        let (head, has_ended) = read_signature(&mut pipe)?;
        let source = Some(Source::Piped(Box::new(Cursor::new(head.clone()).chain(pipe))));
        Ok(if has_ended { Bytes::short(head) } else { Bytes { head: head.into(), source } })
    }

    /// What is being unpacked. Its head is as long as a file's would be.
    pub(super) fn unpacking(mut stream: Stream) -> Result<Bytes<'a>, Error> {
        let (head, failure) = read_head(&mut stream);
        let rest: Stream = match failure {
            None if head.len() < HEAD_BYTES => return Ok(Bytes::short(head)),
            None => stream,
            Some(error) if head.is_empty() => return Err(error),
            Some(error) => Box::new(Failed(error)),
        };
        Ok(Bytes::resumed(head, rest))
    }

    /// `head` has already been read from `rest`.
    pub(super) fn resumed(head: Vec<u8>, rest: Stream) -> Bytes<'a> {
        let all = Box::new(Cursor::new(head.clone()).chain(rest));
        Bytes { head: head.into(), source: Some(Source::Streamed(all)) }
    }

    pub(super) fn into_source(self) -> Source {
        self.source.unwrap_or_else(|| Source::Stored(self.head.into_owned().into()))
    }

    pub(crate) fn head(&self) -> &[u8] {
        &self.head
    }

    /// Shows `look` as much of them as could be held whole, and a byte more, unless reading them
    /// fails. They are then read as they would have been, with any error in its place.
    pub(crate) fn look_over(self, look: impl FnOnce(&[u8])) -> Bytes<'a> {
        let Bytes { head, source } = self;
        let Some(source) = source else {
            look(&head);
            return Bytes::whole(head);
        };
        let store = if let Source::Stored(store) = &source { Some(store.clone()) } else { None };
        let (mut stream, mut start) = (source.into_stream(), Vec::new());
        let failure = (&mut stream).take(MAX_WHOLE_BYTES + 1).read_to_end(&mut start).err();
        if failure.is_none() {
            look(&start);
        }
        let rest = failure.map_or(stream, |error| Box::new(Failed(error.into())));
        let replayed = || Source::Streamed(Box::new(Cursor::new(start).chain(rest)));
        Bytes { head, source: Some(store.map_or_else(replayed, Source::Stored)) }
    }

    /// All of it in memory, or a refusal that names it as this container.
    pub(crate) fn into_whole(self, container: Container) -> Result<Cow<'a, [u8]>, Error> {
        match self.source {
            None => Ok(self.head),
            Some(source) => read_whole(source.into_stream(), container).map(Cow::Owned),
        }
    }
}

/// As little as shows what a stream is, and whether that is all of it.
fn read_signature(stream: &mut impl Read) -> Result<(Vec<u8>, bool), Error> {
    let (mut head, mut count, mut has_ended) = (vec![0; HEAD_BYTES], 0, false);
    while !shows_signature(&head[..count]) && !has_ended {
        let more = read_some(stream, &mut head[count..])?;
        (count, has_ended) = (count + more, more == 0);
    }
    head.truncate(count);
    Ok((head, has_ended))
}

/// A tar starts with a name, which looks like text until a line ends or the header does.
fn shows_signature(head: &[u8]) -> bool {
    head.len() >= SNIFFED_BYTES
        || head.len() >= SIGNATURE_BYTES && memchr::memchr2(b'\n', b'\r', head).is_some()
}

/// A full head, or what came before the end or an error.
pub(super) fn read_head(stream: impl Read) -> (Vec<u8>, Option<Error>) {
    let mut head = Vec::with_capacity(HEAD_BYTES);
    let failure = stream.take(HEAD_BYTES as u64).read_to_end(&mut head).err();
    (head, failure.map(Error::from))
}

/// Keeps an error until the bytes before it have been used.
struct Failed(Error);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other(self.0.clone()))
    }
}

/// One `read`, repeated only if a signal interrupts it.
pub(crate) fn read_some(reader: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Bytes as text, honouring a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
