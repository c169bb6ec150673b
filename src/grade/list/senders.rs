//! The names on the work that was handed in, which show what a list's columns hold.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use crate::grade::model::Identity;
use crate::text::{without_accents, word_keys};

#[derive(Default)]
pub(crate) struct Senders<'a> {
    all: Vec<&'a Identity>,
    /// Most lists are clear without it.
    index: OnceCell<Index>,
}

#[derive(Default)]
struct Index {
    /// Each name and id, with its words run together.
    whole: HashSet<String>,
    by_word: HashMap<String, Vec<usize>>,
}

fn words(text: &str) -> Vec<String> {
    word_keys(text).iter().map(|word| without_accents(word)).collect()
}

impl<'a> FromIterator<&'a Identity> for Senders<'a> {
    fn from_iter<I: IntoIterator<Item = &'a Identity>>(all: I) -> Self {
        Senders { all: Vec::from_iter(all), index: OnceCell::new() }
    }
}

impl Senders<'_> {
    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut index = Index::default();
            for (place, sender) in self.all.iter().enumerate() {
                index.whole.extend([&sender.name, &sender.id].map(|text| words(text).concat()));
                for word in words(&sender.name) {
                    index.by_word.entry(word).or_default().push(place);
                }
            }
            index
        })
    }

    /// Whether some sender is called just this, with the cells in either order.
    pub(super) fn has(&self, cells: &[&str]) -> bool {
        let keys = Vec::from_iter(cells.iter().map(|cell| words(cell).concat()));
        let orders = [keys.concat(), keys.iter().rev().map(String::as_str).collect()];
        orders.iter().any(|key| !key.is_empty() && self.index().whole.contains(key))
    }

    /// Whether one sender's name has all the words of these cells, if not only those.
    pub(crate) fn mentions(&self, cells: &[&str]) -> bool {
        let with_word =
            |word: &String| self.index().by_word.get(word).map_or(&[][..], Vec::as_slice);
        let each = Vec::from_iter(words(&cells.join(" ")).iter().map(with_word));
        let fewest = each.iter().copied().min_by_key(|senders| senders.len()).unwrap_or_default();
        let has_all = |sender: &usize| each.iter().all(|it| it.binary_search(sender).is_ok());
        fewest.iter().any(has_all) || self.has(cells)
    }
}
