//! What was handed in, and by whom.

use std::rc::Rc;

use super::{Item, Review};

/// All that one sender handed in, over all attempts.
#[derive(Debug)]
pub(crate) struct Submission {
    pub owner: Owner,
    /// `None` where the download does not say.
    pub is_late: Option<bool>,
    /// There are none where the download only shows that the sender is in the class.
    pub items: Vec<Sent>,
    /// What the download itself leaves in doubt.
    pub reviews: Vec<Review>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Sender(Identity),
    /// It lies outside what any sender sent, but this part of its path is somebody's name.
    FileName(String),
    /// A page of a pile, where there is no list of whose it could be.
    Page(String),
    /// A stray file, listed so that it is not lost.
    Nobody,
}

/// A student or a group, as the download knows them. A text is empty where it does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Identity {
    pub id: String,
    pub name: String,
    pub email: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Sent {
    pub item: Rc<Item>,
    /// How much of the item's path it takes to say who sent it.
    pub stem_length: usize,
    /// Larger for a later attempt.
    pub attempt: u64,
    /// Where feedback on this file goes, for the LMS to take it back. Empty for a stray file.
    pub feedback_path: Vec<String>,
    /// Why it may not be the work of the student who has it.
    pub doubt: Option<Rc<Review>>,
    /// The copy and the task of a page from a pile.
    pub printed_for: Option<(usize, usize)>,
}

impl Submission {
    pub(crate) fn new(owner: Owner, items: Vec<Sent>) -> Submission {
        Submission { owner, is_late: None, items, reviews: Vec::new() }
    }

    pub(crate) fn stray<'a>(items: impl Iterator<Item = &'a Rc<Item>>) -> Submission {
        Submission::new(Owner::Nobody, items.cloned().map(Sent::loose).collect())
    }
}

impl Owner {
    pub(crate) fn name(&self) -> &str {
        match self {
            Owner::Sender(Identity { name, .. }) | Owner::FileName(name) | Owner::Page(name) => {
                name
            }
            Owner::Nobody => "",
        }
    }
}

impl Identity {
    pub(crate) fn new(id: &str, name: &str) -> Identity {
        Identity { id: id.to_owned(), name: name.to_owned(), email: String::new() }
    }
}

impl Sent {
    /// With nothing known of who sent it, or when.
    pub(crate) fn loose(item: Rc<Item>) -> Sent {
        Sent {
            stem_length: item.path.len(),
            item,
            attempt: 0,
            feedback_path: Vec::new(),
            doubt: None,
            printed_for: None,
        }
    }

    /// Tells items apart. A group's members hold the same ones.
    pub(crate) fn address(&self) -> usize {
        Rc::as_ptr(&self.item).addr()
    }

    pub(crate) fn stem(&self) -> &str {
        &self.item.path[..self.stem_length]
    }
}

pub(crate) fn is_one_page(sent: &[Sent]) -> bool {
    sent[0].item.page().is_some() && sent.iter().all(|it| it.item.is_beside(&sent[0].item))
}
