//! Finding the header of a table that a person saved: as CSV with any delimiter, or as a workbook.

use super::document::{Cell, Document, Part, Table};
use super::table::{Dialect, MOST_CELLS, MOST_ROWS, Row, TableError, TableText};
use super::{Allowance, Bytes, Content, Signature, open, sniff};
use crate::text::quoted;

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

impl<T> Headed<T> {
    /// The table under the first row that `understand` takes for a header, if there is one.
    pub(crate) fn find(
        file: Vec<u8>,
        understand: impl Fn(Sheet) -> Option<T>,
    ) -> Result<Option<Headed<T>>, TableError> {
        if matches!(sniff(&file), Signature::Zip | Signature::OldOffice) {
            let opened = open(Bytes::whole(file), None, Allowance::OUTERMOST);
            let Content::Document(workbook) = opened.map_err(TableError::Unread)? else {
                return Err(TableError::NotCsv);
            };
            return Headed::in_workbook(workbook, understand);
        }
        let (text, mut widest) = (TableText::new(file)?, None::<Headed<T>>);
        for delimiter in DELIMITERS {
            let dialect = |rows: &[Row]| text.dialect(&rows[rows.len() - 1], delimiter);
            let table = Headed::among(text.rows(delimiter)?, &understand, dialect);
            let width = |table: &Option<Headed<T>>| table.as_ref().map(|it| it.titles.len());
            if width(&table) > width(&widest) {
                widest = table;
            }
        }
        match widest.iter().flat_map(|table| &table.rows).find(|row| row.has_unclosed_quote) {
            Some(row) => Err(TableError::UnclosedQuote(row.number)),
            None => Ok(widest),
        }
    }

    fn in_workbook(
        workbook: Document,
        understand: impl Fn(Sheet) -> Option<T>,
    ) -> Result<Option<Headed<T>>, TableError> {
        let (mut found, mut cells_left) = (Vec::new(), MOST_CELLS);
        for section in workbook.sections {
            let sheet = section.sheet.ok_or(TableError::NotCsv)?;
            if let [Part::Table(table)] = &section.parts[..] {
                let dialect = |rows: &[Row]| Dialect::under(&rows[..rows.len() - 1]);
                let table = Headed::among(all_rows(table, &mut cells_left)?, &understand, dialect);
                found.extend(table.map(|table| (sheet, table)));
            }
        }
        match &found[..] {
            [(first, _), (second, _), ..] => {
                Err(TableError::SeveralSheets([quoted(first), quoted(second)]))
            }
            _ => Ok(found.pop().map(|(_, table)| table)),
        }
    }

    /// `dialect` is given the rows up to and with the header.
    fn among(
        mut rows: Vec<Row>,
        understand: impl Fn(Sheet) -> Option<T>,
        dialect: impl Fn(&[Row]) -> Dialect,
    ) -> Option<Headed<T>> {
        let (at, titles, meaning) = find_header(&rows, understand)?;
        let (dialect, header) = (dialect(&rows[..=at]), rows[at].clone());
        Some(Headed { dialect, header, titles, rows: rows.split_off(at + 1), meaning })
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
            texts[cell.column as usize] = table.text(cell);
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
