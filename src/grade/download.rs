//! Everything in a download, as a flat list of what the batch found.

use super::lms;
use crate::read::{Event, Fault, Readings, Sink};
use crate::sudoku::Grid;
use crate::text::{file_name, prefix_of};
use crate::unpack::Filter;
use crate::unpack::document::Author;

/// Past this, a file is a data set rather than an answer.
const MOST_GRIDS_IN_A_FILE: usize = 1_000;
/// Windows leaves these in folders, hidden by an attribute that a zip does not keep.
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

#[derive(Debug)]
pub(super) struct Item {
    /// Below the download. It ends in `/` where only the folder matters.
    pub path: String,
    pub found: Found,
}

#[derive(Debug)]
pub(super) enum Found {
    Grid {
        grid: Grid,
        givens: Option<Box<Grid>>,
    },
    Fault(Fault),
    Picture,
    Receipt(Author),
    /// A hidden file, a link, or a file that a pattern left out.
    NotRead,
    EarlierReport,
    Folder,
}

/// The items of one stretch of the run, or of all so far.
pub(crate) struct Download<'a> {
    /// The download's own name, as the batch spells it.
    pub(super) name: &'a str,
    filter: &'a Filter,
    pub(super) items: Vec<Item>,
    /// How many of the last items are of one file.
    items_of_last_file: usize,
    /// Why the download itself cannot be trusted to be whole.
    pub(super) damage: Option<Fault>,
}

impl<'a> Download<'a> {
    pub(crate) fn new(name: &'a str, filter: &'a Filter) -> Download<'a> {
        let items = Vec::new();
        Download { name, filter, items, items_of_last_file: 0, damage: None }
    }

    pub(crate) fn append(&mut self, later: Download) {
        self.damage = self.damage.take().or(later.damage);
        for mut item in later.items {
            let is_same_file = self.items.last().is_some_and(|last| last.path == item.path);
            self.items_of_last_file = if is_same_file { self.items_of_last_file + 1 } else { 0 };
            if self.items_of_last_file == MOST_GRIDS_IN_A_FILE {
                item.found = Found::Fault(
                    crate::read::Cause::TooManyGrids { most: MOST_GRIDS_IN_A_FILE }.fault(),
                );
            }
            if self.items_of_last_file <= MOST_GRIDS_IN_A_FILE {
                self.items.push(item);
            }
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
            if self.filter.passes_over(name) || is_excluded && !lms::any_names_a_student(name) {
                return (start > 0).then(|| &path[..start]);
            }
            start += name.len() + 1;
        }
        Some(path)
    }
}

impl Sink for Download<'_> {
    fn readings(&mut self, file: &str, readings: Readings) {
        readings.for_each(|answer| match answer.grid {
            Ok(grid) => self
                .add(self.below(file), Found::Grid { grid, givens: answer.givens.map(Box::new) }),
            Err(fault) if file == self.name => self.damage = Some(fault),
            Err(_) if SYSTEM_FILES.contains(&file_name(file)) => {}
            Err(fault) => self.add(self.below(file), Found::Fault(fault)),
        })
    }

    fn event(&mut self, name: &str, event: Event) {
        match event {
            _ if name == self.name => {}
            Event::HasPicture => self.add(self.below(name), Found::Picture),
            Event::EarlierReport => self.add(self.below(name), Found::EarlierReport),
            Event::Folder => self.add(prefix_of(self.below(name)), Found::Folder),
            Event::Hidden | Event::Skipped => {
                if let Some(path) = self.visible_part(self.below(name)) {
                    self.add(path, Found::NotRead);
                }
            }
            Event::Signed(author) => self.add(self.below(name), Found::Receipt(*author)),
            Event::Finished(_) | Event::Opened(_) => {}
        }
    }
}
