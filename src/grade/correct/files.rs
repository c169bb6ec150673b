//! What a correction's `file` means.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::grade::model::{Found, RowProblem, Seat, Sent};
use crate::text::{is_number, quoted};

/// An item, and the seat that had it before any correction.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub seat: usize,
    pub sent: &'a Sent,
}

pub(super) struct Named<'a> {
    pub held: Vec<Held<'a>>,
    /// One page is named of a pile that could not be read, so the pile stays where it is.
    pub is_a_page: bool,
}

#[derive(Default)]
pub(super) struct Files<'a> {
    /// Under its path, and that of each folder around it.
    by_path: HashMap<&'a str, Vec<Held<'a>>>,
    /// The same without some of the folders above.
    by_ending: HashMap<&'a str, Vec<Held<'a>>>,
}

impl<'a> Files<'a> {
    pub(super) fn new(seats: &'a [Seat]) -> Files<'a> {
        let mut files = Files::default();
        for (seat, Seat { sent, .. }) in seats.iter().enumerate() {
            for sent in sent {
                files.add(Held { seat, sent });
            }
        }
        files
    }

    fn add(&mut self, held: Held<'a>) {
        let (sent, path) = (held.sent, &*held.sent.item.path);
        let folders = path.match_indices('/').map(|(at, _)| &path[..at]);
        for name in folders.filter(|folder| folder.len() >= sent.stem_length).chain([path]) {
            self.by_path.entry(name).or_default().push(held);
        }
        for name in HashSet::from([path, sent.stem()]) {
            for (at, _) in name.match_indices('/') {
                self.by_ending.entry(&name[at + 1..]).or_default().push(held);
            }
        }
    }

    pub(super) fn named(&self, text: &str) -> Result<Named<'a>, RowProblem> {
        let path = text.replace('\\', "/");
        let path = path.trim_start_matches("./").trim_end_matches('/');
        if let Some(held) = self.find(text).or_else(|| self.find(path)) {
            let is_one = held.iter().all(|it| it.sent.stem() == held[0].sent.stem());
            let named = is_one.then_some(Named { held, is_a_page: false });
            return named.ok_or_else(|| RowProblem::SeveralFiles(quoted(text)));
        }
        let pile = path.rsplit_once('#').filter(|(_, page)| is_number(page));
        let has_no_grid = |held: &Held| !matches!(held.sent.item.found, Found::Grid { .. });
        let on_page = |held: &&Held| {
            Some(held.sent.item.page().unwrap_or(1)) == pile.and_then(|it| it.1.parse().ok())
        };
        match pile.and_then(|(pile, _)| self.find(pile)) {
            Some(held) if held.iter().any(|it| it.sent.item.sight.is_some() && on_page(&it)) => {
                Ok(Named { held: held.iter().filter(on_page).copied().collect(), is_a_page: false })
            }
            Some(held) if held.iter().all(has_no_grid) => Ok(Named { held, is_a_page: true }),
            _ => Err(RowProblem::NoSuchFile(quoted(text))),
        }
    }

    fn find(&self, path: &str) -> Option<Vec<Held<'a>>> {
        self.by_path.get(path).or_else(|| self.by_ending.get(path)).cloned()
    }
}

/// Tells items apart. A group's members hold the same ones.
pub(super) fn address(sent: &Sent) -> usize {
    Rc::as_ptr(&sent.item).addr()
}
