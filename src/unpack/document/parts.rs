//! What every kind of document is read into.

use super::Table;
use super::look::FAINT;

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub sections: Vec<Section>,
    /// A picture may be the answer, so its presence matters for grading.
    pub has_picture: bool,
    /// Those of them whose bytes are at hand, and anything else that is embedded.
    pub pictures: Vec<Vec<u8>>,
    pub author: Option<Author>,
    /// Text that is not shown, and says where its links lead.
    pub link_targets: String,
}

/// Who an LMS says that a document is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Author {
    pub name: String,
    pub username: String,
}

/// A document's body, a sheet's cells, or a sheet's text boxes. Each numbers its lines from 1.
#[derive(Debug)]
pub(crate) struct Section {
    pub sheet: Option<String>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(crate) enum Part {
    Text(String),
    Table(Box<Table>),
}

impl Part {
    /// How many lines of its section it takes, if it stands in a text.
    pub(crate) fn lines(&self) -> u64 {
        match self {
            Part::Text(text) => memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64,
            Part::Table(table) => table.outline.as_ref().map_or(0, |it| it.widths.len() as u64),
        }
    }

    /// How many of its characters may not be seen.
    pub(crate) fn faint_count(&self) -> usize {
        let count = |text: &str| text.matches(FAINT).count();
        match self {
            Part::Text(text) => count(text),
            Part::Table(table) => {
                let shown = table.cells.iter().filter(|cell| {
                    !table.hidden_rows.contains(cell.row)
                        && !table.hidden_columns.contains(cell.column)
                });
                shown.map(|cell| count(table.text(cell))).sum()
            }
        }
    }
}

impl Document {
    /// Leaves out each cell of a table that has just this text, however it is spaced. One with no
    /// letter in it stays, since it may as well be a part of a grid.
    pub(crate) fn without_cells(mut self, text: Option<&str>) -> Document {
        let Some(text) = text.filter(|text| text.contains(char::is_alphabetic)) else {
            return self;
        };
        for part in self.sections.iter_mut().flat_map(|section| &mut section.parts) {
            if let Part::Table(table) = part {
                let mut cells = std::mem::take(&mut table.cells);
                cells.retain(|it| !table.text(it).split_whitespace().eq(text.split_whitespace()));
                table.cells = cells;
            }
        }
        self
    }

    pub(crate) fn from_text(text: String) -> Document {
        Document::from_parts(vec![Part::Text(text)])
    }

    /// All that it shows, with a line for each row of a table.
    pub(crate) fn as_text(&self) -> String {
        let mut text = String::new();
        for part in self.sections.iter().flat_map(|section| &section.parts) {
            match part {
                Part::Text(more) => text.push_str(more),
                Part::Table(table) => {
                    let shown = table.rows().filter(|row| !table.hidden_rows.contains(row[0].row));
                    text.extend(shown.map(|row| table.texts(row).join("\t") + "\n"));
                }
            }
        }
        text
    }

    pub(crate) fn from_parts(parts: Vec<Part>) -> Document {
        Document { sections: vec![Section { sheet: None, parts }], ..Document::default() }
    }
}
