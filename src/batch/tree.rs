//! All that a small folder holds, on one thread and with nothing left out.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The path itself, and what is in it down to this depth.
pub(crate) fn entries_under(
    path: &Path,
    depth: usize,
    follows_links: bool,
) -> impl Iterator<Item = io::Result<(PathBuf, Metadata)>> {
    WalkDir::new(path).max_depth(depth).follow_links(follows_links).into_iter().map(move |entry| {
        let entry = entry?;
        let about =
            if follows_links { entry.path().metadata() } else { entry.path().symlink_metadata() }?;
        Ok((entry.into_path(), about))
    })
}
