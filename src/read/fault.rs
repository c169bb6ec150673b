//! Why an input gave no grid.

use std::error::Error;
use std::{fmt, io};

/// Why some text is not a grid. Its `Display` gives the line and the cause.
///
/// ```
/// use sudoku_check::{Shape, read};
///
/// let answers = read(b"1,2,3,4,5,6,7,8\n", Shape::default());
/// assert_eq!(answers[0].grid().unwrap_err().to_string(), "line 1: 8 values, expected 9");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) message: String,
}

/// Ordered by how likely it is that an answer hides behind the fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FaultKind {
    /// Text with nothing like a grid in it, such as a README.
    NoGrid,
    /// Something that was meant as a grid.
    BrokenGrid,
    /// A photo, a PDF or another format that holds no text for us.
    NotText,
    /// An I/O error, a damaged archive, or a limit passed.
    Unreadable,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, message: impl Into<String>) -> Fault {
        Fault { kind, message: message.into() }
    }

    pub(crate) fn unreadable(message: impl Into<String>) -> Fault {
        Fault::new(FaultKind::Unreadable, message)
    }

    /// A container whose library gave up on it. Libraries quote their input, at any length.
    pub(crate) fn damaged(what: &str, cause: impl fmt::Display) -> Fault {
        let cause = crate::text::shortened(&cause.to_string(), 120);
        Fault::unreadable(format!("the {what} is damaged ({cause}); get a fresh copy"))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        error.downcast().unwrap_or_else(|error| Fault::unreadable(plain_words(&error)))
    }
}

/// An I/O error without the system's error number.
pub(crate) fn plain_words(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Fault {}
