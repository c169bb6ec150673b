//! Opening a file and reading its start, without waiting on a pipe that has taken its place.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use walkdir::cursor::Dir;

use crate::unpack::{HEAD_BYTES, read_some};

/// Opens what was a regular file a moment ago. `path` starts at `dir`, if there is one.
pub(super) fn open(dir: Option<&Dir>, path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    match open_without_waiting(dir, path) {
        // A file server holds a lease on it, which is worth waiting for.
        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
        result => return result,
    }
    dir.map_or_else(|| File::open(path), |dir| dir.open_file(path))
}

#[cfg(unix)]
fn open_without_waiting(dir: Option<&Dir>, path: &Path) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt as _;

    use walkdir::os::unix::OpenOptionsExt as _;

    match dir {
        Some(dir) => {
            let mut options = walkdir::OpenOptions::new();
            dir.open_file_with(path, options.read(true).custom_flags(libc::O_NONBLOCK))
        }
        None => File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path),
    }
}

/// The first [`HEAD_BYTES`] of a file, or all of a shorter one.
pub(super) fn read<'a>(file: &mut File, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    // A short read of a regular file is its end. Asking again would cost a tenth more.
    let count = read_some(file, &mut buffer[..HEAD_BYTES]);
    let may_be_a_pipe = match &count {
        Ok(count) => *count == 0,
        Err(error) => error.kind() == ErrorKind::WouldBlock,
    };
    if may_be_a_pipe && !file.metadata()?.is_file() {
        return Err(io::Error::other("it was replaced by something that is not a file"));
    }
    Ok(&buffer[..count?])
}
