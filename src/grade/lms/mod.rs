//! What each LMS calls its files and its gradebook's columns. A new LMS is a new file here.

pub(super) mod blackboard;
pub(super) mod brightspace;
pub(super) mod canvas;
pub(super) mod moodle;

use super::layout::Claimed;
use super::roster::{Columns, Match, Roster, Sheet};

pub(super) const ALL: [&dyn Lms; 4] =
    [&moodle::Moodle, &blackboard::Blackboard, &brightspace::Brightspace, &canvas::Canvas];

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

pub(super) trait Lms: Sync {
    fn title(&self) -> &'static str;

    /// Reads the name of one file or folder.
    fn sender(&self, name: &str) -> Option<Sender>;

    /// Whether names that each fit could also have come from one download together.
    fn is_plausible(&self, _claimed: &[Claimed]) -> bool {
        true
    }

    /// Completes senders with what only the whole download shows.
    fn settle(&self, _claimed: &mut [Claimed]) {}

    /// Whether two senders may have one id, and so differ only by name.
    fn shares_ids(&self) -> bool {
        false
    }

    /// Whether feedback is taken back only under the name of the file that it answers.
    fn keeps_upload_names(&self) -> bool {
        false
    }

    /// Whether a file beside the students' is the LMS's own.
    fn is_own_file(&self, _name: &str) -> bool {
        false
    }

    /// Reads a gradebook export's header. `is_expected` says that the download is from this LMS.
    fn columns(&self, sheet: Sheet, is_expected: bool) -> Option<Columns>;

    /// The lines of this LMS's own export that a sender may be.
    fn find(&self, sender: &Sender, roster: &Roster) -> Match {
        Match::by_id(roster.with_main_id(&sender.id))
    }

    /// The same in any other roster.
    fn find_elsewhere(&self, sender: &Sender, roster: &Roster) -> Match {
        roster.find(sender)
    }
}

pub(super) fn any_names_a_student(name: &str) -> bool {
    ALL.iter().any(|lms| lms.sender(name).is_some())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The first number in a text such as `10 Score]`, with either decimal mark.
fn first_number(text: &str) -> Option<String> {
    let number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let number = number.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').next()?;
    (!number.is_empty()).then(|| number.to_owned())
}

#[cfg(test)]
mod tests;
