//! What each LMS's gradebook export provides.

use super::Columns;
use crate::grade::list::Senders;
use crate::grade::model::Identity;
use crate::grade::people::{Clue, People};
use crate::unpack::Sheet;

pub(crate) trait RosterFormat: Sync {
    /// Reads an export's header. There are `senders` if the download is from this LMS.
    fn columns(&self, sheet: Sheet, senders: Option<&Senders>) -> Option<Columns>;

    /// What the name of one of its files says, for its own export. The best clue is first.
    fn clues<'a>(&self, sender: &'a Identity) -> Vec<Clue<'a>> {
        vec![Clue::OwnId { id: &sender.id, name: &sender.name }]
    }

    /// The same for any other list.
    fn clues_elsewhere<'a>(&self, sender: &'a Identity, people: &People) -> Vec<Clue<'a>> {
        vec![Clue::of_sender(sender, people)]
    }

    /// Whether the sender who was found to be this person seems to stand for a whole group.
    fn is_group(&self, _sender: &Identity, _person: usize, _people: &People) -> bool {
        false
    }
}

/// A format that a roster may turn out to have.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub format: &'static dyn RosterFormat,
    /// The name of its own layout, if it has one.
    pub system: Option<&'static str>,
    pub sent_the_download: bool,
}

/// What a roster may be, and how the download's senders are found in it.
pub(crate) struct Formats {
    pub candidates: Vec<Candidate>,
    /// Whether a sender is only a file's or folder's name, which may hold more than a student's.
    pub has_free_names: bool,
}
