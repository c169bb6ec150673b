//! The fields of a record that the user named.

use crate::read::{Cause, Reading, RecordFault};
use crate::text::quoted;

/// How many of a file's fields a message lists.
const MOST_FIELDS_LISTED: usize = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Fields {
    pub answer: Option<String>,
    pub puzzle: Option<String>,
    pub id: Option<String>,
}

impl Fields {
    /// The fields that a verdict depends on, so that a file must have them.
    pub(super) fn required(&self) -> impl Iterator<Item = &str> {
        self.answer.iter().chain(&self.puzzle).map(String::as_str)
    }

    pub(in crate::read) fn has_required(&self) -> bool {
        self.required().next().is_some()
    }

    pub(super) fn are_among(&self, titles: &[String]) -> bool {
        self.required().all(|name| position(titles, name).is_some())
    }
}

/// The title that is spelled just so, or else the one that differs only in case and padding.
pub(super) fn position(titles: &[String], name: &str) -> Option<usize> {
    let exact = titles.iter().position(|title| title == name);
    exact.or_else(|| titles.iter().position(|title| title.trim().eq_ignore_ascii_case(name.trim())))
}

pub(super) fn no_such(name: &str, titles: &[impl AsRef<str>]) -> Reading {
    let mut fields = Vec::new();
    for title in titles.iter().map(AsRef::as_ref).filter(|title| !title.is_empty()).map(quoted) {
        if fields.len() < MOST_FIELDS_LISTED && !fields.contains(&title) {
            fields.push(title);
        }
    }
    let fault = RecordFault::NoSuchField { name: quoted(name), fields: fields.into() };
    Reading::new(None, Err(Cause::Record(fault).fault()))
}
