//! Sorting items into submissions by what their names say, as most importers do.

use std::collections::{BTreeMap, BTreeSet};

use crate::grade::model::{Identity, Item, Owner, Sent, Submission};
use crate::text::file_name;

/// What the name of a file or folder says about who sent it, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sender {
    pub id: String,
    pub name: String,
    /// Larger for a later attempt.
    pub attempt: u64,
    pub is_late: Option<bool>,
    /// Where feedback on this file goes, for the LMS to take it back.
    pub feedback_path: Vec<String>,
}

/// An item whose sender is known.
pub(crate) struct Claim<'a> {
    pub item: &'a Item,
    pub sender: Sender,
    /// The item's path up to and with the name that says who sent it.
    pub stem: &'a str,
}

#[derive(Default)]
pub(crate) struct Claims<'a> {
    pub claimed: Vec<Claim<'a>>,
    pub strays: Vec<&'a Item>,
}

impl<'a> Claims<'a> {
    /// Gives each item to the first name on its path that has a sender, so wrapper folders do not
    /// matter. `None` means that no name has.
    pub(crate) fn by_name(items: &'a [Item], sender: fn(&str) -> Option<Sender>) -> Option<Self> {
        let mut claims = Claims::default();
        for item in items {
            let ends = item.path.match_indices('/').map(|(at, _)| at).chain([item.path.len()]);
            let mut stems = ends.map(|end| &item.path[..end]);
            match stems
                .find_map(|stem| Some(Claim { item, sender: sender(file_name(stem))?, stem }))
            {
                Some(claim) => claims.claimed.push(claim),
                None if item.is_worth_a_row() => claims.strays.push(item),
                None => {}
            }
        }
        (!claims.claimed.is_empty()).then_some(claims)
    }

    /// How many names have a sender, if at least half of them have.
    pub(crate) fn majority(&self) -> Option<usize> {
        let stems = BTreeSet::from_iter(self.claimed.iter().map(|claim| claim.stem)).len();
        // A stray folder counts once, however much it holds.
        let depth = self.claimed.first()?.stem.split('/').count();
        let strays =
            self.strays.iter().map(|item| Vec::from_iter(item.path.split('/').take(depth)));
        (stems >= BTreeSet::from_iter(strays).len()).then_some(stems)
    }

    /// A submission for each id, and one for each stray file.
    pub(crate) fn into_submissions(self) -> Vec<Submission<'a>> {
        self.into_submissions_by(|sender| sender.id.clone())
    }

    /// The same, where an id alone does not tell two senders apart.
    pub(crate) fn into_submissions_by<K: Ord>(
        mut self,
        key: impl Fn(&Sender) -> K,
    ) -> Vec<Submission<'a>> {
        let mut by_sender = BTreeMap::<K, Vec<Claim>>::new();
        for claim in self.claimed {
            match claim.sender.id.is_empty() {
                true => self.strays.push(claim.item),
                false => by_sender.entry(key(&claim.sender)).or_default().push(claim),
            }
        }
        self.strays.sort_by_key(|item| &item.path);
        let strays = self.strays.chunk_by(|a, b| a.path == b.path).map(nobodys);
        strays.chain(by_sender.into_values().map(senders)).collect()
    }
}

fn nobodys<'a>(items: &[&'a Item]) -> Submission<'a> {
    let items = items.iter().map(|&item| Sent { item, attempt: 0, feedback_path: Vec::new() });
    Submission { owner: Owner::Nobody, is_late: None, items: items.collect() }
}

fn senders(claims: Vec<Claim>) -> Submission {
    let latest = claims.iter().rev().max_by_key(|claim| claim.sender.attempt).unwrap_or(&claims[0]);
    let identity = Identity { id: latest.sender.id.clone(), name: latest.sender.name.clone() };
    let is_late = claims.iter().filter_map(|claim| claim.sender.is_late).max();
    let items = claims.into_iter().map(|Claim { item, sender, .. }| Sent {
        item,
        attempt: sender.attempt,
        feedback_path: sender.feedback_path,
    });
    Submission { owner: Owner::Sender(identity), is_late, items: items.collect() }
}
