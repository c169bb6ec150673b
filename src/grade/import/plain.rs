//! A class that no LMS has named: a folder or archive per student, or a file per student.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Attempt, Claim, Claims, Contents, Imported, Importer, Sender};
use crate::grade::model::{Found, Identity, ImportProblem, Item, Submission, is_code};
use crate::text::{extension, split_extension};
use crate::unpack::{Filter, is_named_as_archive as is_archive, without_gz};

/// What each student has one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OneEach {
    Folder,
    File,
}

impl OneEach {
    /// Sorts a download that is one or the other.
    pub(crate) fn guess(items: &[Rc<Item>]) -> (OneEach, Vec<Submission>) {
        let class = Level::of_class(items, None);
        let one_each = class.likely_kind();
        (one_each, claim(items, class.prefix, one_each).into_submissions())
    }
}

/// The folders around a class that no LMS has named, with the last `/`.
pub(crate) fn wrapper(items: &[Rc<Item>]) -> &str {
    Level::of_class(items, None).prefix
}

impl Importer for OneEach {
    fn import(&self, Contents { items, .. }: &Contents) -> Result<Imported, ImportProblem> {
        Ok(claim(items, Level::of_class(items, Some(*self)).prefix, *self)
            .into_submissions()
            .into())
    }
}

/// Wrappers go no deeper than this, and looking for more would take ever longer.
const MOST_WRAPPERS: usize = 32;

/// What stands directly inside one folder of the download.
struct Level<'a> {
    /// The folder's path, with its `/`.
    prefix: &'a str,
    /// Folders, and archives that were opened.
    containers: BTreeSet<&'a str>,
    files: BTreeSet<&'a str>,
    has_grid: bool,
    has_code: bool,
}

impl<'a> Level<'a> {
    fn of(items: &'a [Rc<Item>], prefix: &'a str) -> Level<'a> {
        let mut level = Level {
            prefix,
            containers: BTreeSet::new(),
            files: BTreeSet::new(),
            has_grid: false,
            has_code: false,
        };
        for item in items.iter().filter(|item| item.path.starts_with(prefix)) {
            match item.path[prefix.len()..].find('/') {
                Some(slash) => _ = level.containers.insert(&item.path[..=prefix.len() + slash]),
                None if item.is_worth_a_row() => {
                    level.files.insert(&item.path);
                    level.has_grid |= matches!(item.found, Found::Grid { .. });
                    level.has_code |= matches!(item.found, Found::File(_)) && is_code(&item.path);
                }
                None => {}
            }
        }
        level
    }

    /// The level inside this one's only folder, if that folder wraps the class.
    fn unwrapped(&self, items: &'a [Rc<Item>], named: Option<OneEach>) -> Option<Level<'a>> {
        let only =
            self.containers.first().filter(|_| self.containers.len() == 1 && !self.has_grid)?;
        let inner = Level::of(items, only);
        let (containers, files) = (inner.containers.len(), inner.files.len());
        let is_wrapper = match named {
            // A program's own files and folders are not a class.
            None if inner.has_code && (containers > 0 || !inner.has_files_of_one_kind()) => false,
            _ if !self.files.is_empty() => {
                containers > 1 || named != Some(OneEach::Folder) && files > 2
            }
            Some(OneEach::Folder) => containers >= files.max(1),
            Some(OneEach::File) => containers + files > 0,
            // One folder with one file is more likely a class of one.
            None => containers > 0 || files > 1,
        };
        is_wrapper.then_some(inner)
    }

    /// As `ada.py`, `ben.py` and `cleo.py` are.
    fn has_files_of_one_kind(&self) -> bool {
        let mut code = self.files.iter().filter(|it| is_code(it)).map(|it| extension(it));
        code.clone().count() > 2 && code.next().is_some_and(|first| code.all(|it| it == first))
    }

    /// The level that has the students, inside any folders around them.
    fn of_class(items: &'a [Rc<Item>], named: Option<OneEach>) -> Level<'a> {
        let mut level = Level::of(items, "");
        for _ in 1..MOST_WRAPPERS {
            let Some(inner) = level.unwrapped(items, named) else { break };
            level = inner;
        }
        level
    }

    /// A class of archives and other files is a file per student, however many are archives.
    fn likely_kind(&self) -> OneEach {
        let archives = self.files.iter().filter(|path| is_archive(path)).count();
        let has_a_folder =
            self.containers.iter().any(|path| !is_archive(path.trim_end_matches('/')));
        match has_a_folder && self.containers.len() + archives > self.files.len() - archives {
            true => OneEach::Folder,
            false => OneEach::File,
        }
    }
}

/// Gives each item to what it lies in, directly under `prefix`.
fn claim<'a>(items: &'a [Rc<Item>], prefix: &str, one_each: OneEach) -> Claims<'a> {
    let mut claims = Claims::default();
    for item in items {
        let inside = item.path.strip_prefix(prefix).unwrap_or_default();
        let (name, is_container) =
            inside.split_once('/').map_or((inside, false), |(name, _)| (name, true));
        let is_loose = one_each == OneEach::Folder && !is_container && !is_archive(name);
        if !is_container && !item.is_worth_a_row() {
            continue;
        } else if name.is_empty() || is_loose {
            claims.add_stray(item);
            continue;
        }
        let id = if is_container && !is_archive(name) { name } else { stem(name) };
        let sender = Sender::plain(Identity::new(id, id), Attempt::Only);
        claims.claimed.push(Claim { item, sender, stem: &item.path[..prefix.len() + name.len()] });
    }
    claims
}

/// `ada` for `ada.txt`, `ada.txt.gz` and `ada.tar.gz`. In `a.byron.gz`, `byron` is part of the name.
fn stem(name: &str) -> &str {
    let unpacked = without_gz(name);
    let has_known_extension = is_archive(unpacked) || Filter::default().chooses(unpacked);
    let name = if has_known_extension { unpacked } else { name };
    match split_extension(name) {
        ("", _) => name,
        (stem, _) => stem,
    }
}
