//! The people of a class, indexed by id, name and group.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::grade::model::{Holder, ListedStatus};
use crate::text::{id_key, loose_id_key, name_key, plain_spellings, without_accents, word_keys};

/// A text is empty where the list has none.
#[derive(Debug, Default)]
pub(crate) struct Person {
    /// Where they stand in whatever they were taken from.
    pub row: usize,
    pub id: String,
    /// What the export writes before the id, such as `Participant `.
    pub id_prefix: String,
    /// With the id itself, and any email addresses.
    pub all_ids: Vec<String>,
    pub name: String,
    /// The name, whole or as its columns have it.
    pub name_parts: Vec<String>,
    pub group: String,
    pub status: ListedStatus,
}

/// For each key, some people in ascending order.
#[derive(Default)]
struct Index(HashMap<String, Vec<usize>>);

#[derive(Default)]
pub(crate) struct People {
    pub all: Vec<Person>,
    by_id: Index,
    by_name: Index,
    /// Only the names that have letters outside ASCII.
    by_plain_name: Index,
    by_group: Index,
    by_words_of_id: OnceCell<Index>,
    by_word_of_name: OnceCell<Index>,
    by_sorted_words: OnceCell<Index>,
}

impl Person {
    pub(crate) fn of_holder(row: usize, holder: &Holder) -> Person {
        let Holder { name_parts, id, id_prefix, group, .. } = holder.clone();
        let (all_ids, name) = (holder.ids().cloned().collect(), holder.name());
        Person { row, id, id_prefix, all_ids, name, name_parts, group, ..Person::default() }
    }

    pub(crate) fn holder(&self) -> Holder {
        Holder {
            name_parts: self.name_parts.clone(),
            id: self.id.clone(),
            id_prefix: self.id_prefix.clone(),
            other_ids: self.all_ids.iter().filter(|id| **id != self.id).cloned().collect(),
            group: self.group.clone(),
        }
    }

    /// Their name, or else an id.
    pub(crate) fn label(&self) -> &str {
        self.all_ids.first().filter(|_| self.name.is_empty()).unwrap_or(&self.name)
    }
}

impl Index {
    /// People are added in order.
    fn add(&mut self, key: String, person: usize) {
        if !key.is_empty() {
            let people = self.0.entry(key).or_default();
            if people.last() != Some(&person) {
                people.push(person);
            }
        }
    }

    fn get(&self, key: &str) -> &[usize] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }
}

pub(super) fn union<'a>(sets: impl IntoIterator<Item = &'a [usize]>) -> Vec<usize> {
    let mut all = Vec::from_iter(sets.into_iter().flatten().copied());
    all.sort_unstable();
    all.dedup();
    all
}

fn sorted_words(name: &str) -> String {
    let mut words = Vec::from_iter(word_keys(name).iter().map(|word| without_accents(word)));
    words.sort_unstable();
    words.join(" ")
}

/// Those who pass the test, or all if none does.
fn preferring(people: &[usize], is_nearer: impl Fn(usize) -> bool) -> Vec<usize> {
    let nearer = Vec::from_iter(people.iter().copied().filter(|&person| is_nearer(person)));
    if nearer.is_empty() { people.to_vec() } else { nearer }
}

impl FromIterator<Person> for People {
    fn from_iter<I: IntoIterator<Item = Person>>(all: I) -> People {
        let mut people = People::default();
        all.into_iter().for_each(|person| people.push(person));
        people
    }
}

impl People {
    fn push(&mut self, person: Person) {
        // Downloads write a name in either order.
        let halves = match &person.name_parts[..] {
            [first, last] => Some((&**first, &**last)),
            _ => person.name.split_once(',').or(person.name.rsplit_once(' ')),
        };
        let reversed = halves.map(|(first, last)| format!("{last}{first}")).unwrap_or_default();

        let place = self.all.len();
        person.all_ids.iter().for_each(|id| self.by_id.add(loose_id_key(id), place));
        for key in [&person.name, &reversed].map(|name| name_key(name)) {
            if !key.is_ascii() {
                plain_spellings(&key).into_iter().for_each(|it| self.by_plain_name.add(it, place));
            }
            self.by_name.add(key, place);
        }
        self.by_group.add(name_key(&person.group), place);
        self.all.push(person);
    }

    /// Those with any id or address like this, with or without leading zeros.
    pub(super) fn with_id_loosely(&self, id: &str) -> &[usize] {
        self.by_id.get(&loose_id_key(id))
    }

    /// Of those, the ones that are nearest to it.
    pub(super) fn with_id(&self, id: &str) -> Vec<usize> {
        let ids = |person: usize| self.all[person].all_ids.iter();
        let but_for_case = |person| ids(person).any(|own| id_key(own) == id_key(id));
        let people = preferring(self.with_id_loosely(id), but_for_case);
        preferring(&people, |person| ids(person).any(|own| own == id))
    }

    /// The same in the first id column alone: an LMS's number may equal another's student number.
    pub(super) fn with_main_id(&self, id: &str) -> Vec<usize> {
        let mut people = self.with_id_loosely(id).to_vec();
        people.retain(|&person| loose_id_key(&self.all[person].id) == loose_id_key(id));
        preferring(&people, |person| self.all[person].id == id)
    }

    /// Those with an id that has these words, joined by spaces.
    pub(super) fn with_words_of_id(&self, words: &str) -> &[usize] {
        let keys = |it: &Person| it.all_ids.iter().map(|id| word_keys(id).join(" ")).collect();
        self.by_words_of_id.get_or_init(|| self.index_by(keys)).get(words)
    }

    /// Accents count only where somebody has the name just as it is.
    pub(super) fn with_name(&self, name: &str) -> Vec<usize> {
        let key = name_key(name);
        let found = match self.by_name.get(&key) {
            [] if key.is_ascii() => self.by_plain_name.get(&key).to_vec(),
            [] => union(
                plain_spellings(&key)
                    .iter()
                    .flat_map(|plain| [self.by_name.get(plain), self.by_plain_name.get(plain)]),
            ),
            people => people.to_vec(),
        };
        if !found.is_empty() {
            return found;
        }
        // Nothing says where a name of three words is cut, as `García López Ana` is.
        let index =
            self.by_sorted_words.get_or_init(|| self.index_by(|it| vec![sorted_words(&it.name)]));
        index.get(&sorted_words(name)).to_vec()
    }

    pub(super) fn with_name_word(&self, word: &str) -> &[usize] {
        self.by_word_of_name.get_or_init(|| self.index_by(|it| word_keys(&it.name))).get(word)
    }

    pub(super) fn in_group(&self, group: &str) -> Vec<usize> {
        // `C++` and `C#` have one key.
        let people = preferring(self.by_group.get(&name_key(group)), |person| {
            self.all[person].group == group
        });
        let is_one_group = people.iter().all(|&it| self.all[it].group == self.all[people[0]].group);
        if is_one_group { people } else { Vec::new() }
    }

    pub(super) fn has_groups(&self) -> bool {
        !self.by_group.0.is_empty()
    }

    fn index_by(&self, keys: impl Fn(&Person) -> Vec<String>) -> Index {
        let mut index = Index::default();
        for (place, person) in self.all.iter().enumerate() {
            keys(person).into_iter().for_each(|key| index.add(key, place));
        }
        index
    }
}
