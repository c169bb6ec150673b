//! How a run ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::grade::GradeError;
use crate::grade::model::Refusal;
use crate::text::{name_as_text, plain_words, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Passed = 0,
    Failed = 1,
    Error = 2,
    Interrupted = 130,
    OutputClosed = 141,
}

/// Why a run stops early.
#[derive(Debug)]
pub(super) enum Stop {
    Error(String),
    /// The reader has what it wanted, as with `| head`: there is nothing to say.
    OutputClosed,
}

impl Stop {
    pub(super) fn at(path: &Path, cause: impl Display) -> Stop {
        Stop::Error(format!("{}: {cause}", name_as_text(path.as_os_str())))
    }

    pub(super) fn writing(path: &Path, error: &io::Error) -> Stop {
        Stop::at(path, format_args!("cannot write: {}", plain_words(error)))
    }

    pub(super) fn printing(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::OutputClosed,
            _ => Stop::writing(Path::new("standard output"), &error),
        }
    }

    pub(super) fn report(self) -> Exit {
        match self {
            Stop::Error(message) => {
                tell(message);
                Exit::Error
            }
            Stop::OutputClosed => Exit::OutputClosed,
        }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        Stop::Error(GradeError(refusal).to_string())
    }
}

/// Writes a line to standard error. If that is closed, the run goes on without it.
pub(super) fn tell(message: impl Display) {
    let line = format!("sudoku-check: {}\n", printable(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

pub(super) fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

pub(super) fn print(bytes: &[u8]) -> Result<(), Stop> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(Stop::printing)
}
