//! Outputs that appear whole or not at all: each is written beside its target, then renamed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use super::exit::Stop;
use crate::exec::remove_tree;

/// What to remove if the run is interrupted. It is read while a file is added to a folder.
static UNFINISHED: RwLock<Vec<PathBuf>> = RwLock::new(Vec::new());

fn unfinished() -> RwLockWriteGuard<'static, Vec<PathBuf>> {
    UNFINISHED.write().unwrap_or_else(PoisonError::into_inner)
}

/// For a run that is about to exit. Nothing is created or renamed after this.
pub(super) fn abandon_all() {
    let paths = unfinished();
    paths.iter().for_each(|path| remove(path));
    std::mem::forget(paths);
}

fn remove(path: &Path) {
    if path.is_dir() {
        remove_tree(path);
    } else {
        let _ = fs::remove_file(path);
    }
}

/// A file or folder that is being written. Dropping it leaves the target as it was.
pub(super) struct Staged {
    /// As the user named it.
    pub name: PathBuf,
    target: PathBuf,
    /// `None` once in place, or where the target is a device or pipe and is written directly.
    temporary: Option<PathBuf>,
}

impl Staged {
    pub(super) fn file(name: &Path) -> Result<(Staged, File), Stop> {
        let earlier = name.metadata().ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            let file =
                File::options().write(true).open(name).map_err(|e| Stop::writing(name, &e))?;
            return Ok((Staged { name: name.into(), target: name.into(), temporary: None }, file));
        }
        Staged::new(name, ".", |path| {
            let file = File::create_new(path)?;
            // A report that was private stays so.
            if let Some(earlier) = &earlier {
                let _ = file.set_permissions(earlier.permissions());
            }
            Ok(file)
        })
    }

    pub(super) fn written(
        name: &Path,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<Staged, Stop> {
        let (staged, mut file) = Staged::file(name)?;
        write(&mut file).map_err(|error| Stop::writing(name, &error))?;
        Ok(staged)
    }

    pub(super) fn folder(name: &Path) -> Result<Staged, Stop> {
        Ok(Staged::new(name, ".", |path| fs::create_dir(path))?.0)
    }

    /// Adds a file to a folder. Its name may start with one inner folder.
    pub(super) fn add_file(&self, name: &str, bytes: &[u8]) -> Result<(), Stop> {
        let _no_interruption = UNFINISHED.read();
        let add = || {
            if let Some((inner, _)) = name.split_once('/') {
                fs::create_dir_all(self.path().join(inner))?;
            }
            File::create_new(self.path().join(name))?.write_all(bytes)
        };
        add().map_err(|error| Stop::writing(&self.name, &error))
    }

    /// A private folder among the system's temporary files, which is never put in place.
    pub(super) fn scratch_folder() -> Result<Staged, Stop> {
        let mut builder = fs::DirBuilder::new();
        builder.recursive(false);
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let name = std::env::temp_dir().join("sudoku-check-scratch");
        Ok(Staged::new(&name, "", |path| builder.create(path))?.0)
    }

    fn new<T>(
        name: &Path,
        hiding: &str,
        create: impl FnMut(&Path) -> io::Result<T>,
    ) -> Result<(Staged, T), Stop> {
        let target = resolved(name);
        let mut unfinished = unfinished();
        let mut builder = tempfile::Builder::new();
        let prefix = format!("{hiding}sudoku-check-");
        let made = builder
            .prefix(&prefix)
            .suffix(".tmp")
            .make_in(target.parent().unwrap_or(&target), create);
        let (made, temporary) =
            made.and_then(|made| Ok(made.keep()?)).map_err(|e| Stop::writing(name, &e))?;
        unfinished.push(temporary.clone());
        Ok((Staged { name: name.into(), target, temporary: Some(temporary) }, made))
    }

    /// Where it is being written.
    pub(super) fn path(&self) -> &Path {
        self.temporary.as_ref().unwrap_or(&self.target)
    }

    /// Puts finished outputs in place together, so that Ctrl-C cannot come between them.
    pub(super) fn put_in_place(mut all: Vec<Staged>) -> Result<(), Stop> {
        let _no_interruption = unfinished();
        all.iter_mut().try_for_each(|staged| {
            let Some(temporary) = &staged.temporary else { return Ok(()) };
            if temporary.is_dir() {
                // Only an empty folder can be removed, and not every system renames over one.
                let _ = fs::remove_dir(&staged.target);
            }
            fs::rename(temporary, &staged.target).map_err(|e| Stop::writing(&staged.name, &e))?;
            staged.temporary = None;
            Ok(())
        })
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        if let Some(path) = &self.temporary {
            remove(path);
        }
    }
}

/// The one spelling of a path that may not exist yet. A link is followed, not replaced.
pub(super) fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let folder = whole.parent().and_then(|folder| folder.canonicalize().ok());
        folder
            .zip(whole.file_name())
            .map_or_else(|| whole.clone(), |(folder, name)| folder.join(name))
    })
}

/// Whether a folder may be put there.
pub(super) fn is_absent_or_empty(folder: &Path) -> bool {
    folder.symlink_metadata().is_err()
        || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}
