//! Blackboard's receipt for an attempt. A typed answer stands in it, perhaps as HTML.

use super::{Author, Document, html};
use crate::text::{file_name, is_number};

const ATTEMPT: &str = "_attempt_";
const STAMP_LENGTH: usize = "2026-10-05-09-07-31".len();

/// The name of any file of an attempt: `ASSIGNMENT_USERNAME_attempt_STAMP`, and an ending.
pub(crate) struct AttemptName<'a> {
    /// `ASSIGNMENT_USERNAME`.
    pub who: &'a str,
    /// The stamp as one number.
    pub time: u64,
    pub ending: &'a str,
}

impl AttemptName<'_> {
    pub(crate) fn parse(name: &str) -> Option<AttemptName<'_>> {
        name.match_indices(ATTEMPT).find_map(|(at, _)| {
            let (stamp, ending) = name[at + ATTEMPT.len()..].split_at_checked(STAMP_LENGTH)?;
            let is_stamp = stamp.split('-').filter(|part| is_number(part)).count() == 6;
            let time = stamp.replace('-', "").parse().ok().filter(|_| is_stamp)?;
            Some(AttemptName { who: &name[..at], time, ending })
        })
    }
}

pub(crate) fn is_named(path: &str) -> bool {
    AttemptName::parse(file_name(path)).is_some_and(|name| name.ending == ".txt")
}

/// The first line is `Name: Full Name (username)`. The labels follow the locale, so they are left
/// in as prose.
pub(crate) fn read(text: &str) -> Option<Document> {
    let text = text.replace("\r\n", "\n");
    let (first_line, _) = text.split_once('\n')?;
    let (_, who) = first_line.split_once([':', '：'])?;
    let (name, username) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    let author = Author { name: name.trim().to_owned(), username: username.to_owned() };
    let is_html = ["</", "<br", "<img", "<p>"].iter().any(|tag| text.contains(tag));
    let document = match is_html {
        true => html::read(&text.replace(":\n", ":<br>").replace("\n\n", "<p>")).ok()?,
        false => Document::from_text(text),
    };
    Some(Document { author: Some(author), ..document })
}
