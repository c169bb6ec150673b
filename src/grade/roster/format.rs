//! What each LMS's gradebook export provides.

use super::{Columns, Lines, Match, Sheet};
use crate::grade::model::Identity;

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
}

/// A format that a roster may turn out to have.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub format: &'static dyn RosterFormat,
    pub sent_the_download: bool,
}
