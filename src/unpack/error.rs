//! Why some bytes could not be opened.

use std::fmt::Display;
use std::io;

use serde::{Deserialize, Serialize};

use crate::text::{plain_words, shortened};

/// It is serialized only to come back from a process that reads PDFs.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Error {
    /// In the system's own words.
    Io(String),
    /// The file became shorter while it was being read.
    Shrank,
    Damaged(Container, Damage),
    /// It must be held in memory whole, and is past the limit for that.
    TooLarge(Container),
    /// An archive unpacks to more than its size allows.
    OverBudget,
    TooDeep,
    TooManyPixels,
    NoRoomForPicture,
    TooManyPages,
    TooMuchDrawing,
    LongTarHeader,
    TooManyTarEntries,
    TarEntryInPieces,
    EncryptedZip,
    EncryptedDocument,
    UnsupportedOffice,
    #[cfg(not(feature = "excel"))]
    ExcelLeftOut,
    PdfStopped(Stopped),
    // Variants that are skipped must come last, or serde numbers the others in two ways.
    #[serde(skip)]
    Compression(rawzip::CompressionMethod),
    #[serde(skip)]
    NotText(Binary),
}

/// Why a process that reads PDFs gave nothing for a file or a page.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Stopped {
    OutOfMemory {
        mebibytes: u32,
    },
    OutOfTime {
        seconds: u32,
    },
    /// Its stack overflowed, say, or the system ended it.
    Crashed,
    /// Too many pages before this one stopped it.
    AfterEarlierPages,
    /// In the system's own words.
    NotStarted(String),
}

/// What was being opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Container {
    File,
    Zip,
    ZipEntry,
    /// A zip that can only be read from its start: one inside another, or in a pipe.
    StreamedZip,
    Gzip,
    Tar,
    /// A tar that can only be read from its start: a gzipped one, too.
    StreamedTar,
    Document,
    Spreadsheet,
    Picture,
    Pdf,
    Page,
    PuzzleFile,
    /// A roster, corrections or responses.
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Damage {
    NoContents,
    ContentsPartlyLost,
    WrongSize,
    WrongChecksum,
    NestsTooDeeply,
    CutShort,
    NotAsNamed,
    ReaderPanicked,
    /// In the words of the library that found it.
    Reported(String),
    /// That, for someone to whom those words would mean nothing.
    Unreadable,
}

/// A format that holds no text for us, with its usual extension where it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Image(&'static str),
    Other(&'static str),
    Unknown,
}

impl Binary {
    pub(crate) fn is_paper(self) -> bool {
        matches!(self, Binary::Image("jpg" | "png" | "webp") | Binary::Other("pdf"))
    }
}

impl Container {
    pub(crate) fn damaged(self, damage: Damage) -> Error {
        Error::Damaged(self, damage)
    }

    /// A library gave up on it. Libraries quote their input, at any length.
    pub(super) fn rejected(self, cause: impl Display) -> Error {
        self.damaged(Damage::Reported(shortened(&cause.to_string(), 120)))
    }
}

impl Error {
    /// One of ours, if that is what a library's error comes down to.
    pub(super) fn behind(error: &(dyn std::error::Error + 'static)) -> Option<Error> {
        match error.downcast_ref::<io::Error>() {
            Some(error) => error.get_ref()?.downcast_ref().cloned(),
            None => Error::behind(error.source()?),
        }
    }
}

/// One of ours may come back wrapped, from inside a `Read`.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        error.downcast().unwrap_or_else(|error| Error::Io(plain_words(&error)))
    }
}

impl From<Stopped> for Error {
    fn from(cause: Stopped) -> Error {
        Error::PdfStopped(cause)
    }
}

impl std::error::Error for Error {}
