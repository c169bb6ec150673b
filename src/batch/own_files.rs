//! The files that this run itself writes or is configured by, which are nobody's answers.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::Path;

use same_file::Handle;

/// Files are known by identity, not by path: a path has many spellings.
#[derive(Debug, Default)]
pub(crate) struct OwnFiles {
    named: Vec<OwnFile>,
    /// Standard output and error, where the shell has sent them to a file.
    redirects: Vec<Handle>,
}

#[derive(Debug)]
struct OwnFile {
    /// Compared first, to spare every other file a system call.
    name: OsString,
    handle: Handle,
    is_output: bool,
}

impl OwnFiles {
    pub(crate) fn with_redirects() -> OwnFiles {
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|m| m.is_file());
        let streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
        OwnFiles { named: Vec::new(), redirects: streams.filter(is_file).collect() }
    }

    /// Adds a file that exists. `is_output` says that the run will replace it.
    pub(crate) fn add(&mut self, path: &Path, is_output: bool) {
        let target = path.canonicalize().ok();
        let names =
            [Some(path), target.as_deref()].into_iter().flatten().filter_map(Path::file_name);
        for name in names {
            let file = |handle| OwnFile { name: name.to_owned(), handle, is_output };
            self.named.extend(regular_file(path).map(file));
        }
    }

    /// Whether this is a file that was added. `path` is only needed if `name` matches.
    pub(crate) fn has_added(&self, name: &OsStr, path: impl Fn() -> std::path::PathBuf) -> bool {
        let mut namesakes = self.named.iter().filter(|own| own.name.eq_ignore_ascii_case(name));
        namesakes.any(|own| regular_file(&path()).as_ref() == Some(&own.handle))
    }

    pub(crate) fn will_replace(&self, path: &Path) -> bool {
        let mut outputs = self.named.iter().filter(|own| own.is_output).peekable();
        outputs.peek().is_some()
            && regular_file(path).is_some_and(|file| outputs.any(|own| own.handle == file))
    }

    /// Whether a file that starts like this is worth the system calls of [`Self::is_redirect`].
    pub(crate) fn may_be_redirect(&self, head: &[u8]) -> bool {
        let is_plainly_a_grid = matches!(head, [b'0'..=b'9', b',', b'0'..=b'9', b',', ..]);
        !self.redirects.is_empty() && !is_plainly_a_grid
    }

    pub(crate) fn is_redirect(&self, file: &File) -> bool {
        file.try_clone().and_then(Handle::from_file).is_ok_and(|f| self.redirects.contains(&f))
    }

    pub(crate) fn is_redirect_path(&self, path: &Path) -> bool {
        !self.redirects.is_empty()
            && regular_file(path).is_some_and(|f| self.redirects.contains(&f))
    }
}

/// Opening anything else could block: a named pipe waits for a writer.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}
