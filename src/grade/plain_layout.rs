//! A class that no LMS has named: a folder or zip per student, or a file per student.

use std::collections::BTreeSet;

use super::download::{Found, Item};
use super::layout::{Claimed, Layout, is_worth_a_row};
use super::lms::Sender;
use crate::text::has_extension;

/// What stands directly inside one folder of the download.
struct Level<'a> {
    /// The folder's path, with its `/`.
    prefix: &'a str,
    /// Folders, and zips that were opened.
    containers: BTreeSet<&'a str>,
    files: BTreeSet<&'a str>,
    has_grid: bool,
}

impl<'a> Level<'a> {
    fn of(items: &'a [Item], prefix: &'a str) -> Level<'a> {
        let mut level =
            Level { prefix, containers: BTreeSet::new(), files: BTreeSet::new(), has_grid: false };
        for item in items.iter().filter(|item| item.path.starts_with(prefix)) {
            match item.path[prefix.len()..].find('/') {
                Some(slash) => _ = level.containers.insert(&item.path[..=prefix.len() + slash]),
                None if is_worth_a_row(item) => {
                    level.files.insert(&item.path);
                    level.has_grid |= matches!(item.found, Found::Grid { .. });
                }
                None => {}
            }
        }
        level
    }

    /// The level inside this one's only folder, if that folder wraps the class.
    fn unwrapped(&self, items: &'a [Item], layout: Layout) -> Option<Level<'a>> {
        let only =
            self.containers.first().filter(|_| self.containers.len() == 1 && !self.has_grid)?;
        let inner = Level::of(items, only);
        let (containers, files) = (inner.containers.len(), inner.files.len());
        let is_wrapper = match layout {
            _ if !self.files.is_empty() => containers > 1 || layout != Layout::Folders && files > 2,
            Layout::Folders => containers >= files.max(1),
            Layout::Files => containers + files > 0,
            // One folder with one file is more likely a class of one.
            _ => containers > 0 || files > 1,
        };
        is_wrapper.then_some(inner)
    }
}

/// Wrappers go no deeper than this, and looking for more would take ever longer.
const MOST_WRAPPERS: usize = 32;

/// Says what the layout is, and gives the items that have a sender and those that have none.
pub(super) fn claim(items: &[Item], layout: Layout) -> (String, Vec<Claimed<'_>>, Vec<&Item>) {
    let levels =
        std::iter::successors(Some(Level::of(items, "")), |level| level.unwrapped(items, layout));
    let class = levels.take(MOST_WRAPPERS).last().unwrap_or_else(|| Level::of(items, ""));
    let zips = class.files.iter().filter(|path| is_zip(path)).count();
    let has_folders = match layout {
        // A class of zips and other files is a file per student, however many are zips.
        Layout::Auto => {
            let has_a_folder =
                class.containers.iter().any(|path| !is_zip(path.trim_end_matches('/')));
            has_a_folder && class.containers.len() + zips > class.files.len() - zips
        }
        _ => layout == Layout::Folders,
    };

    let (mut claimed, mut strays) = (Vec::new(), Vec::new());
    for item in items {
        let inside = item.path.strip_prefix(class.prefix).unwrap_or_default();
        let (name, is_container) =
            inside.split_once('/').map_or((inside, false), |(name, _)| (name, true));
        let is_loose = has_folders && !is_container && !is_zip(name);
        if !is_container && !is_worth_a_row(item) {
            continue;
        } else if name.is_empty() || is_loose {
            strays.extend(is_worth_a_row(item).then_some(item));
            continue;
        }
        let id = match name.rsplit_once('.') {
            Some((stem, _)) if !stem.is_empty() && (!is_container || is_zip(name)) => stem,
            _ => name,
        };
        let feedback_path = vec![format!("{id}.txt")];
        let sender =
            Sender { id: id.to_owned(), name: id.to_owned(), feedback_path, ..Sender::default() };
        claimed.push(Claimed { item, sender, stem: &item.path[..class.prefix.len() + name.len()] });
    }
    let description = if has_folders { "a folder per student" } else { "a file per student" };
    (description.to_owned(), claimed, strays)
}

fn is_zip(name: &str) -> bool {
    has_extension(name, &["zip"])
}
