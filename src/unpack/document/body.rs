//! What a document or one of its table cells holds: text, and tables within it.

use std::mem::take;

use super::{Part, Table};

#[derive(Clone, Default)]
pub(super) struct Body {
    /// Up to the last table.
    pub parts: Vec<Part>,
    /// After it.
    pub text: String,
    /// In half points, or 0 if the format gives no sizes.
    pub largest_type: u16,
}

impl Body {
    pub(super) fn is_blank(&self) -> bool {
        self.parts.is_empty() && self.text.trim().is_empty()
    }

    /// Ends the line unless nothing is on it.
    pub(super) fn start_block(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    pub(super) fn add_table(&mut self, table: Box<Table>) {
        self.start_block();
        if !self.text.is_empty() {
            self.parts.push(Part::Text(take(&mut self.text)));
        }
        self.parts.push(Part::Table(table));
    }

    /// Adds the other on lines of its own.
    pub(super) fn append(&mut self, other: Body) {
        if other.is_blank() {
            return;
        }
        for part in other.into_parts() {
            match part {
                Part::Text(text) => self.text.push_str(text.trim_matches('\n')),
                Part::Table(table) => self.add_table(table),
            }
            self.start_block();
        }
    }

    /// The table, if that is all there is.
    pub(super) fn only_table(&self) -> Option<&Table> {
        let is_filled = |part: &&Part| !matches!(part, Part::Text(text) if text.trim().is_empty());
        let mut filled = self.parts.iter().filter(is_filled);
        match (filled.next(), filled.next()) {
            (Some(Part::Table(table)), None) if self.text.trim().is_empty() => Some(table),
            _ => None,
        }
    }

    pub(super) fn into_parts(mut self) -> Vec<Part> {
        if !self.text.is_empty() {
            self.parts.push(Part::Text(self.text));
        }
        self.parts
    }

    /// All of the text, with a line for each cell of a table.
    pub(super) fn into_text(self) -> String {
        let mut all = String::new();
        for part in self.into_parts() {
            match part {
                Part::Text(text) => all.push_str(&text),
                Part::Table(table) => {
                    all.extend(table.cells.iter().flat_map(|cell| [table.text(cell), "\n"]));
                }
            }
        }
        all
    }
}
