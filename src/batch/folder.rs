//! One folder's entries, sorted by name.

use std::borrow::{BorrowMut, Cow};
use std::ffi::{OsStr, OsString};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use walkdir::cursor::{Dir, ReadDir, ReadDirBuffer};

use crate::text::{name_as_text, sort_by_name};
use crate::unpack::Filter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    File,
    Folder,
    Link,
    /// A pipe, socket or device, which reading could block on.
    Special,
}

impl FileKind {
    fn of(file_type: walkdir::FileType) -> FileKind {
        match file_type {
            _ if file_type.is_file() => FileKind::File,
            _ if file_type.is_dir() => FileKind::Folder,
            _ if file_type.is_symlink() => FileKind::Link,
            _ => FileKind::Special,
        }
    }
}

/// A listing holds no descriptor, so a tree of any depth needs only a few.
#[derive(Debug)]
pub(crate) struct Folder {
    pub path: PathBuf,
    /// All names that are UTF-8, end to end: a large folder then costs little more than its names.
    names: String,
    other_names: Vec<OsString>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// Into `names`, or into `other_names` where `length` is 0.
    start: u32,
    length: u16,
    kind: FileKind,
}

impl Folder {
    /// Lists a folder, leaving it open so that its files can be opened by name alone.
    pub(crate) fn list<B: BorrowMut<ReadDirBuffer>>(
        path: PathBuf,
        reader: &mut ReadDir<B>,
    ) -> io::Result<Folder> {
        let mut folder =
            Folder { path, names: String::new(), other_names: Vec::new(), entries: Vec::new() };
        let mut entries = Vec::new();
        while let Some(entry) = reader.next() {
            let entry = entry?;
            entries.push(folder.store(entry.file_name(), FileKind::of(entry.file_type())));
        }
        sort_by_name(&mut entries, |&entry| folder.bytes_of(entry));
        Ok(Folder { entries, ..folder })
    }

    fn store(&mut self, name: &OsStr, kind: FileKind) -> Entry {
        match (name.to_str(), u32::try_from(self.names.len()), u16::try_from(name.len())) {
            (Some(text), Ok(start), Ok(length)) => {
                self.names.push_str(text);
                Entry { start, length, kind }
            }
            _ => {
                self.other_names.push(name.to_owned());
                Entry { start: self.other_names.len() as u32 - 1, length: 0, kind }
            }
        }
    }

    #[inline]
    fn bytes_of(&self, entry: Entry) -> &[u8] {
        match entry.length {
            0 => self.other_names[entry.start as usize].as_encoded_bytes(),
            length => &self.names.as_bytes()[entry.start as usize..][..length.into()],
        }
    }

    /// Sized at once: `join` would allocate twice.
    pub(crate) fn path_of(&self, name: &OsStr) -> PathBuf {
        let mut path = PathBuf::with_capacity(self.path.as_os_str().len() + 1 + name.len());
        path.extend([self.path.as_os_str(), name]);
        path
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn kind(&self, index: usize) -> FileKind {
        self.entries[index].kind
    }

    /// Draws these names into the processor's cache. Sorting has scattered them, and in one tight
    /// loop the waits for memory overlap.
    pub(crate) fn prefetch(&self, range: Range<usize>) {
        let first_byte = |entry: &Entry| self.names.as_bytes().get(entry.start as usize);
        let bytes = self.entries[range].iter().filter_map(first_byte);
        std::hint::black_box(bytes.fold(0, |seen, byte| seen ^ byte));
    }

    /// The entry's name for the system, and for people.
    pub(crate) fn name(&self, index: usize) -> (&OsStr, Cow<'_, str>) {
        let Entry { start, length, .. } = self.entries[index];
        if length == 0 {
            let name = &self.other_names[start as usize];
            return (name, name_as_text(name));
        }
        let text = &self.names[start as usize..][..length.into()];
        (text.as_ref(), text.into())
    }
}

/// What a link leads to. A link to a folder that it is inside of is an error.
pub(crate) fn follow(link: &Path) -> io::Result<FileKind> {
    let kind = FileKind::of(walkdir::metadata(link)?.file_type());
    if kind == FileKind::Folder {
        let target = link.canonicalize()?;
        let mut outer_folders =
            link.ancestors().skip(1).filter_map(|path| path.canonicalize().ok());
        if outer_folders.any(|outer| outer.starts_with(&target)) {
            return Err(io::Error::other("the link makes a loop: it leads to a folder around it"));
        }
    }
    Ok(kind)
}

/// How many files under `root` will be read, for a progress bar. An archive counts as one.
pub(crate) fn count_files(root: &Path, filter: &Filter) -> u64 {
    if !root.is_dir() {
        return 1;
    }
    let mut count = 0;
    let mut unvisited = vec![(root.to_owned(), String::new())];
    while let Some((path, prefix)) = unvisited.pop() {
        let reader = Dir::open(&path).and_then(|dir| dir.read_dir(ReadDirBuffer::new()));
        let Ok(mut reader) = reader else { continue };
        while let Some(Ok(entry)) = reader.next() {
            let name = name_as_text(entry.file_name());
            let kind = match FileKind::of(entry.file_type()) {
                _ if filter.passes_over(&name) => continue,
                FileKind::Link if filter.follows_links => {
                    follow(&path.join(entry.file_name())).unwrap_or(FileKind::File)
                }
                kind => kind,
            };
            match kind {
                FileKind::File => count += u64::from(filter.chooses(&[&prefix, &*name].concat())),
                FileKind::Folder => {
                    unvisited.push((path.join(entry.file_name()), format!("{prefix}{name}/")));
                }
                FileKind::Link | FileKind::Special => {}
            }
        }
    }
    count
}
