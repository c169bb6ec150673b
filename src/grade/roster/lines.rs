//! The students on a roster, and finding them by id, name or group.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::Columns;
use crate::grade::model::Identity;
use crate::unpack::Row;

/// One student's line. A text is empty where the roster has none.
#[derive(Debug)]
pub(crate) struct Line {
    pub row: usize,
    pub id: String,
    /// What the export writes before the id, such as `Participant `.
    pub id_prefix: String,
    pub name: String,
    pub group: String,
}

type Index = HashMap<String, Vec<usize>>;

#[derive(Default)]
pub(crate) struct Lines {
    pub all: Vec<Line>,
    by_id: Index,
    by_name: Index,
    by_group: Index,
}

/// The lines that a sender may be.
#[derive(Debug, Default)]
pub(crate) struct Match {
    pub(super) lines: Vec<usize>,
    pub(super) evidence: Evidence,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    #[default]
    Name,
    /// The sender is all of the lines, not one of them.
    Group,
    Id,
}

impl Match {
    pub(crate) fn by_id(lines: Vec<usize>) -> Match {
        Match { lines, evidence: Evidence::Id }
    }

    pub(crate) fn by_name(lines: Vec<usize>) -> Match {
        Match { lines, evidence: Evidence::Name }
    }

    pub(crate) fn group(lines: Vec<usize>) -> Match {
        Match { lines, evidence: Evidence::Group }
    }
}

impl Lines {
    pub(super) fn new(rows: &[Row], columns: &Columns) -> Lines {
        let mut lines = Lines::default();
        rows.iter().enumerate().for_each(|(row, cells)| lines.add(row, cells, columns));
        lines
    }

    fn add(&mut self, row: usize, cells: &Row, columns: &Columns) {
        let written_ids = Vec::from_iter(columns.ids.iter().map(|&id| cells.text(id)));
        let ids = Vec::from_iter(written_ids.iter().map(|id| (columns.split_id)(id)));
        let parts = Vec::from_iter(columns.name.iter().map(|&part| cells.text(part)));
        let name = parts.join(" ").trim().to_owned();
        let (id_prefix, id) =
            ids.iter().copied().find(|(_, id)| !id.is_empty()).unwrap_or_default();
        let lacks_main_id = ids.first().is_none_or(|(_, id)| id.is_empty());
        if columns.needs_id && lacks_main_id || id.is_empty() && name.is_empty() {
            return;
        }
        let group = columns.group.map(|group| cells.text(group)).unwrap_or_default();
        // Downloads write a name in either order.
        let reversed = match &parts[..] {
            [first, last] => Some((&**first, &**last)),
            _ => name.split_once(',').or(name.rsplit_once(' ')),
        };
        let reversed = reversed.map(|(first, last)| format!("{last}{first}")).unwrap_or_default();

        let line = self.all.len();
        let add = |index: &mut Index, key: String| {
            if !key.is_empty() && index.get(&key).and_then(|lines| lines.last()) != Some(&line) {
                index.entry(key).or_default().push(line);
            }
        };
        ids.iter().for_each(|(_, id)| add(&mut self.by_id, id_key(id)));
        [&name, &reversed].into_iter().for_each(|name| add(&mut self.by_name, name_key(name)));
        add(&mut self.by_group, name_key(&group));
        self.all.push(Line {
            row,
            id: id.to_owned(),
            id_prefix: id_prefix.to_owned(),
            name,
            group,
        });
    }

    pub(crate) fn with_id(&self, id: &str) -> Vec<usize> {
        self.by_id.get(&id_key(id)).cloned().unwrap_or_default()
    }

    /// The same in the first id column alone: an LMS's number may equal another's student number.
    pub(crate) fn with_main_id(&self, id: &str) -> Vec<usize> {
        let mut lines = self.with_id(id);
        lines.retain(|&line| id_key(&self.all[line].id) == id_key(id));
        lines
    }

    pub(crate) fn with_name(&self, name: &str) -> Vec<usize> {
        self.by_name.get(&name_key(name)).cloned().unwrap_or_default()
    }

    pub(crate) fn in_group(&self, group: &str) -> Vec<usize> {
        self.by_group.get(&name_key(group)).cloned().unwrap_or_default()
    }

    /// The lines with the sender's id, or else with their name.
    pub(crate) fn find(&self, sender: &Identity) -> Match {
        let lines = self.with_id(&sender.id);
        if lines.is_empty() {
            Match::by_name(self.with_name(&sender.name))
        } else {
            Match::by_id(lines)
        }
    }
}

/// A table that has been through a script may hold `101.0` for `101`.
fn id_key(id: &str) -> String {
    let whole = id.strip_suffix(".0").filter(|digits| digits.bytes().all(|b| b.is_ascii_digit()));
    whole.unwrap_or(id).nfc().flat_map(char::to_lowercase).collect()
}

/// A name without what file names lose or change: case, normal form, spaces and punctuation.
pub(crate) fn name_key(name: &str) -> String {
    id_key(name).chars().filter(|c| c.is_alphanumeric()).collect()
}
