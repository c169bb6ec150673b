//! The fields of a record that the user named.

use super::RecordFault;
use crate::read::{Cause, Reading};
use crate::text::quoted;

/// How many of a file's fields a message lists.
pub(super) const MOST_FIELDS_LISTED: usize = 30;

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

    /// The one reading of a file in which no header gave [`Columns`](super::Columns), or `None` if
    /// it is to be read as usual. `titles` is the likeliest header, and may be empty.
    pub(crate) fn missing_from(&self, titles: &[&str]) -> Option<Reading> {
        let absent = self.required().find(|name| position(titles, name).is_none());
        let name = quoted(absent.or(self.required().next())?);
        let filled = titles.iter().map(|title| title.trim()).filter(|title| !title.is_empty());
        let fields = filled.take(MOST_FIELDS_LISTED).map(quoted).collect();
        let fault = Cause::Record(RecordFault::NoSuchField { name, fields }).fault();
        Some(Reading::new(None, Err(fault)))
    }
}

/// The title that is spelled just so, or else the one that differs only in case and padding.
pub(super) fn position(titles: &[&str], name: &str) -> Option<usize> {
    let exact = titles.iter().position(|title| *title == name);
    exact.or_else(|| titles.iter().position(|title| title.trim().eq_ignore_ascii_case(name.trim())))
}
