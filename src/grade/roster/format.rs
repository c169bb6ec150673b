//! What each LMS's gradebook export provides.

use super::{Columns, Lines, Match};
use crate::grade::model::Identity;
use crate::unpack::Sheet;

pub(crate) trait RosterFormat: Sync {
    /// Reads an export's header. `is_expected` says that the download is from this LMS.
    fn columns(&self, sheet: Sheet, is_expected: bool) -> Option<Columns>;

    /// The lines of this LMS's own export that one of its senders may be.
    fn find(&self, sender: &Identity, lines: &Lines) -> Match {
        Match::by_id(lines.with_main_id(&sender.id))
    }

    /// The same in any other roster.
    fn find_elsewhere(&self, sender: &Identity, lines: &Lines) -> Match {
        lines.find(sender)
    }

    /// Whether the sender who was found on this line seems to stand for a whole group.
    fn is_group(&self, _sender: &Identity, _line: usize, _lines: &Lines) -> bool {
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
