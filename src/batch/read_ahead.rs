//! Finds the files that the walk is about to read, so that they can be read all at once.
//!
//! It reports nothing and decides nothing: whatever is unusual is left for the walk to come to.

use std::path::{Path, PathBuf};

use walkdir::cursor::{Dir, ReadDirBuffer};

use super::OwnFiles;
use super::folder::{FileKind, Folder};
use super::ring::Ring;
use super::small_files::{ByteStrings, SmallFiles};
use super::span::{FOLDER_WEIGHT, Parent, SPAN_WEIGHT, Span};
use crate::read::Entry;
use crate::unpack::Filter;

/// What is known of an entry before its turn.
pub(super) enum Ahead {
    Nothing,
    /// A file that is to be read, and the number of its path.
    File(usize),
    /// A folder's listing, and what is known of its first entries.
    Folder(Span, Vec<Ahead>),
}

/// One for each thread.
#[derive(Default)]
pub(super) struct ReadAhead {
    pub small_files: SmallFiles,
    listing_buffer: Option<ReadDirBuffer>,
}

impl ReadAhead {
    /// What is known of the span's first entries, if anything, and the files among and below them.
    /// `dir` is the span's open folder, and `depth` is how many the task is inside of.
    pub(super) fn read(
        &mut self,
        span: &Span,
        dir: Option<&Dir>,
        depth: usize,
        filter: &Filter,
        own_files: &OwnFiles,
    ) -> (Vec<Ahead>, ByteStrings) {
        let has_paths = match *span.parent {
            Parent::Arguments(_) | Parent::Listed(_) => true,
            Parent::Folder(..) => dir.is_some(),
            Parent::Archive(_) => false,
        };
        if !has_paths || !self.small_files.is_ready() {
            return Default::default();
        }
        let listing_buffer = self.listing_buffer.get_or_insert_default();
        let paths = ByteStrings::default();
        let mut plan = Plan { filter, own_files, dir, listing_buffer, paths, room: SPAN_WEIGHT };
        let ahead = plan.span(span, depth);
        let is_usable = |bytes: &[u8]| !own_files.may_be_redirect(bytes);
        (ahead, self.small_files.read(dir, &plan.paths, is_usable))
    }
}

struct Plan<'a> {
    filter: &'a Filter,
    own_files: &'a OwnFiles,
    /// Where paths start: the span's folder, or else the current one.
    dir: Option<&'a Dir>,
    listing_buffer: &'a mut ReadDirBuffer,
    paths: ByteStrings,
    /// How much more to take on. What the walk does not reach in this task is done again.
    room: usize,
}

impl Plan<'_> {
    fn span(&mut self, span: &Span, depth: usize) -> Vec<Ahead> {
        let (mut ahead, mut name) = (Vec::with_capacity(span.range.len()), String::new());
        for index in span.range.clone() {
            ahead.push(match &*span.parent {
                Parent::Listed(paths) if self.own_files.will_replace(&paths[index]) => {
                    Ahead::Nothing
                }
                Parent::Arguments(paths) | Parent::Listed(paths) => {
                    self.named(span.parent.entry(index, &mut name), &paths[index], depth)
                }
                parent => self.found(parent, index, Path::new(""), &mut name, depth),
            });
            if self.room == 0 {
                break;
            }
        }
        ahead
    }

    /// Its kind is asked for first, because even opening a pipe is felt at its other end.
    fn named(&mut self, entry: Entry, path: &Path, depth: usize) -> Ahead {
        match path.metadata().ok().filter(|_| entry.name != "-") {
            Some(found) if found.is_dir() => self.folder(entry, path, path.to_owned(), depth),
            Some(found) if found.is_file() => {
                let is_small = (1..Ring::FILE_BYTES as u64).contains(&found.len());
                if is_small { self.file(Path::new(""), path) } else { Ahead::Nothing }
            }
            // Whoever writes to a pipe may not yet have written the files after it.
            _ => {
                self.room = 0;
                Ahead::Nothing
            }
        }
    }

    /// `route` is the way from `self.dir` to the parent.
    fn found(
        &mut self,
        parent: &Parent,
        index: usize,
        route: &Path,
        name: &mut String,
        depth: usize,
    ) -> Ahead {
        let Parent::Folder(folder, inside) = parent else { return Ahead::Nothing };
        let (system_name, own_name) = folder.name(index);
        let path = || folder.path_of(system_name);
        if self.filter.passes_over(&own_name) || self.own_files.has_added(system_name, path) {
            return Ahead::Nothing;
        }
        let entry = inside.entry(inside.full_name_in(&own_name, name));
        match folder.kind(index) {
            FileKind::File if self.filter.chooses(entry.below_argument()) => {
                self.file(route, system_name.as_ref())
            }
            FileKind::Folder if self.room > 0 && route.as_os_str().is_empty() => {
                self.folder(entry, system_name.as_ref(), path(), depth)
            }
            FileKind::Folder if self.room > 0 => {
                self.folder(entry, &route.join(system_name), path(), depth)
            }
            _ => Ahead::Nothing,
        }
    }

    fn file(&mut self, route: &Path, name: &Path) -> Ahead {
        self.room = self.room.saturating_sub(1);
        let [route, name] = [route, name].map(|path| path.as_os_str().as_encoded_bytes());
        let slash: &[u8] = if route.is_empty() { b"" } else { b"/" };
        Ahead::File(self.paths.push(&[route, slash, name]))
    }

    fn folder(&mut self, entry: Entry, route: &Path, path: PathBuf, depth: usize) -> Ahead {
        self.room = self.room.saturating_sub(FOLDER_WEIGHT - 1);
        let dir = self.dir.map_or_else(|| Dir::open(route), |dir| dir.open_dir(route));
        let reader = dir.and_then(|dir| dir.read_dir(&mut *self.listing_buffer));
        let Ok(folder) = reader.and_then(|mut reader| Folder::list(path, &mut reader)) else {
            return Ahead::Nothing;
        };
        let span = Span::whole(Parent::Folder(folder, entry.inside()));
        if !span.is_inline(depth) {
            // The walk will defer it, and with it all that follows.
            self.room = 0;
            return Ahead::Folder(span, Vec::new());
        }
        let mut name = String::new();
        let found = |index| self.found(&span.parent, index, route, &mut name, depth + 1);
        let ahead = span.range.clone().map(found).collect();
        Ahead::Folder(span, ahead)
    }
}
