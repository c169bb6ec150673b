//! The students on a roster, and finding them by id, name or group.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::{Columns, Standing, names_the_maximum};
use crate::grade::model::{Holder, Identity, after_new_attempt};
use crate::text::{id_key, loose_id_key, name_key, without_accents, word_keys};
use crate::unpack::Row;

/// A longer run of a file name's words is nobody's name or address.
const MOST_WORDS: usize = 12;

/// One student's line. A text is empty where the roster has none.
#[derive(Debug)]
pub(crate) struct Line {
    pub row: usize,
    pub id: String,
    /// What the export writes before the id, such as `Participant `.
    pub id_prefix: String,
    /// With the id itself, and any email addresses.
    pub all_ids: Vec<String>,
    pub name: String,
    name_parts: Vec<String>,
    pub group: String,
    pub standing: Standing,
}

#[derive(Default)]
struct Index(HashMap<String, Vec<usize>>);

#[derive(Default)]
pub(crate) struct Lines {
    pub all: Vec<Line>,
    by_id: Index,
    by_name: Index,
    /// Only the names that have accents.
    by_bare_name: Index,
    by_group: Index,
    by_words_of_id: OnceCell<Index>,
    by_words_of_name: OnceCell<Index>,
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
    /// The sender is a file or folder with more in its name. A student may have several such.
    Within,
    #[default]
    Name,
    /// The sender is all of the lines, not one of them.
    Group,
    Id,
}

impl Line {
    pub(super) fn holder(&self) -> Holder {
        let other_ids = self.all_ids.iter().filter(|id| **id != self.id).cloned().collect();
        let (name_parts, id, group) =
            (self.name_parts.clone(), self.id.clone(), self.group.clone());
        Holder { name_parts, id, id_prefix: self.id_prefix.clone(), other_ids, group }
    }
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

    pub(crate) fn or_else(self, other: impl FnOnce() -> Match) -> Match {
        if self.lines.is_empty() { other() } else { self }
    }
}

impl Index {
    /// Lines are added in order.
    fn add(&mut self, key: String, line: usize) {
        if !key.is_empty() {
            let lines = self.0.entry(key).or_default();
            if lines.last() != Some(&line) {
                lines.push(line);
            }
        }
    }

    fn get(&self, key: &str) -> Vec<usize> {
        self.0.get(key).cloned().unwrap_or_default()
    }
}

pub(super) fn union(lines: impl IntoIterator<Item = Vec<usize>>) -> Vec<usize> {
    let mut all = Vec::from_iter(lines.into_iter().flatten());
    all.sort_unstable();
    all.dedup();
    all
}

impl Lines {
    pub(super) fn new(rows: &[Row], columns: &Columns, mark_column: Option<usize>) -> Lines {
        let mut lines = Lines::default();
        for (row, cells) in rows.iter().enumerate().skip(columns.heading_rows) {
            lines.add(row, cells, columns);
        }
        for line in &mut lines.all {
            line.standing.has_sent |=
                mark_column.is_some_and(|it| after_new_attempt(&rows[line.row].text(it)).is_some());
        }
        lines
    }

    pub(super) fn of_holders<'a>(holders: impl Iterator<Item = &'a Holder>) -> Lines {
        let mut lines = Lines::default();
        for (row, holder) in holders.enumerate() {
            let Holder { name_parts, id, id_prefix, group, .. } = holder.clone();
            let standing = Standing::default();
            let (all_ids, name) = (holder.ids().cloned().collect(), holder.name());
            lines.push(Line { row, id, id_prefix, all_ids, name, name_parts, group, standing });
        }
        lines
    }

    fn add(&mut self, row: usize, cells: &Row, columns: &Columns) {
        let texts = |columns: &[usize]| Vec::from_iter(columns.iter().map(|&it| cells.text(it)));
        let (written_ids, emails, parts) =
            (texts(&columns.ids), texts(&columns.emails), texts(&columns.name));
        let ids = Vec::from_iter(written_ids.iter().map(|id| (columns.split_id)(id)));
        let (id_prefix, id) =
            ids.iter().copied().find(|(_, id)| !id.is_empty()).unwrap_or_default();
        let all_ids = ids.iter().map(|(_, id)| id.to_string()).chain(emails);
        let all_ids = Vec::from_iter(all_ids.filter(|id| !id.is_empty()));
        let name = parts.join(" ").trim().to_owned();
        let lacks_main_id = ids.first().is_none_or(|(_, id)| id.is_empty());
        if columns.needs_id && lacks_main_id
            || name.is_empty() && all_ids.iter().all(|id| names_the_maximum(id))
            || all_ids.is_empty() && names_the_maximum(&name)
            || columns.nobody == Some(&*name)
        {
            return;
        }
        let group = columns.group.map(|group| cells.text(group)).unwrap_or_default();
        let standing = columns.status.map(|(column, read)| read(&cells.text(column)));
        let (id, id_prefix, standing) = (id.into(), id_prefix.into(), standing.unwrap_or_default());
        self.push(Line { row, id, id_prefix, all_ids, name, name_parts: parts, group, standing });
    }

    fn push(&mut self, line: Line) {
        // Downloads write a name in either order.
        let reversed = match &line.name_parts[..] {
            [first, last] => Some((&**first, &**last)),
            _ => line.name.split_once(',').or(line.name.rsplit_once(' ')),
        };
        let reversed = reversed.map(|(first, last)| format!("{last}{first}")).unwrap_or_default();

        let number = self.all.len();
        line.all_ids.iter().for_each(|id| self.by_id.add(loose_id_key(id), number));
        for key in [&line.name, &reversed].map(|name| name_key(name)) {
            if !key.is_ascii() {
                self.by_bare_name.add(without_accents(&key), number);
            }
            self.by_name.add(key, number);
        }
        self.by_group.add(name_key(&line.group), number);
        self.all.push(line);
    }

    /// Those with any id or address like this, with or without leading zeros.
    pub(super) fn with_id_loosely(&self, id: &str) -> Vec<usize> {
        self.by_id.get(&loose_id_key(id))
    }

    /// Of those, the ones that are nearest to it.
    pub(crate) fn with_id(&self, id: &str) -> Vec<usize> {
        let lines = self.with_id_loosely(id);
        let having = |is_same: &dyn Fn(&String) -> bool| {
            let has_it = |line: &usize| self.all[*line].all_ids.iter().any(is_same);
            Some(Vec::from_iter(lines.iter().copied().filter(has_it))).filter(|it| !it.is_empty())
        };
        having(&|own| own == id)
            .or_else(|| having(&|own| id_key(own) == id_key(id)))
            .unwrap_or(lines)
    }

    /// The same in the first id column alone: an LMS's number may equal another's student number.
    pub(crate) fn with_main_id(&self, id: &str) -> Vec<usize> {
        let mut lines = self.with_id_loosely(id);
        lines.retain(|&line| loose_id_key(&self.all[line].id) == loose_id_key(id));
        if lines.iter().any(|&line| self.all[line].id == id) {
            lines.retain(|&line| self.all[line].id == id);
        }
        lines
    }

    /// Accents count only where some line has the name just as it is.
    pub(crate) fn with_name(&self, name: &str) -> Vec<usize> {
        let key = name_key(name);
        let lines = self.by_name.get(&key);
        if !lines.is_empty() {
            return lines;
        }
        let bare = if key.is_ascii() { key } else { without_accents(&key) };
        union([self.by_name.get(&bare), self.by_bare_name.get(&bare)])
    }

    pub(crate) fn in_group(&self, group: &str) -> Vec<usize> {
        let mut lines = self.by_group.get(&name_key(group));
        // `C++` and `C#` differ in nothing else.
        if lines.iter().any(|&line| self.all[line].group == group) {
            lines.retain(|&line| self.all[line].group == group);
        }
        let is_one_group =
            lines.iter().all(|&line| self.all[line].group == self.all[lines[0]].group);
        if is_one_group { lines } else { Vec::new() }
    }

    fn with_name_word(&self, word: &str) -> &[usize] {
        let index = self.by_words_of_name.get_or_init(|| {
            let mut index = Index::default();
            for (number, line) in self.all.iter().enumerate() {
                word_keys(&line.name).into_iter().for_each(|word| index.add(word, number));
            }
            index
        });
        index.0.get(word).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_name_word(&self, word: &str) -> bool {
        word.len() > 1
            && word.contains(char::is_alphabetic)
            && !self.with_name_word(word).is_empty()
    }

    /// Whether another's name has all the words of this line's: Ana Silva Costa, for Ana Silva.
    pub(super) fn has_longer_namesake(&self, line: usize) -> bool {
        let words = word_keys(&self.all[line].name);
        let sharers = Vec::from_iter(words.iter().map(|word| self.with_name_word(word)));
        let has_all = |other: &usize| sharers.iter().all(|it| it.binary_search(other).is_ok());
        let is_longer = |other: usize| word_keys(&self.all[other].name).len() > words.len();
        let fewest = sharers.iter().copied().min_by_key(|it| it.len()).unwrap_or_default();
        fewest.iter().any(|other| has_all(other) && is_longer(*other))
    }

    pub(crate) fn has_groups(&self) -> bool {
        !self.by_group.0.is_empty()
    }

    /// The lines with the sender's address or id, or else with their name. Where these point to
    /// different students, it may be either.
    pub(crate) fn find(&self, sender: &Identity) -> Match {
        let by_name = self.with_name(&sender.name);
        let mut by_id = [&sender.email, &sender.id].into_iter().map(|id| self.with_id(id));
        let Some(by_id) = by_id.find(|lines| !lines.is_empty()) else {
            return Match::by_name(by_name);
        };
        let by_both = Vec::from_iter(by_id.iter().copied().filter(|line| by_name.contains(line)));
        match (by_name.is_empty(), by_both.is_empty()) {
            (true, _) => Match::by_id(by_id),
            (false, false) => Match::by_id(by_both),
            (false, true) => Match::by_name(union([by_id, by_name])),
        }
    }

    /// The lines whose name, address or id stands in this text as whole words. A number alone is
    /// none: `Sudoku 3` is not student 3's.
    pub(super) fn find_within(&self, text: &str) -> Match {
        let words = word_keys(text);
        let ids = self.by_words_of_id.get_or_init(|| self.words_of_ids());
        let (mut found, mut covered) = (Vec::new(), 0);
        for start in 0..words.len() {
            // From the longest, and none that lies inside an earlier one.
            for end in (covered.max(start) + 1..=words.len().min(start + MOST_WORDS)).rev() {
                let span = words[start..end].join(" ");
                let lines = union([self.with_name(&span), ids.get(&span)]);
                if span.contains(char::is_alphabetic) && !lines.is_empty() {
                    found.push(lines);
                    covered = end;
                    break;
                }
            }
        }
        let all = union(found.clone());
        let is_in_each = |line: &usize| found.iter().all(|lines| lines.binary_search(line).is_ok());
        let common = Vec::from_iter(all.iter().copied().filter(is_in_each));
        Match { lines: if common.is_empty() { all } else { common }, evidence: Evidence::Within }
    }

    fn words_of_ids(&self) -> Index {
        let mut index = Index::default();
        for (number, line) in self.all.iter().enumerate() {
            line.all_ids.iter().for_each(|id| index.add(word_keys(id).join(" "), number));
        }
        index
    }
}
