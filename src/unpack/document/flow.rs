//! Paragraphs and tables, from any format, as lines.

use std::mem::take;

use super::Document;

/// Deeper tables are read as plain paragraphs, since each level copies its text once more.
const MAX_TABLE_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Flow {
    /// The text of the open table cell, or of the document if no row is open.
    text: String,
    rows: Vec<OpenRow>,
    rows_too_deep: usize,
    pub has_picture: bool,
}

struct OpenRow {
    text_before: String,
    /// The cells so far, on one line.
    line: String,
    /// The text of the filled cells, with its line breaks.
    filled: String,
    filled_cells: usize,
    cells: usize,
}

impl Flow {
    pub(super) fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub(super) fn end_line(&mut self) {
        self.text.push('\n');
    }

    /// Ends the line unless nothing is on it.
    pub(super) fn start_block(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.end_line();
        }
    }

    pub(super) fn take_text(&mut self) -> String {
        take(&mut self.text)
    }

    pub(super) fn is_in_row(&self) -> bool {
        !self.rows.is_empty()
    }

    pub(super) fn start_row(&mut self) {
        self.start_block();
        if self.rows.len() == MAX_TABLE_DEPTH {
            self.rows_too_deep += 1;
            return;
        }
        self.rows.push(OpenRow {
            text_before: take(&mut self.text),
            line: String::new(),
            filled: String::new(),
            filled_cells: 0,
            cells: 0,
        });
    }

    pub(super) fn end_cell(&mut self) {
        let Some(row) = self.rows.last_mut().filter(|_| self.rows_too_deep == 0) else {
            return self.push(" ");
        };
        let text = take(&mut self.text);
        if row.cells > 0 {
            row.line.push('\t');
        }
        row.cells += 1;
        row.line.push_str(&text.trim().replace(['\n', '\r', '\t'], " "));
        if !text.trim().is_empty() {
            row.filled_cells += 1;
            row.filled = text;
        }
    }

    pub(super) fn end_row(&mut self) {
        if self.rows_too_deep > 0 {
            self.rows_too_deep -= 1;
            return self.end_line();
        }
        if !self.text.trim().is_empty() {
            self.end_cell();
        }
        let Some(row) = self.rows.pop() else { return };
        self.text = row.text_before;
        // One cell with several lines is a frame around them, not a row.
        let is_frame = row.filled_cells == 1 && row.filled.trim().contains('\n');
        self.push(if is_frame { row.filled.trim_matches('\n') } else { &row.line });
        self.end_line();
    }

    pub(super) fn finish(mut self) -> Document {
        self.rows_too_deep = 0;
        while self.is_in_row() {
            self.end_row();
        }
        Document { has_picture: self.has_picture, ..Document::from_text(self.text) }
    }
}
