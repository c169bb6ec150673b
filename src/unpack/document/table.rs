//! A sheet or a table. Only filled cells are held, so far-apart ones cost little.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Hidden;

/// More empty rows than this are no clearer a gap, and are not read.
pub(crate) const MOST_EMPTY_ROWS: u32 = 40;
/// Type below this part of a grid's largest is that of candidates, or of an answer in small type.
pub(crate) const SMALL_TYPE: f64 = 0.66;
/// The text of a formula that was saved without its result.
pub(crate) const UNCALCULATED: &str = "(formula)";

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    /// In reading order. Those of hidden rows and columns are here too.
    pub cells: Vec<Cell>,
    texts: String,
    /// By row and column, the cells that a sheet shows in another form, such as `007` or `70%`.
    pub(super) formatted: HashMap<(u32, u32), Box<str>>,
    /// By row and column, the cells whose type is small beside that of the table's lone digits.
    pub in_small_type: HashSet<(u32, u32)>,
    pub hidden_rows: Hidden,
    pub hidden_columns: Hidden,
    /// Whether a filter may be what hides the rows.
    pub has_filter: bool,
    /// A sheet has none: it goes on for ever.
    pub outline: Option<Outline>,
}

/// Rows and columns count from 0.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub row: u32,
    pub column: u32,
    text: Range<u32>,
}

/// The edges of a table that stands in a text.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    /// Which of the document's tables it is, from 1.
    pub number: u32,
    /// How many of that table's rows are in earlier parts.
    pub rows_before: u32,
    /// How many cells each row has, filled or not.
    pub widths: Vec<u32>,
}

impl Table {
    /// Returns the memory that the cell takes.
    pub(in crate::unpack) fn set(&mut self, row: u32, column: u32, text: &str) -> u64 {
        let (start, text) = (self.texts.len() as u32, text.trim());
        if text.is_empty() {
            return 0;
        }
        self.texts.push_str(text);
        self.cells.push(Cell { row, column, text: start..self.texts.len() as u32 });
        (text.len() + size_of::<Cell>()) as u64
    }

    pub(crate) fn text(&self, cell: &Cell) -> &str {
        &self.texts[cell.text.start as usize..cell.text.end as usize]
    }

    /// A grid needs a cell's value, but a list of people needs what the teacher sees.
    pub(crate) fn formatted_text(&self, cell: &Cell) -> &str {
        self.formatted.get(&(cell.row, cell.column)).map_or(self.text(cell), |text| text)
    }

    /// The table in some lines of CSV.
    pub(crate) fn of_csv(text: &str, delimiter: u8) -> Option<Table> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let (mut table, mut widths) = (Table::default(), Vec::new());
        for (row, record) in (0..).zip(builder.from_reader(text.as_bytes()).into_records()) {
            let record = record.ok()?;
            (0..).zip(&record).for_each(|(column, text)| _ = table.set(row, column, text));
            widths.push(record.len() as u32);
        }
        Some(Table { outline: Some(Outline { number: 1, rows_before: 0, widths }), ..table })
    }

    pub(crate) fn of_rows(rows: &[Vec<String>]) -> Table {
        let mut table = Table::default();
        for (row, texts) in (0..).zip(rows) {
            (0..).zip(texts).for_each(|(column, text)| _ = table.set(row, column, text));
        }
        let widths = rows.iter().map(|texts| texts.len() as u32).collect();
        Table { outline: Some(Outline { number: 1, rows_before: 0, widths }), ..table }
    }

    /// What a row shows from its first column on, with the empty cells.
    pub(crate) fn texts(&self, row: &[Cell]) -> Vec<&str> {
        let mut texts = Vec::new();
        for cell in row.iter().filter(|cell| !self.hidden_columns.contains(cell.column)) {
            texts.resize(self.hidden_columns.closed_up(cell.column) as usize, "");
            texts.push(self.text(cell));
        }
        texts
    }

    /// The rows that have a filled cell.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.row == b.row)
    }
}
