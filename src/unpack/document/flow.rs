//! Paragraphs and tables, from any format, gathered into parts.

use std::mem::take;

use super::body::Body;
use super::look::Look;
use super::{Document, arrange};
use crate::unpack::{Container, Error, MAX_WHOLE_BYTES};

/// Deeper tables are read as plain paragraphs, since each level copies its text once more.
pub(super) const MAX_TABLE_DEPTH: usize = 8;

/// In half points, where a document does not say.
const USUAL_TYPE: u16 = 22;

/// About the memory that a table, a row and a cell take besides their text.
const TABLE_BYTES: u64 = 512;
const ROW_BYTES: u64 = 64;
const CELL_BYTES: u64 = 64;

#[derive(Default)]
pub(super) struct Flow {
    /// What the open cell holds, or the document if no table is open.
    body: Body,
    tables: Vec<OpenTable>,
    tables_too_deep: usize,
    tables_seen: u32,
    bytes_used: u64,
    pub has_picture: bool,
    pub link_targets: String,
}

struct OpenTable {
    number: u32,
    body_before: Body,
    rows: Vec<Vec<Body>>,
    open_row: Vec<Body>,
    /// [`Flow::bytes_used`] when the open row and the open cell began.
    used_before_row: u64,
    used_before_cell: u64,
}

impl Flow {
    pub(super) fn push(&mut self, text: &str) {
        if self.afford(text.len() as u64) {
            self.body.text.push_str(text);
        }
    }

    /// Adds text as it is seen.
    pub(super) fn show(&mut self, text: &str, look: Look) {
        if !text.trim().is_empty() {
            self.body.largest_type = self.body.largest_type.max(look.size.unwrap_or(USUAL_TYPE));
        }
        self.push(&look.seen(text));
    }

    pub(super) fn end_line(&mut self) {
        self.push("\n");
    }

    /// Ends the line unless nothing is on it.
    pub(super) fn start_block(&mut self) {
        self.body.start_block();
    }

    pub(super) fn take_text(&mut self) -> String {
        take(&mut self.body).into_text()
    }

    pub(super) fn table_depth(&self) -> usize {
        self.tables.len() + self.tables_too_deep
    }

    pub(super) fn start_table(&mut self) {
        self.start_block();
        self.tables_seen += 1;
        if self.table_depth() >= MAX_TABLE_DEPTH || !self.afford(TABLE_BYTES) {
            self.tables_too_deep += 1;
            return;
        }
        self.tables.push(OpenTable {
            number: self.tables_seen,
            body_before: take(&mut self.body),
            rows: Vec::new(),
            open_row: Vec::new(),
            used_before_row: self.bytes_used,
            used_before_cell: self.bytes_used,
        });
    }

    /// Moves text that is in no cell, such as a caption, to above the table.
    pub(super) fn start_row(&mut self) {
        if let Some(table) = self.tables.last_mut().filter(|_| self.tables_too_deep == 0) {
            table.body_before.append(take(&mut self.body));
        }
    }

    pub(super) fn end_cell(&mut self) {
        self.end_cells(1);
    }

    /// Ends a cell that stands for `count` equal ones. With 0, it is left out.
    pub(super) fn end_cells(&mut self, count: u32) {
        let Some(table) = self.tables.last().filter(|_| self.tables_too_deep == 0) else {
            return self.push(" ");
        };
        let count = self.afford_copies(count, table.used_before_cell, CELL_BYTES);
        let Some(table) = self.tables.last_mut() else { return };
        table.open_row.extend(std::iter::repeat_n(take(&mut self.body), count));
        table.used_before_cell = self.bytes_used;
    }

    pub(super) fn end_row(&mut self) {
        self.end_rows(1);
    }

    /// Ends a row that stands for `count` equal ones. With 0, it is left out.
    pub(super) fn end_rows(&mut self, count: u32) {
        let Some(table) = self.tables.last().filter(|_| self.tables_too_deep == 0) else {
            return self.end_line();
        };
        let used_before = table.used_before_row;
        if !self.body.is_blank() {
            self.end_cell();
        }
        self.body.text.clear();
        let count = self.afford_copies(count, used_before, ROW_BYTES);
        let Some(table) = self.tables.last_mut() else { return };
        table.open_row.shrink_to_fit();
        table.rows.extend(std::iter::repeat_n(take(&mut table.open_row), count));
        (table.used_before_row, table.used_before_cell) = (self.bytes_used, self.bytes_used);
    }

    pub(super) fn end_table(&mut self) {
        if self.tables_too_deep > 0 {
            self.tables_too_deep -= 1;
            return;
        }
        if self.tables.last().is_some_and(|it| !it.open_row.is_empty() || !self.body.is_blank()) {
            self.end_row();
        }
        let Some(table) = self.tables.pop() else { return };
        self.body = table.body_before;
        let tables = arrange::add_table(table.rows, table.number, &mut self.body);
        self.afford(tables.saturating_sub(1) * TABLE_BYTES);
    }

    /// Past the limit nothing more is kept, and [`Flow::finish`] refuses the document.
    fn afford(&mut self, bytes: u64) -> bool {
        self.bytes_used = self.bytes_used.saturating_add(bytes);
        self.bytes_used <= MAX_WHOLE_BYTES
    }

    /// Pays for `count` of what was added since `used_before`, and returns how many to keep.
    fn afford_copies(&mut self, count: u32, used_before: u64, overhead: u64) -> usize {
        let each = (self.bytes_used - used_before).saturating_add(overhead);
        let copies = each.saturating_mul(count.saturating_sub(1).into());
        if self.afford(copies.saturating_add(overhead)) { count as usize } else { 0 }
    }

    pub(super) fn finish(mut self) -> Result<Document, Error> {
        self.tables_too_deep = 0;
        while !self.tables.is_empty() {
            self.end_table();
        }
        if self.bytes_used > MAX_WHOLE_BYTES {
            return Err(Error::TooLarge(Container::Document));
        }
        let document = Document::from_parts(self.body.into_parts());
        Ok(Document { has_picture: self.has_picture, link_targets: self.link_targets, ..document })
    }
}
