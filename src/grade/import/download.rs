//! Everything in a download, as a flat list of what the opener found.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::{Contents, Original};
use crate::grade::model::{Found, Item, number_readings};
use crate::read::{Cause, Event, Fault, Readings, Sink};
use crate::text::{file_name, has_extension, prefix_of};
use crate::unpack::Filter;

/// Past this, a file is a data set rather than an answer.
const MOST_GRIDS_IN_A_FILE: usize = 1_000;
/// Each is held until the class is marked.
const MOST_GRIDS: usize = 1_000_000;
/// Any of these may be a form's responses. A download with more has students' own.
const MOST_TABLES_KEPT: usize = 8;
/// Windows leaves these in folders, hidden by an attribute that a zip does not keep.
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// The items of one stretch of the run, or of all so far.
pub(crate) struct Download<'a> {
    /// The download's own name, as the opener spells it.
    name: &'a str,
    filter: &'a Filter,
    names_a_student: fn(&str) -> bool,
    items: Vec<Item>,
    hidden: Vec<Item>,
    /// How many readings the last item's file has had.
    readings_in_file: usize,
    readings: usize,
    /// Why the download itself cannot be trusted to be whole.
    damage: Option<Fault>,
    originals: Vec<Original>,
    digests: HashMap<String, u64>,
    links: HashMap<String, Vec<u64>>,
}

impl<'a> Download<'a> {
    pub(crate) fn new(
        name: &'a str,
        filter: &'a Filter,
        names_a_student: fn(&str) -> bool,
    ) -> Self {
        Download {
            name,
            filter,
            names_a_student,
            items: Vec::new(),
            hidden: Vec::new(),
            readings_in_file: 0,
            readings: 0,
            damage: None,
            originals: Vec::new(),
            digests: HashMap::new(),
            links: HashMap::new(),
        }
    }

    pub(crate) fn append(&mut self, later: Download) {
        self.damage = self.damage.take().or(later.damage);
        self.digests.extend(later.digests);
        later.links.into_iter().for_each(|(path, links)| self.add_links(path, links));
        self.hidden.extend(later.hidden);
        later.originals.into_iter().for_each(|original| self.keep(original));
        for mut item in later.items {
            if self.items.last().is_none_or(|last| !last.is_beside(&item)) {
                self.readings_in_file = 0;
            }
            if matches!(item.found, Found::Grid { .. } | Found::Fault(_)) {
                self.readings_in_file += 1;
                if self.readings_in_file > MOST_GRIDS_IN_A_FILE + 1 {
                    continue;
                } else if self.readings_in_file > MOST_GRIDS_IN_A_FILE {
                    let cause = Cause::TooManyGrids { most: MOST_GRIDS_IN_A_FILE };
                    item.found = Found::Fault(cause.fault());
                }
                self.readings += 1;
                if self.readings > MOST_GRIDS {
                    self.damage = Some(Cause::TooManyGrids { most: MOST_GRIDS }.fault());
                    continue;
                }
            }
            self.items.push(item);
        }
    }

    fn keep(&mut self, original: Original) {
        if self.originals.len() < MOST_TABLES_KEPT || has_extension(&original.path, &["yml"]) {
            self.originals.push(original);
        }
    }

    fn add_links(&mut self, path: String, links: Vec<u64>) {
        self.links.entry(path).or_default().extend(links);
    }

    pub(crate) fn into_contents(self) -> Contents {
        let Download { name, mut items, hidden, originals, damage, digests, links, .. } = self;
        number_readings(&mut items);
        let links = HashMap::<_, Arc<[u64]>>::from_iter(
            links.into_iter().map(|(path, all)| (path, all.into())),
        );
        let digested = |item: Item| {
            let (digest, links) =
                (digests.get(&item.path).copied(), links.get(&item.path).cloned());
            Rc::new(Item { digest, links, ..item })
        };
        Contents {
            name: name.to_owned(),
            items: items.into_iter().map(digested).collect(),
            hidden: hidden.into_iter().map(digested).collect(),
            originals,
            damage,
            ..Contents::default()
        }
    }

    fn below<'n>(&self, name: &'n str) -> &'n str {
        match name.strip_prefix(self.name) {
            Some("") | None => file_name(name),
            Some(rest) => rest.trim_start_matches('/'),
        }
    }

    fn add(&mut self, path: impl Into<String>, found: Found) {
        self.items.push(Item::new(path, found));
    }

    /// What is hidden or excluded makes nobody a student, but does show that its folder's owner
    /// sent something.
    fn visible_part<'p>(&self, path: &'p str) -> Option<&'p str> {
        let mut start = 0;
        for name in path.split('/') {
            let is_excluded = self.filter.excludes(&path[..start + name.len()]);
            if self.filter.passes_over(name) || is_excluded && !(self.names_a_student)(name) {
                return (start > 0).then(|| &path[..start]);
            }
            start += name.len() + 1;
        }
        Some(path)
    }
}

impl Sink for Download<'_> {
    fn readings(&mut self, file: &str, readings: Readings) {
        let path = self.below(file);
        readings.into_list().into_iter().for_each(|reading| match Item::read(path, reading) {
            Item { found: Found::Fault(fault), on_paper: None, .. } if file == self.name => {
                self.damage = Some(fault)
            }
            Item { found: Found::Fault(_), .. } if SYSTEM_FILES.contains(&file_name(file)) => {}
            item => self.items.push(item),
        });
    }

    fn event(&mut self, name: &str, event: Event) {
        let path = self.below(name);
        match event {
            Event::Finished(_) | Event::Opened(_) | Event::SeveralAnswers(_) => {}
            Event::Links(links) => self.add_links(path.to_owned(), links),
            Event::Digest(digest) => _ = self.digests.insert(path.to_owned(), digest),
            Event::Original(bytes) => {
                self.keep(Original {
                    path: path.to_owned(),
                    bytes,
                    is_the_download: name == self.name,
                });
            }
            Event::Kept(kept) if !SYSTEM_FILES.contains(&file_name(path)) => {
                let file = Found::File(Box::new((path.to_owned(), kept)));
                match self.visible_part(path) {
                    Some(visible) => self.add(visible, file),
                    None => self.hidden.push(Item::new(path, file)),
                }
            }
            Event::Kept(_) => {}
            Event::Signed(author) => self.add(path, Found::Author(author)),
            Event::HasPicture => self.add(path, Found::Picture),
            _ if name == self.name => {}
            Event::EarlierReport => self.add(path, Found::EarlierReport),
            Event::Folder => self.add(prefix_of(path), Found::Folder),
            Event::Hidden | Event::Skipped => {
                if let Some(path) = self.visible_part(path) {
                    self.add(path, Found::NotRead);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_with_too_many_grids_is_refused_and_not_held() {
        let filter = Filter::default();
        let [mut all, mut later] = [(); 2].map(|()| Download::new("", &filter, |_| false));
        all.readings = MOST_GRIDS - 1;
        for path in ["a", "b"] {
            later.add(path, Found::Fault(Cause::OwnReport.fault()));
        }
        all.append(later);
        assert_eq!(all.items.len(), 1);
        assert_eq!(all.damage.unwrap().cause, Cause::TooManyGrids { most: MOST_GRIDS });
    }
}
