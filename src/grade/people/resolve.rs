//! Weighing what is known of somebody against the people of a class.

use std::borrow::Cow;
use std::collections::HashMap;

use super::index::union;
use super::{Basis, Doubt, People, Person, Who, file_name};
use crate::grade::model::Identity;
use crate::text::{is_number, name_key, plain_spellings, word_keys};

/// Something that is known of a sender. The kinds differ in how far an id can be trusted.
pub(crate) enum Clue<'a> {
    /// From the system whose export the list is. It decides alone.
    OwnId {
        id: &'a str,
        name: &'a str,
    },
    /// The same, where it is only one way to read a name, and so must agree with the rest of that.
    OwnIdAndName {
        id: &'a str,
        name: String,
    },
    /// Where these point to different people, it may be either.
    IdAndName {
        id: &'a str,
        name: &'a str,
    },
    /// The list may number its people otherwise, so this counts only if no name speaks against it.
    WeakId {
        id: &'a str,
        name: Cow<'a, str>,
    },
    /// An id or a name from the teacher. `name` is what they were called then, if that is known.
    Typed {
        text: &'a str,
        name: &'a str,
    },
    Name(&'a str),
    /// Anyone could have written it, and it may hold more than a name.
    FileName(&'a str),
    Group(&'a str),
    /// Everyone who is in no group.
    NoGroup,
}

impl<'a> Clue<'a> {
    /// All that a download says of a sender, where the list is not its system's own.
    pub(crate) fn of_sender(sender: &'a Identity, people: &People) -> Clue<'a> {
        let has_the_address = !people.with_id_loosely(&sender.email).is_empty();
        let id = if has_the_address { &sender.email } else { &sender.id };
        let is_a_name = ![&sender.id, &sender.email].contains(&&sender.name) || *id == sender.name;
        Clue::IdAndName { id, name: if is_a_name { &sender.name } else { "" } }
    }
}

/// What a person on one list has in common with one on another, from the weakest: two lists may
/// number their students differently.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum InCommon {
    Id,
    Name,
    IdAndName,
}

impl People {
    /// For each of its rows, the one row of another list that is the same person and nobody else.
    pub(crate) fn matches_in(&self, other: &People) -> HashMap<usize, (usize, InCommon)> {
        let mut claims = HashMap::<usize, Vec<_>>::new();
        for Person { row, all_ids, name, .. } in &self.all {
            let ids = || all_ids.iter().map(String::as_str);
            let answers = [
                (InCommon::Id, other.resolve(ids().map(|id| Clue::IdAndName { id, name: "" }))),
                (InCommon::Name, other.resolve([Clue::Name(name)])),
                (
                    InCommon::IdAndName,
                    other.resolve(ids().map(|id| Clue::WeakId { id, name: name.into() })),
                ),
            ];
            let best = answers.into_iter().rfind(|(_, who)| *who != Who::Nobody);
            if let Some((strength, Who::This { person, .. })) = best {
                claims.entry(other.all[person].row).or_default().push((strength, *row));
            }
        }
        let winner = |(same, mut claims): (usize, Vec<(InCommon, usize)>)| {
            claims.sort_unstable();
            let (strength, row) = claims.pop()?;
            claims.last().is_none_or(|next| next.0 < strength).then_some((row, (same, strength)))
        };
        claims.into_iter().filter_map(winner).collect()
    }

    /// The first clue that points to anybody decides.
    pub(crate) fn resolve<'a>(&self, clues: impl IntoIterator<Item = Clue<'a>>) -> Who {
        let mut answers = clues.into_iter().map(|clue| self.follow(clue));
        answers.find(|who| *who != Who::Nobody).unwrap_or_default()
    }

    fn follow(&self, clue: Clue) -> Who {
        match clue {
            Clue::OwnId { id, name } => {
                self.doubting(Who::among(self.with_main_id(id), Basis::Id), id, name)
            }
            Clue::OwnIdAndName { id, name } => {
                let mut people = self.with_main_id(id);
                people.retain(|person| self.with_name(&name).contains(person));
                Who::among(people, Basis::Id)
            }
            Clue::IdAndName { id, name } => match weigh(self.with_id(id), self.with_name(name)) {
                Who::Nobody => file_name::shortened(name, self),
                who => self.doubting(who, id, name),
            },
            Clue::WeakId { id, name } => {
                let (mut people, named) = (self.with_id(id), self.with_name(&name));
                people.retain(|it| named.contains(it) || self.may_go_by(&self.all[*it], &name));
                Who::among(people, Basis::Id)
            }
            Clue::Typed { text, name } => {
                // A spreadsheet drops a number's leading zeros.
                let called = if is_number(text) && !text.starts_with('0') {
                    let by_id = self.with_id_loosely(text).to_vec();
                    if by_id.is_empty() { self.with_name(text) } else { by_id }
                } else {
                    weigh(self.with_id(text), self.with_name(text)).people().to_vec()
                };
                weigh(called, self.with_name(name))
            }
            Clue::Name(name) => Who::among(self.with_name(name), Basis::Name),
            Clue::FileName(name) => match weigh(self.with_id(name), self.with_name(name)) {
                Who::Nobody => file_name::named_within(name, self),
                whole => whole,
            },
            Clue::Group(name) => group(self.in_group(name)),
            Clue::NoGroup => {
                let everyone = (0..self.all.len()).filter(|_| self.has_groups());
                group(everyone.filter(|&person| self.all[person].group.is_empty()).collect())
            }
        }
    }

    /// Whether a name that is not theirs is still none against them. Under blind marking all have
    /// the word before their number for a name, and a group's name may stand before a member's.
    fn may_go_by(&self, person: &Person, name: &str) -> bool {
        let sent_as = name_key(name);
        let is_nameless =
            person.name.is_empty() && (person.id_prefix.is_empty() || !self.has_groups());
        let is_sent_as = |own: &String| {
            !own.is_empty()
                && [name_key(own), name_key(&format!("{}{own}", person.group))].contains(&sent_as)
        };
        name.is_empty()
            || is_nameless
            || [&person.name, &person.id_prefix].into_iter().any(is_sent_as)
    }

    /// A nickname or a new surname still shares a word with the list's name.
    fn doubting(&self, who: Who, id: &str, name: &str) -> Who {
        who.doubted(Doubt::NameDiffers, |person| {
            let (own, sent_as) = (&self.all[person].name, name_key(name));
            if own.is_empty() || [name_key(own), name_key(id), String::new()].contains(&sent_as) {
                return false;
            }
            let sent_as = plain_spellings(&sent_as);
            let words = word_keys(own).into_iter().filter(|word| word.len() > 1);
            let mut words = words.flat_map(|word| plain_spellings(&word));
            !words.any(|word| sent_as.iter().any(|name| name.contains(&word)))
        })
    }
}

fn weigh(by_id: Vec<usize>, by_name: Vec<usize>) -> Who {
    let by_both = Vec::from_iter(by_id.iter().copied().filter(|person| by_name.contains(person)));
    if by_name.is_empty() {
        Who::among(by_id, Basis::Id)
    } else if by_both.is_empty() {
        Who::among(union([&*by_id, &*by_name]), Basis::Name)
    } else {
        Who::among(by_both, Basis::Id)
    }
}

fn group(members: Vec<usize>) -> Who {
    if members.is_empty() { Who::Nobody } else { Who::Group(members) }
}
