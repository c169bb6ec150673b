//! What a program may read besides its own folder: the system, its toolchain, and what the teacher names.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::toolchain;
use crate::exec::policy::{Policy, named_paths, words};

const SYSTEM: [&str; 14] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/nix/store",
    "/opt",
    "/proc",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
];

#[derive(Default)]
pub(super) struct Readable {
    /// Files and folders, by their real paths.
    pub whole: BTreeSet<PathBuf>,
    /// Folders that the teacher names, but that hold something private. They may be listed.
    pub only_names: Vec<PathBuf>,
    /// What is in the teacher's home: the path below that, and the whole path. Parents come first.
    pub in_home: BTreeSet<(PathBuf, PathBuf)>,
    /// As it was found, links and all.
    toolchain: Vec<PathBuf>,
    /// The real paths of the system and the toolchain.
    installed: Vec<PathBuf>,
    /// The real paths that the teacher names or that are private, even inside those.
    teachers: Vec<PathBuf>,
}

impl Readable {
    pub(super) fn new(policy: &Policy, scratch: &Path) -> Readable {
        let home = env::home_dir();
        let words =
            Vec::from_iter(policy.commands.iter().flat_map(|it| words(it, home.as_deref())));
        let named = named_paths(&policy.commands, &policy.allowed);
        let toolchain = toolchain::paths(&words, home.as_deref());

        let mut readable = Readable::default();
        let mut private = real_paths(policy.private.iter().cloned().chain([scratch.into()]));
        for path in real_paths(named.iter().cloned()) {
            let others = Vec::from_iter(private.iter().filter(|it| **it != path).cloned());
            readable.add(&path, &others);
            if !readable.whole.contains(&path) {
                readable.only_names.push(path.clone());
            }
            readable.teachers.push(path);
        }
        // Nobody has named the rest, so it must not bring the teacher's own folders with it.
        private.extend(real_paths(env::current_dir().into_iter().chain(home.clone())));
        if rustix::process::geteuid().is_root() {
            add_secrets(Path::new("/etc"), &mut private);
        }
        let system = SYSTEM.into_iter().map(PathBuf::from);
        for path in BTreeSet::from_iter(real_paths(system.chain(toolchain.iter().cloned()))) {
            readable.add(&path, &private);
            readable.installed.push(path);
        }
        readable.teachers.extend(private);

        for path in named.iter().chain(&toolchain).filter(|path| path.exists()) {
            let below = home.as_ref().and_then(|home| path.strip_prefix(home).ok());
            let is_plain = |below: &&Path| {
                below.iter().all(|name| name != "..") && below.file_name().is_some()
            };
            readable.in_home.extend(below.filter(is_plain).map(|it| (it.to_owned(), path.clone())));
        }
        Readable { toolchain, ..readable }
    }

    /// Whether a folder is worth searching: all of it may be read, or some tool in it.
    pub(super) fn has_tools_in(&self, folder: &Path) -> bool {
        self.toolchain.iter().any(|tool| tool.parent() == Some(folder))
            || folder.canonicalize().is_ok_and(|real| self.contains(&real))
    }

    /// Whether it is a part of the system or the toolchain, where no user can count on writing.
    pub(super) fn is_installed(&self, path: &Path) -> bool {
        let is_teachers_within = |folder: &Path| {
            self.teachers.iter().any(|it| it.starts_with(folder) && path.starts_with(it))
        };
        self.installed.iter().any(|folder| path.starts_with(folder) && !is_teachers_within(folder))
    }

    /// The path has no links in it.
    pub(super) fn contains(&self, path: &Path) -> bool {
        path.ancestors().any(|it| self.whole.contains(it))
            || path.is_dir() && self.only_names.iter().any(|it| path.starts_with(it))
    }

    /// Landlock has no exceptions, so a folder that holds something private is added piece by piece.
    fn add(&mut self, path: &Path, private: &[PathBuf]) {
        if !private.iter().any(|it| it.starts_with(path)) {
            self.whole.insert(path.to_owned());
        } else if !private.iter().any(|it| it == path) {
            entries(path).for_each(|entry| self.add(&entry.path(), private));
        }
    }
}

fn real_paths(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.filter_map(|path| path.canonicalize().ok()).collect()
}

/// Without links, since a rule for one would be a rule for what it leads to.
fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()))
}

/// What other users may not read. Root owns it, and so could read it even without its powers.
fn add_secrets(folder: &Path, secrets: &mut Vec<PathBuf>) {
    for entry in entries(folder) {
        match entry.metadata() {
            Ok(about) if about.mode() & libc::S_IROTH == 0 => secrets.push(entry.path()),
            Ok(about) if about.is_dir() => add_secrets(&entry.path(), secrets),
            _ => {}
        }
    }
}
