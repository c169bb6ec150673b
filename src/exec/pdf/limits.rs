//! What reading a PDF may cost, and how a worker is told.

use std::env;
use std::num::NonZeroU32;

/// With the command's own memory, this fits in a gigabyte.
const USUAL_MEBIBYTES: u32 = 640;
/// Some hundred times what a scanned page takes.
const USUAL_SECONDS: u32 = 30;
/// The first argument of a worker.
const WORKER_FLAG: &str = "--pdf-worker";

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub mebibytes: u32,
    /// For opening a file, or for drawing one page.
    pub seconds: u32,
}

impl Limits {
    /// For all workers together.
    pub(super) fn from_environment() -> Limits {
        let setting = |name| Some(env::var(name).ok()?.parse::<NonZeroU32>().ok()?.get());
        Limits {
            mebibytes: setting("SUDOKU_CHECK_PDF_MIB").unwrap_or(USUAL_MEBIBYTES),
            seconds: setting("SUDOKU_CHECK_PDF_SECONDS").unwrap_or(USUAL_SECONDS),
        }
    }

    pub(super) fn as_arguments(self) -> [String; 3] {
        [WORKER_FLAG.to_owned(), self.mebibytes.to_string(), self.seconds.to_string()]
    }

    /// This process's own, if it was started as a worker.
    pub(super) fn from_arguments() -> Option<Limits> {
        let mut arguments = env::args_os().skip(1);
        arguments.next().filter(|first| first == WORKER_FLAG)?;
        let mut number = || arguments.next()?.to_str()?.parse().ok();
        Some(Limits { mebibytes: number()?, seconds: number()? })
    }
}
