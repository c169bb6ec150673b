//! The unit in which entries are shared out between threads.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::folder::{FileKind, Folder};
use crate::read::{Entry, Inside, Members};
use crate::text::name_as_text;

/// How many files make one task: enough to hide the queue's cost, few enough to share out evenly.
pub(super) const SPAN_WEIGHT: usize = 128;
pub(super) const FOLDER_WEIGHT: usize = 4;
/// Folders deeper than this within one task are deferred, since each holds a descriptor.
const MAX_INLINE_DEPTH: usize = 2;
const BYTES_PER_WEIGHT: u64 = 4 << 10;

/// Some neighbouring entries of one parent.
pub(super) struct Span {
    pub parent: Arc<Parent>,
    pub range: Range<usize>,
}

pub(super) enum Parent {
    Arguments(Vec<PathBuf>),
    /// Paths from a list.
    Listed(Vec<PathBuf>),
    Folder(Folder, Inside),
    Archive(Members),
}

impl Parent {
    /// The entry at `index`, whose name is written to `name`.
    pub(super) fn entry<'a>(&self, index: usize, name: &'a mut String) -> Entry<'a> {
        match self {
            Parent::Arguments(paths) | Parent::Listed(paths) => {
                name.replace_range(.., &name_as_text(paths[index].as_os_str()));
                Entry::named(name)
            }
            Parent::Folder(folder, inside) => {
                inside.entry(inside.full_name_in(&folder.name(index).1, name))
            }
            Parent::Archive(_) => unreachable!("the opener names an archive's entries"),
        }
    }
}

impl Span {
    pub(super) fn whole(parent: Parent) -> Span {
        let length = match &parent {
            Parent::Arguments(paths) | Parent::Listed(paths) => paths.len(),
            Parent::Folder(folder, _) => folder.len(),
            Parent::Archive(members) => members.archive.entries.len(),
        };
        Span { parent: Arc::new(parent), range: 0..length }
    }

    pub(super) fn part(&self, range: Range<usize>) -> Span {
        Span { parent: self.parent.clone(), range }
    }

    pub(super) fn prefetch(&self) {
        match &*self.parent {
            Parent::Folder(folder, _) => folder.prefetch(self.range.clone()),
            Parent::Archive(members) => members.archive.prefetch(self.range.clone()),
            Parent::Arguments(_) | Parent::Listed(_) => {}
        }
    }

    /// Whether the task that opened it, inside `depth` folders and archives, visits it too.
    pub(super) fn is_inline(&self, depth: usize) -> bool {
        depth < MAX_INLINE_DEPTH && self.end_of_share() == self.range.end
    }

    /// Where one task's share of the span ends.
    pub(super) fn end_of_share(&self) -> usize {
        let mut weight = 0;
        let is_past_share = |&index: &usize| {
            weight += match &*self.parent {
                Parent::Folder(folder, _) if folder.kind(index) == FileKind::Folder => {
                    FOLDER_WEIGHT
                }
                Parent::Archive(members) => {
                    1 + (members.archive.entries[index].size() / BYTES_PER_WEIGHT).min(64) as usize
                }
                _ => 1,
            };
            weight > SPAN_WEIGHT
        };
        self.range.clone().find(is_past_share).unwrap_or(self.range.end)
    }
}
