//! Everything in a download, as a flat list of what the doorway found.

use crate::grade::model::{Found, Item, Refusal};
use crate::read::{Cause, Event, Fault, Readings, Sink};
use crate::text::{file_name, prefix_of};
use crate::unpack::Filter;

/// Past this, a file is a data set rather than an answer.
const MOST_GRIDS_IN_A_FILE: usize = 1_000;
/// Windows leaves these in folders, hidden by an attribute that a zip does not keep.
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// The items of one stretch of the run, or of all so far.
pub(crate) struct Download<'a> {
    /// The download's own name, as the doorway spells it.
    pub name: &'a str,
    filter: &'a Filter,
    names_a_student: fn(&str) -> bool,
    items: Vec<Item>,
    /// How many readings the last item's file has had.
    readings_in_file: usize,
    /// Why the download itself cannot be trusted to be whole.
    damage: Option<Fault>,
}

impl<'a> Download<'a> {
    pub(crate) fn new(
        name: &'a str,
        filter: &'a Filter,
        names_a_student: fn(&str) -> bool,
    ) -> Self {
        Download { name, filter, names_a_student, items: vec![], readings_in_file: 0, damage: None }
    }

    pub(crate) fn append(&mut self, later: Download) {
        self.damage = self.damage.take().or(later.damage);
        for mut item in later.items {
            if self.items.last().is_none_or(|last| last.path != item.path) {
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
            }
            self.items.push(item);
        }
    }

    pub(crate) fn into_items(self) -> Result<Vec<Item>, Refusal> {
        match self.damage {
            Some(fault) => Err(Refusal::Damaged { download: self.name.to_owned(), fault }),
            None => Ok(self.items),
        }
    }

    fn below<'n>(&self, name: &'n str) -> &'n str {
        match name.strip_prefix(self.name) {
            Some("") | None => file_name(name),
            Some(rest) => rest.trim_start_matches('/'),
        }
    }

    fn add(&mut self, path: impl Into<String>, found: Found) {
        self.items.push(Item { path: path.into(), found });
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
        readings.for_each(|reading| match reading.grid {
            Ok(grid) => self.add(path, Found::Grid { grid, givens: reading.givens.map(Box::new) }),
            Err(fault) if file == self.name => self.damage = Some(fault),
            Err(_) if SYSTEM_FILES.contains(&file_name(file)) => {}
            Err(fault) => self.add(path, Found::Fault(fault)),
        });
    }

    fn event(&mut self, name: &str, event: Event) {
        let path = self.below(name);
        match event {
            Event::Finished(_) | Event::Opened(_) | Event::SeveralAnswers(_) => {}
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
