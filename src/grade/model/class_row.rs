//! The class before it is marked.

use super::{
    Decision, Found, Handle, Identity, Owner, Review, RowProblem, Rulings, Sent, Submission,
    is_one_page,
};
use crate::sudoku::Status;

/// One row of the class before it is marked: who it is, and what is theirs.
#[derive(Debug, Default)]
pub(crate) struct ClassRow {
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
    /// Its name is that of a page or a copy, and says nothing of whose the work is.
    pub is_nameless: bool,
    /// Its name is only this copy's number, as that is written.
    pub copy_number: Option<String>,
    /// Its work lay outside what the download says is anybody's.
    pub is_named_loosely: bool,
    /// What speaks against giving them 0 as missing.
    pub review_of_a_zero: Option<Review>,
    pub rulings: Rulings,
    pub handle: Handle,
}

/// What has become of the teacher's decisions, each known by its row.
#[derive(Debug, Default)]
pub(crate) struct Decided {
    /// Those that are in force or stale, with their files as they are called now.
    pub all: Vec<Decision>,
    pub left_out: Vec<(u64, String)>,
    /// Those that fit nothing in the class.
    pub unclear: Vec<(u64, RowProblem)>,
}

impl ClassRow {
    /// Goes by the download alone.
    pub(crate) fn of(submission: Submission) -> ClassRow {
        let Submission { owner, is_late, items: sent, mut reviews } = submission;
        let is_nameless = matches!(owner, Owner::Page(_));
        let (name, id) = match owner {
            Owner::Page(label) => (label.clone(), Some(label)),
            Owner::Sender(Identity { id, name, .. }) => (name, Some(id)),
            Owner::FileName(_) | Owner::Nobody => {
                reviews.push(Review::BelongsToNobody);
                let item = &sent[0].item;
                (if is_one_page(&sent) { item.label() } else { item.path.clone() }, None)
            }
        };
        ClassRow { name, id, sent, is_late, reviews, is_nameless, ..ClassRow::default() }
    }

    /// Without a time on both sides, it is part of the student's latest attempt.
    pub(crate) fn add(&mut self, sent: Sent) {
        let latest = self.sent.iter().map(|own| own.attempt).max();
        let attempt = latest.filter(|&own| own == 0 || sent.attempt == 0).unwrap_or(sent.attempt);
        self.sent.push(Sent { attempt, ..sent });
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
