//! Finding the header of a table that a person saved: as CSV with any delimiter, or as a workbook.

use super::document::{Part, Table};
use super::table::{Dialect, MOST_CELLS, MOST_ROWS, Row, TableError, TableText};
use super::{Allowance, Bytes, Content, Signature, open, sniff};
use crate::text::{BYTE_ORDER_MARK, quoted};

/// Titles and `sep=;` may stand above the header.
const MOST_ROWS_ABOVE_HEADER: usize = 10;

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
        let mut found = Vec::new();
        for (sheet, text) in texts(file)? {
            let mut widest: Option<Headed<T>> = None;
            for delimiter in [b',', b';', b'\t'] {
                let table = Headed::under_header(&text, delimiter, &understand)?;
                let width = |table: &Option<Headed<T>>| table.as_ref().map(|it| it.titles.len());
                if width(&table) > width(&widest) {
                    widest = table;
                }
            }
            if let Some(row) =
                widest.iter().flat_map(|it| &it.rows).find(|it| it.has_unclosed_quote)
            {
                return Err(TableError::UnclosedQuote(row.number));
            }
            found.extend(widest.map(|table| (sheet, table)));
        }
        match &found[..] {
            [(first, _), (second, _), ..] => {
                Err(TableError::SeveralSheets([quoted(first), quoted(second)]))
            }
            _ => Ok(found.pop().map(|(_, table)| table)),
        }
    }

    fn under_header(
        text: &TableText,
        delimiter: u8,
        understand: impl Fn(Sheet) -> Option<T>,
    ) -> Result<Option<Headed<T>>, TableError> {
        let mut rows = text.rows(delimiter)?;
        for at in 0..rows.len().min(MOST_ROWS_ABOVE_HEADER) {
            let titles = Vec::from_iter((0..rows[at].len()).map(|column| rows[at].text(column)));
            if let Some(meaning) = understand(Sheet { header: &titles, rows: &rows[at + 1..] }) {
                let (dialect, header) = (text.dialect(&rows[at], delimiter), rows[at].clone());
                let rows = rows.split_off(at + 1);
                return Ok(Some(Headed { dialect, header, titles, rows, meaning }));
            }
        }
        Ok(None)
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

/// Each sheet's name and its CSV.
fn texts(file: Vec<u8>) -> Result<Vec<(String, TableText)>, TableError> {
    if !matches!(sniff(&file), Signature::Zip | Signature::OldOffice) {
        return Ok(vec![(String::new(), TableText::new(file)?)]);
    }
    let opened = open(Bytes::whole(file), None, Allowance::OUTERMOST);
    let Content::Document(workbook) = opened.map_err(TableError::Unread)? else {
        return Err(TableError::NotCsv);
    };
    let (mut texts, mut cells_left) = (Vec::new(), MOST_CELLS);
    for section in workbook.sections {
        let sheet = section.sheet.ok_or(TableError::NotCsv)?;
        if let [Part::Table(table)] = &section.parts[..] {
            texts.push((sheet, TableText::new(as_csv(table, &mut cells_left)?)?));
        }
    }
    Ok(texts)
}

/// Hidden rows are kept: a filter takes nobody out of a class.
fn as_csv(table: &Table, cells_left: &mut usize) -> Result<Vec<u8>, TableError> {
    let width = table.cells.iter().map(|cell| cell.column as usize + 1).max().unwrap_or(1);
    let height = table.cells.last().map_or(0, |cell| cell.row as usize + 1);
    let left = cells_left.checked_sub(width.saturating_mul(height)).filter(|_| height <= MOST_ROWS);
    *cells_left = left.ok_or(TableError::TooLarge)?;
    let mut writer = csv::Writer::from_writer(BYTE_ORDER_MARK.to_vec());
    let mut cells = table.cells.iter().peekable();
    for row in 0..height as u32 {
        let mut texts = vec![""; width];
        while let Some(cell) = cells.next_if(|cell| cell.row == row) {
            texts[cell.column as usize] = table.text(cell);
        }
        writer.write_record(texts).expect("writing to memory cannot fail");
    }
    Ok(writer.into_inner().expect("writing to memory cannot fail"))
}
