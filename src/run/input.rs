//! What a library user hands in.

use std::fmt;
use std::io::Read;
#[cfg(feature = "fs")]
use std::path::PathBuf;

#[cfg(feature = "fs")]
use crate::batch::{Batch, Paths};
use crate::read::{Entry, Opener, Sink, read_serially};
use crate::unpack::{Bytes, Stream};

/// Something to check or grade: a text, a document, a zip, or a folder of them. Its content says
/// which it is, and its name is what results call it.
///
/// Whatever goes wrong in reading it becomes an outcome, not an error.
///
/// ```
/// use sudoku_check::{Checker, Input, Status};
///
/// let tally = Checker::default().check(Input::bytes("a.zip", "not a zip"), |_, _| {});
/// assert_eq!(tally.count(Status::Unreadable), 1);
/// ```
pub struct Input {
    name: String,
    origin: Origin,
}

enum Origin {
    Memory(Vec<u8>),
    Stream(Stream),
    #[cfg(feature = "fs")]
    Path(PathBuf),
}

impl Input {
    /// The bytes of one file. They are read on the calling thread.
    pub fn bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Input {
        Input { name: name.into(), origin: Origin::Memory(bytes.into()) }
    }

    /// A pipe or the like, read on the calling thread. Text of any length takes little memory.
    ///
    /// ```
    /// use std::io::{self, Read};
    /// use sudoku_check::{Checker, Input};
    ///
    /// let grid = std::fs::File::open("fixtures/Suduko-good.txt")?;
    /// let output = io::repeat(b'\n').take(1_000_000).chain(grid);
    /// let mut lines = Vec::new();
    /// Checker::default().check(Input::stream("solver", output), |_, outcome| {
    ///     lines.push(outcome.line());
    /// });
    /// assert_eq!(lines, [Some(1_000_001)]);
    /// # Ok::<(), io::Error>(())
    /// ```
    pub fn stream(name: impl Into<String>, stream: impl Read + Send + 'static) -> Input {
        Input { name: name.into(), origin: Origin::Stream(Box::new(stream)) }
    }

    /// A file or a whole tree, read on every core. It needs the `fs` feature.
    ///
    /// ```
    /// use sudoku_check::{Checker, Input};
    ///
    /// let mut files = Vec::new();
    /// let tally = Checker::default().check(Input::path("fixtures/killer"), |file, _| {
    ///     files.push(file.to_owned());
    /// });
    /// assert_eq!(files[1], "fixtures/killer/right.txt");
    /// assert_eq!((tally.checked(), tally.skipped_files()), (3, 1));
    /// ```
    #[cfg(feature = "fs")]
    pub fn path(path: impl Into<PathBuf>) -> Input {
        let path = path.into();
        let name = crate::text::name_as_text(path.as_os_str()).into_owned();
        Input { name, origin: Origin::Path(path) }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// Fills one sink after another, and hands them to `deliver` in order.
    pub(crate) fn read<S: Sink + Send, E: Send>(
        self,
        opener: &Opener,
        new_sink: impl Fn() -> S + Sync,
        deliver: impl FnMut(S) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let bytes = match self.origin {
            Origin::Memory(bytes) => Ok(Bytes::in_memory(bytes)),
            Origin::Stream(stream) => Bytes::streamed(stream),
            #[cfg(feature = "fs")]
            Origin::Path(path) => {
                let batch = Batch { opener: opener.clone(), ..Batch::default() };
                let paths = Paths { named: vec![path], ..Paths::default() };
                let mut deliver = deliver;
                return batch.run(paths, new_sink, |stretch| deliver(stretch.sink));
            }
        };
        read_serially(opener, Entry::named(&self.name), bytes, &|_| true, new_sink, deliver)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}
