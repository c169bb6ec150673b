//! Paths from a list, as `find` and its like write them.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use bstr::ByteSlice;

const MAX_PATH_BYTES: u64 = 1 << 20;

pub(crate) struct PathList {
    pub source: Box<dyn BufRead + Send>,
    /// A line feed, or NUL.
    pub separator: u8,
}

impl PathList {
    /// The next path, or `None` at the end of the list.
    pub(crate) fn next_path(&mut self) -> io::Result<Option<PathBuf>> {
        loop {
            let mut line = Vec::new();
            let mut limited = (&mut self.source).take(MAX_PATH_BYTES);
            match limited.read_until(self.separator, &mut line)? as u64 {
                0 => return Ok(None),
                MAX_PATH_BYTES => {
                    return Err(io::Error::other("a path is past the limit of 1 MiB"));
                }
                _ => {}
            }
            let mut path = line.strip_suffix(&[self.separator]).unwrap_or(&line);
            if self.separator == b'\n' {
                path = path.strip_suffix(b"\r").unwrap_or(path);
            }
            if !path.is_empty() {
                return Ok(Some(path.to_path_lossy().into_owned()));
            }
        }
    }
}
