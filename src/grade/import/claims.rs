//! Sorting items into submissions by what their names say, as most importers do.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::grade::model::{Identity, Item, Owner, Review, Sent, Submission};
use crate::text::file_name;

/// What the name of a file or folder says about who sent it, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sender {
    pub who: Identity,
    pub attempt: Attempt,
    pub is_late: Option<bool>,
    /// Where feedback on this file goes, for the LMS to take it back.
    pub feedback_path: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Attempt {
    #[default]
    Only,
    /// Larger for a later one.
    Numbered(u64),
    /// This tells it from the others, but not whether it came before them.
    Unordered(String),
}

/// An item whose sender is known.
pub(crate) struct Claim<'a> {
    pub item: &'a Rc<Item>,
    pub sender: Sender,
    /// The item's path up to and with the name that says who sent it.
    pub stem: &'a str,
}

#[derive(Default)]
pub(crate) struct Claims<'a> {
    pub claimed: Vec<Claim<'a>>,
    pub strays: Vec<&'a Rc<Item>>,
}

impl Sender {
    /// Where no LMS takes feedback back, it is named after its student.
    pub(crate) fn plain(who: Identity, attempt: Attempt) -> Sender {
        Sender { feedback_path: vec![format!("{}.txt", who.name)], who, attempt, is_late: None }
    }
}

impl<'a> Claims<'a> {
    /// Gives each item to the first name on its path that has a sender, so wrapper folders do not
    /// matter. `None` means that no name has.
    pub(crate) fn by_name(
        items: &'a [Rc<Item>],
        sender: fn(&str) -> Option<Sender>,
    ) -> Option<Self> {
        let mut claims = Claims::default();
        for item in items {
            let ends = item.path.match_indices('/').map(|(at, _)| at).chain([item.path.len()]);
            let mut stems = ends.map(|end| &item.path[..end]);
            match stems
                .find_map(|stem| Some(Claim { item, sender: sender(file_name(stem))?, stem }))
            {
                Some(claim) => claims.claimed.push(claim),
                None => claims.add_stray(item),
            }
        }
        (!claims.claimed.is_empty()).then_some(claims)
    }

    pub(crate) fn add_stray(&mut self, item: &'a Rc<Item>) {
        self.strays.extend(item.is_worth_a_row().then_some(item));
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
    pub(crate) fn into_submissions(self) -> Vec<Submission> {
        self.into_submissions_by(|who| who.id.clone())
    }

    /// The same, where an id alone does not tell two senders apart.
    pub(crate) fn into_submissions_by<K: Ord>(
        mut self,
        key: impl Fn(&Identity) -> K,
    ) -> Vec<Submission> {
        let mut by_sender = BTreeMap::<K, Vec<Claim>>::new();
        for claim in self.claimed {
            match claim.sender.who.id.is_empty() {
                true => self.strays.push(claim.item),
                false => by_sender.entry(key(&claim.sender.who)).or_default().push(claim),
            }
        }
        self.strays.sort_by_key(|item| &item.path);
        let strays = self
            .strays
            .chunk_by(|a, b| a.path == b.path)
            .map(|file| Submission::stray(file.iter().copied()));
        strays.chain(by_sender.into_values().map(senders)).collect()
    }
}

fn senders(claims: Vec<Claim>) -> Submission {
    let mut attempts = claims.iter().map(|claim| &claim.sender.attempt);
    let is_unordered = attempts.clone().any(|attempt| matches!(attempt, Attempt::Unordered(_)))
        && attempts.any(|attempt| *attempt != claims[0].sender.attempt);
    let latest =
        claims.iter().rev().max_by_key(|claim| &claim.sender.attempt).unwrap_or(&claims[0]);
    let owner = Owner::Sender(latest.sender.who.clone());
    let is_late = claims.iter().filter_map(|claim| claim.sender.is_late).max();
    let items = claims.into_iter().map(|Claim { item, sender, stem }| Sent {
        stem_length: stem.len(),
        attempt: match sender.attempt {
            Attempt::Numbered(number) if !is_unordered => number,
            _ => 0,
        },
        feedback_path: sender.feedback_path,
        ..Sent::loose(item.clone())
    });
    let reviews = Vec::from_iter(is_unordered.then_some(Review::AttemptsUnordered));
    Submission { owner, is_late, items: items.collect(), reviews }
}
