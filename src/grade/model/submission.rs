//! What was handed in, and by whom.

use super::{Item, Review};

/// All that one sender handed in, over all attempts.
#[derive(Debug)]
pub(crate) struct Submission<'a> {
    pub owner: Owner,
    /// `None` where the download does not say.
    pub is_late: Option<bool>,
    /// There is at least one.
    pub items: Vec<Sent<'a>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Sender(Identity),
    /// A stray file, listed so that it is not lost.
    Nobody,
}

/// A student or a group, as the download knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub id: String,
    pub name: String,
}

#[derive(Debug)]
pub(crate) struct Sent<'a> {
    pub item: &'a Item,
    /// Larger for a later attempt.
    pub attempt: u64,
    /// Where feedback on this file goes, for the LMS to take it back. Empty for a stray file.
    pub feedback_path: Vec<String>,
}

/// One row of the class before it is marked: who it is, and what is theirs.
#[derive(Debug)]
pub(crate) struct Seat<'a> {
    pub name: String,
    pub id: Option<String>,
    pub submission: Option<&'a Submission<'a>>,
    /// Their row of the roster, where it is certain.
    pub roster_row: Option<usize>,
    /// Why it is not.
    pub doubt: Option<Review>,
}

impl<'a> Seat<'a> {
    /// Goes by the download alone.
    pub(crate) fn of(submission: &'a Submission<'a>) -> Seat<'a> {
        let (name, id) = match &submission.owner {
            Owner::Sender(Identity { id, name }) => (name.clone(), Some(id.clone())),
            Owner::Nobody => (submission.items[0].item.path.clone(), None),
        };
        Seat { name, id, submission: Some(submission), roster_row: None, doubt: None }
    }
}
