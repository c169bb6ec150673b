//! Whether something that the sandbox denies may have mattered to the program.
//!
//! Runtimes try many things that they can do without. Whatever is missing from these lists gives a
//! student a needless look, and never a wrong mark.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::readable::Readable;
use crate::grade::model::Denial;

pub(super) const SHARED_FOLDERS: [&str; 3] = ["/tmp", "/var/tmp", "/dev/shm"];
/// How the names start that Java, Mono and .NET try by themselves.
const NEEDLESS_NAMES: [&str; 5] =
    ["hsperfdata_", "mono.", ".dotnet", "sem.clr", "dotnet-diagnostic-"];
/// The C library looks in these for the system's services.
const NEEDLESS_FOLDERS: [&str; 4] = ["/run", "/var/cache", "/var/db", "/var/lib"];

/// For one command. Paths have no links in them.
pub(super) struct Denials {
    pub folder: PathBuf,
    pub readable: Arc<Readable>,
    pub first: OnceLock<Denial>,
}

impl Denials {
    pub(super) fn note_writing(&self, path: &Path) {
        if self.may_matter(path) {
            let _ = self.first.set(Denial::Writing(path.display().to_string()));
        }
    }

    pub(super) fn note_reading(&self, path: &Path) {
        // Tools look through the shared folders, the `PATH`, and every folder above their own.
        let is_a_search = || {
            self.folder.starts_with(path)
                || SHARED_FOLDERS.map(Path::new).contains(&path)
                || self.readable.has_tools_in(path)
        };
        if self.may_matter(path) && !self.readable.contains(path) && !is_a_search() {
            let _ = self.first.set(Denial::Reading(path.display().to_string()));
        }
    }

    pub(super) fn note_listening(&self, address: &Path) {
        if !has_a_needless_name(address) {
            let _ = self.first.set(Denial::Socket);
        }
    }

    fn may_matter(&self, path: &Path) -> bool {
        // A pipe's name is no path.
        path.is_absolute()
            && !path.starts_with(&self.folder)
            && !self.readable.is_installed(path)
            && !NEEDLESS_FOLDERS.iter().any(|folder| path.starts_with(folder))
            && !has_a_needless_name(path)
    }
}

fn has_a_needless_name(path: &Path) -> bool {
    let is_needless = |name: &OsStr| {
        NEEDLESS_NAMES.iter().any(|start| name.as_bytes().starts_with(start.as_bytes()))
    };
    path.file_name().into_iter().chain(path.parent().and_then(Path::file_name)).any(is_needless)
}
