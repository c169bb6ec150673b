//! What was handed in, and by whom.

use std::rc::Rc;

use super::{Found, Handle, Item, Review, Rulings};
use crate::sudoku::Status;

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
}

/// One row of the class before it is marked: who it is, and what is theirs.
#[derive(Debug, Default)]
pub(crate) struct Seat {
    pub name: String,
    pub id: Option<String>,
    pub sent: Vec<Sent>,
    pub is_late: Option<bool>,
    pub roster_row: Option<usize>,
    /// Of the homework, where it is known.
    pub copy: Option<usize>,
    pub reviews: Vec<Review>,
    /// A line of the roster whose student is surely one of the unmatched senders. It is shown
    /// only once a correction says which.
    pub is_stand_in: bool,
    /// What the roster says against giving them 0 as missing.
    pub review_of_a_zero: Option<Review>,
    pub rulings: Rulings,
    pub handle: Handle,
}

impl Submission {
    pub(crate) fn new(owner: Owner, items: Vec<Sent>) -> Submission {
        Submission { owner, is_late: None, items, reviews: Vec::new() }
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
        Sent { stem_length: item.path.len(), item, attempt: 0, feedback_path: Vec::new() }
    }

    pub(crate) fn stem(&self) -> &str {
        &self.item.path[..self.stem_length]
    }
}

impl Seat {
    /// Goes by the download alone.
    pub(crate) fn of(submission: Submission) -> Seat {
        let Submission { owner, is_late, items: sent, mut reviews } = submission;
        let (name, id) = match owner {
            Owner::Sender(Identity { id, name, .. }) => (name, Some(id)),
            Owner::Nobody => {
                reviews.push(Review::BelongsToNobody);
                let item = &sent[0].item;
                (if is_one_page(&sent) { item.label() } else { item.path.clone() }, None)
            }
        };
        Seat { name, id, sent, is_late, reviews, ..Seat::default() }
    }

    /// What came with the last attempt that has a file, or one that could not be opened.
    pub(crate) fn latest_program(&self) -> impl Iterator<Item = &Sent> + Clone {
        let parts = self.sent.iter().filter(|it| match &it.item.found {
            Found::Fault(fault) => fault.status() == Status::Unreadable,
            found => matches!(found, Found::File(_)),
        });
        let latest = parts.clone().map(|it| it.attempt).max();
        parts.filter(move |it| Some(it.attempt) == latest)
    }

    /// Whether it is still to be told whose these files are.
    pub(crate) fn is_unclaimed(&self) -> bool {
        self.reviews.iter().any(Review::is_of_an_unknown_sender)
    }
}

pub(crate) fn is_one_page(sent: &[Sent]) -> bool {
    sent[0].item.page().is_some() && sent.iter().all(|it| it.item.is_beside(&sent[0].item))
}
