//! The unit in which entries are shared out between threads.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::file::Origin;
use crate::batch::folder::{Folder, Kind};
use crate::text::prefix_of;
use crate::unpack::archive::Archive;

/// How many files make one task: enough to hide the queue's cost, few enough to share out evenly.
pub(super) const SPAN_WEIGHT: usize = 128;
const FOLDER_WEIGHT: usize = 8;
const BYTES_PER_WEIGHT: u64 = 4 << 10;

/// Some neighbouring entries of one parent.
pub(super) struct Span {
    pub parent: Arc<Parent>,
    pub range: Range<usize>,
}

pub(super) struct Parent {
    pub entries: Entries,
    /// What its entries' names start with in reports.
    pub prefix: String,
    /// How much of that is the argument itself, which patterns do not see.
    pub argument_length: usize,
}

pub(super) enum Entries {
    Paths(Vec<PathBuf>, Origin),
    Folder(Folder),
    Archive(Box<Archive>),
}

impl Span {
    pub(super) fn of_paths(paths: Vec<PathBuf>, origin: Origin) -> Span {
        Span::whole(Entries::Paths(paths, origin), "", Some(0))
    }

    pub(super) fn whole(entries: Entries, name: &str, argument_length: Option<usize>) -> Span {
        let length = match &entries {
            Entries::Paths(paths, _) => paths.len(),
            Entries::Folder(folder) => folder.len(),
            Entries::Archive(archive) => archive.entries.len(),
        };
        let prefix = prefix_of(name);
        let argument_length = argument_length.unwrap_or(prefix.len());
        Span { parent: Arc::new(Parent { entries, prefix, argument_length }), range: 0..length }
    }

    pub(super) fn part(&self, range: Range<usize>) -> Span {
        Span { parent: self.parent.clone(), range }
    }

    /// Where one task's share of the span ends.
    pub(super) fn end_of_share(&self) -> usize {
        let mut weight = 0;
        let is_past_share = |&index: &usize| {
            weight += match &self.parent.entries {
                Entries::Folder(folder) if folder.kind(index) == Kind::Folder => FOLDER_WEIGHT,
                Entries::Archive(archive) => {
                    1 + (archive.entries[index].size() / BYTES_PER_WEIGHT).min(64) as usize
                }
                _ => 1,
            };
            weight > SPAN_WEIGHT
        };
        self.range.clone().find(is_past_share).unwrap_or(self.range.end)
    }
}
