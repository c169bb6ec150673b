//! Finding the header of a table that a person saved: as CSV with any delimiter, or as a workbook.

use std::collections::HashSet;
use std::rc::Rc;

use super::document::{Cell, Document, Part, Table};
use super::table::{Dialect, MOST_CELLS, MOST_ROWS, Row, TableError, TableText};
use super::{Allowance, Bytes, Content, Signature, open, sniff};
use crate::text::{Quoted, quoted};

/// Titles and `sep=;` may stand above the header.
pub(crate) const MOST_ROWS_ABOVE_HEADER: usize = 29;
pub(crate) const DELIMITERS: [u8; 3] = *b",;\t";

/// The first row that `understand` takes for a header: its index, its titles, and what it made of it.
pub(crate) fn find_header<T>(
    rows: &[Row],
    understand: impl Fn(Sheet) -> Option<T>,
) -> Option<(usize, Vec<String>, T)> {
    rows.iter().take(MOST_ROWS_ABOVE_HEADER + 1).enumerate().find_map(|(at, row)| {
        let titles = row.texts();
        let meaning = understand(Sheet { header: &titles, rows: &rows[at + 1..] })?;
        Some((at, titles, meaning))
    })
}

/// A header and the rows under it.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub header: &'a [String],
    pub rows: &'a [Row],
}

pub(crate) struct Headed<T> {
    pub dialect: Dialect,
    pub header: Row,
    pub titles: Vec<String>,
    pub rows: Vec<Row>,
    /// What the caller made of the header.
    pub meaning: T,
}

/// One way to take a file as a table: a sheet of a workbook, or a text cut at one delimiter.
pub(crate) struct Rows {
    pub all: Vec<Row>,
    pub source: RowSource,
}

pub(crate) enum RowSource {
    Sheet(Quoted),
    Text(Rc<TableText>, u8),
}

impl Rows {
    /// Every sheet, or the text cut at each delimiter that it has.
    pub(crate) fn read(file: Vec<u8>) -> Result<Vec<Rows>, TableError> {
        if matches!(sniff(&file), Signature::Zip | Signature::OldOffice) {
            return match open(Bytes::whole(file), None, Allowance::OUTERMOST) {
                Ok(Content::Document(workbook)) => Rows::in_workbook(workbook),
                Ok(_) => Err(TableError::NotCsv),
                Err(error) => Err(TableError::Unread(error)),
            };
        }
        let text = Rc::new(TableText::new(file)?);
        let cut_at = |delimiter| {
            Ok(Rows {
                all: text.rows(delimiter)?,
                source: RowSource::Text(text.clone(), delimiter),
            })
        };
        DELIMITERS.into_iter().filter(|&it| it == b',' || text.has(it)).map(cut_at).collect()
    }

    fn in_workbook(workbook: Document) -> Result<Vec<Rows>, TableError> {
        let (mut sheets, mut cells_left) = (Vec::new(), MOST_CELLS);
        for section in workbook.sections {
            let source = RowSource::Sheet(quoted(&section.sheet.ok_or(TableError::NotCsv)?));
            if let [Part::Table(table)] = &section.parts[..] {
                sheets.push(Rows { all: all_rows(table, &mut cells_left)?, source });
            }
        }
        Ok(sheets)
    }

    /// The table that starts at the row of this index, which it takes for its header.
    pub(crate) fn table_from<T>(&self, at: usize, meaning: T) -> Result<Headed<T>, TableError> {
        let (header, rows) = (self.all[at].clone(), self.all[at + 1..].to_vec());
        if let Some(row) = rows.iter().chain([&header]).find(|row| row.has_unclosed_quote) {
            return Err(TableError::UnclosedQuote(row.number));
        }
        let dialect = match &self.source {
            RowSource::Sheet(_) => Dialect::under(&self.all[..at]),
            RowSource::Text(text, delimiter) => text.dialect(&header, *delimiter),
        };
        Ok(Headed { dialect, titles: header.texts(), header, rows, meaning })
    }
}

impl<T> Headed<T> {
    /// The table under the first row that `understand` takes for a header, if there is one.
    pub(crate) fn find(
        file: Vec<u8>,
        understand: impl Fn(Sheet) -> Option<T>,
    ) -> Result<Option<Headed<T>>, TableError> {
        Headed::among(&Rows::read(file)?, understand)
    }

    pub(crate) fn among(
        ways: &[Rows],
        understand: impl Fn(Sheet) -> Option<T>,
    ) -> Result<Option<Headed<T>>, TableError> {
        let found =
            ways.iter().filter_map(|rows| Some((rows, find_header(&rows.all, &understand)?)));
        let found = Vec::from_iter(found);
        if let [(first, _), (second, _), ..] = &found[..]
            && let [RowSource::Sheet(first), RowSource::Sheet(second)] =
                [&first.source, &second.source]
        {
            return Err(TableError::SeveralSheets([first.clone(), second.clone()]));
        }
        let widest = found.into_iter().rev().max_by_key(|(_, (_, titles, _))| titles.len());
        widest.map(|(rows, (at, _, meaning))| rows.table_from(at, meaning)).transpose()
    }

    pub(crate) fn meaning<U>(self, meaning: U) -> Headed<U> {
        let Headed { dialect, header, titles, rows, .. } = self;
        Headed { dialect, header, titles, rows, meaning }
    }

    /// What tells each column from the others: its title, or else its number from 1.
    pub(crate) fn column_names(&self) -> Vec<String> {
        let width = self.rows.iter().map(Row::len).fold(self.titles.len(), usize::max);
        let mut seen = HashSet::new();
        let name = |column: usize| match self.titles.get(column) {
            Some(title) if !title.is_empty() && seen.insert(title.to_lowercase()) => title.clone(),
            _ => (column + 1).to_string(),
        };
        (0..width).map(name).collect()
    }

    pub(crate) fn sheet(&self) -> Sheet<'_> {
        Sheet { header: &self.titles, rows: &self.rows }
    }
}

impl Sheet<'_> {
    pub(crate) fn column(self, titles: &[&str]) -> Option<usize> {
        self.header
            .iter()
            .position(|found| titles.iter().any(|title| found.eq_ignore_ascii_case(title)))
    }

    pub(crate) fn columns_where(self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.header.len()).filter(|&index| is_wanted(&self.header[index])).collect()
    }

    /// Whether a column's first filled cells are mostly like this.
    pub(crate) fn mostly(self, column: usize, is_so: impl Fn(&str) -> bool) -> bool {
        let cells = self.rows.iter().map(|row| row.text(column)).filter(|cell| !cell.is_empty());
        let cells = Vec::from_iter(cells.take(100));
        2 * cells.iter().filter(|cell| is_so(cell)).count() > cells.len()
    }
}

/// Hidden rows are kept: a filter takes nobody out of a class.
fn all_rows(table: &Table, cells_left: &mut usize) -> Result<Vec<Row>, TableError> {
    let width = table.cells.iter().map(|cell| cell.column as usize + 1).max().unwrap_or(1);
    let height = table.cells.last().map_or(0, |cell| cell.row as usize + 1);
    let left = cells_left.checked_sub(width.saturating_mul(height)).filter(|_| height <= MOST_ROWS);
    *cells_left = left.ok_or(TableError::TooLarge)?;
    let mut cells = table.cells.iter().peekable();
    let row = |row: u32| {
        let mut texts = vec![""; width];
        while let Some(cell) = cells.next_if(|cell| cell.row == row) {
            texts[cell.column as usize] = table.formatted_text(cell);
        }
        Row::new(u64::from(row) + 1, texts)
    };
    Ok((0..height as u32).map(row).collect())
}

impl Table {
    /// The first rows that have a filled cell, to look for a header in.
    pub(crate) fn first_rows(&self, count: usize) -> Vec<Row> {
        let row = |cells: &[Cell]| {
            let number = u64::from(cells[0].row) + 1;
            let mut texts = self.texts(cells);
            // A sheet's row is never a line of text, however few of its cells are filled.
            texts.resize(texts.len().max(2), "");
            Row::new(number, texts)
        };
        self.rows().take(count).map(row).collect()
    }
}
