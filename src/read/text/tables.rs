//! A table as a person sees it, in which rows and columns have closed up over the hidden ones. Its
//! blocks are grids, and its other rows are read as lines are.

use std::collections::BTreeSet;

use super::words::content_of;
use crate::read::grids::{Block, Cell, Cells, Content, MOST_CELLS_SEARCHED, is_scattered};
use crate::read::{Defect, Notation, Reading};
use crate::unpack::document::{Hidden, MOST_EMPTY_ROWS, Table};

/// A table in which something was found by where it stands.
pub(super) struct Searched<'a> {
    pub notation: Notation,
    /// In the order of their lines.
    pub readings: Vec<Reading>,
    /// The cells that those leave.
    pub rest: Vec<Cell<'a>>,
}

/// Row 0 is at `first_line`. `has_edges` says that the table's outline is drawn.
pub(super) fn search(
    table: &Table,
    first_line: u64,
    has_edges: bool,
    notation: Notation,
) -> Option<Searched<'_>> {
    if table.cells.len() > MOST_CELLS_SEARCHED {
        return None;
    }
    let search_for = |notation: Notation| {
        let mut cells = cells_of(table, has_edges, &notation);
        let mut readings = take_partly_hidden(&mut cells, table, first_line, &notation);
        close_up(&mut cells.all, table);
        let blocks = if are_plain_rows(&cells.all, &notation) {
            Vec::new()
        } else {
            cells.blocks(&notation)
        };
        let read =
            Vec::from_iter(blocks.iter().map(|block| block.read(&cells, first_line, &notation)));
        cells.remove(&blocks, |text| has_many_digits(text, &notation));
        readings
            .extend(blocks.iter().zip(read).map(|(block, it)| block.unless_in_doubt(it, &cells)));
        remove_sums(&mut cells.all, &notation);
        readings.extend(grid_of_formulas(&cells.all, first_line, &notation));
        readings.sort_by_key(|reading| reading.line);
        (!readings.is_empty()).then_some(Searched { notation, readings, rest: cells.all })
    };
    // Small blocks can be found in a larger grid, but they leave much of it over.
    let mut best: Option<(usize, Searched)> = None;
    for found in notation.sizes().filter_map(search_for) {
        let left = found.rest.iter().filter(|cell| cell.content.value().is_some()).count();
        if left < found.notation.shape.side() {
            return Some(found);
        }
        best = best.filter(|&(fewest, _)| fewest <= left).or(Some((left, found)));
    }
    best.map(|(_, found)| found)
}

/// Whether each row with a value has just a grid's row of them, so that positions would add nothing.
fn are_plain_rows(cells: &[Cell], notation: &Notation) -> bool {
    let rows = cells.chunk_by(|a, b| a.row == b.row);
    let has_a_value = |row: &&[Cell]| row.iter().any(|cell| cell.content.value().is_some());
    let is_plain = |row: &[Cell]| {
        row.len() == notation.shape.side()
            && row.iter().all(|it| matches!(it.content, Content::Value(_)))
    };
    rows.filter(has_a_value).all(is_plain)
}

/// With the hidden ones. A cell of candidates is empty, as it is on paper.
fn cells_of<'a>(table: &'a Table, has_edges: bool, notation: &Notation) -> Cells<'a> {
    let all = table.cells.iter().map(|cell| {
        let text = table.text(cell);
        Cell { row: cell.row, column: cell.column, content: content_of(text, notation), text }
    });
    let side = notation.shape.side();
    let has_candidates = |cell: &Cell| {
        let figures = || cell.text.chars().filter(|&c| c != ',' && !c.is_whitespace());
        table.in_small_type.contains(&(cell.row, cell.column))
            && side <= 9
            && (2..=side).contains(&figures().count())
            && figures().all(|c| c.is_ascii_digit())
    };
    let all = all.filter(|cell| !has_candidates(cell));
    let widths = table.outline.as_ref().map(|outline| &outline.widths[..]);
    Cells { all: all.collect(), widths, has_edges }
}

fn close_up(cells: &mut Vec<Cell>, table: &Table) {
    let (rows, columns) = (&table.hidden_rows, &table.hidden_columns);
    cells.retain(|cell| !rows.contains(cell.row) && !columns.contains(cell.column));
    for cell in cells {
        (cell.row, cell.column) = (rows.closed_up(cell.row), columns.closed_up(cell.column));
    }
}

/// What is left in view of such a grid must not be judged: with its labels or sums, it could pass
/// for a whole one.
fn take_partly_hidden(
    cells: &mut Cells,
    table: &Table,
    first_line: u64,
    notation: &Notation,
) -> Vec<Reading> {
    let (rows, columns) = (&table.hidden_rows, &table.hidden_columns);
    if rows.is_empty() && columns.is_empty() {
        return Vec::new();
    }
    let mut blocks = cells.blocks(notation);
    blocks.retain(|block| {
        let seen = |lines: &mut dyn Iterator<Item = u32>, hidden: &Hidden| {
            lines.filter(|&line| !hidden.contains(line)).count()
        };
        let seen = [seen(&mut block.rows.lines(), rows), seen(&mut block.columns.lines(), columns)];
        !seen.contains(&0) && seen != [notation.shape.side(); 2]
    });
    cells.remove(&blocks, |_| false);
    let top = |block: &Block| block.rows.lines().find(|&row| !rows.contains(row));
    let lines =
        blocks.iter().filter_map(top).map(|row| first_line + u64::from(rows.closed_up(row)));
    lines.map(|line| Reading::new(Some(line), Err(Defect::PartlyHidden.at(line)))).collect()
}

/// Numbers too large for a cell, in rows that have no other, are no part of a grid.
fn remove_sums(cells: &mut Vec<Cell>, notation: &Notation) {
    let is_value = |cell: &&Cell| matches!(cell.content, Content::Value(_));
    let rows_with_values = BTreeSet::from_iter(cells.iter().filter(is_value).map(|cell| cell.row));
    cells.retain(|cell| {
        !matches!(cell.content, Content::OutOfRange(_))
            || cell.text.len() >= notation.shape.side()
            || rows_with_values.contains(&cell.row)
    });
}

/// Formulas that were saved without their results, if there are enough of them to be a grid.
fn grid_of_formulas(cells: &[Cell], first_line: u64, notation: &Notation) -> Option<Reading> {
    let formulas = || cells.iter().filter(|cell| cell.content == Content::Formula);
    let is_spread = |line_of: fn(&Cell) -> u32| {
        BTreeSet::from_iter(formulas().map(line_of)).len() >= notation.shape.side()
    };
    let is_a_grid = 2 * formulas().count() > notation.shape.area()
        && is_spread(|cell| cell.row)
        && is_spread(|cell| cell.column);
    let fault = formulas().next().filter(|_| is_a_grid)?.fault(first_line, notation);
    Some(Reading::new(fault.line(), Err(fault)))
}

/// Whether a cell's text has a row's worth of digits, and more of them than letters.
fn has_many_digits(text: &str, notation: &Notation) -> bool {
    let digits = text.chars().filter(|c| c.is_numeric() || matches!(c, '.' | '_')).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    digits >= notation.shape.side() && digits > letters || text.len() >= notation.shape.area()
}

/// Whether a table has what might be a grid, written in one cell or in many.
pub(crate) fn could_be_cells(table: &Table, notation: &Notation) -> bool {
    let is_value = |text| matches!(content_of(text, notation), Content::Value(_));
    let filled = table.rows().map(|row| {
        let values = row.iter().filter(|cell| is_value(table.text(cell)));
        values.fold(0, |filled, cell| filled | 1 << cell.column.min(u128::BITS - 1))
    });
    let texts = table.cells.iter().map(|cell| table.text(cell));
    let digits = texts.filter(|text| has_many_digits(text, notation));
    let digits = digits.map(|text| text.bytes().filter(u8::is_ascii_digit).count()).sum::<usize>();
    2 * digits > notation.shape.area() || is_scattered(filled, notation.shape.side())
}

/// A table's rows, one at a time, with the empty ones between them.
pub(crate) struct ShownRows {
    next_cell: usize,
    next_row: u32,
    /// Of a sheet's rows, which have none of their own.
    sheet_width: u32,
}

/// Its number among those that are shown, how many cells it has, and the filled ones by column.
pub(super) type ShownRow<'a> = (u32, u32, Vec<(u32, &'a str)>);

impl ShownRows {
    pub(crate) fn new(table: &Table, notation: &Notation) -> ShownRows {
        let hidden = &table.hidden_columns;
        let shown = || table.cells.iter().filter(|cell| !hidden.contains(cell.column));
        let used = shown().map(|cell| hidden.closed_up(cell.column).saturating_add(1)).max();
        // Otherwise the empty columns before a grid would pass for those of it that are hidden.
        let starts_late = || shown().all(|cell| hidden.closed_up(cell.column) > 0);
        let is_padded = used == Some(notation.shape.side() as u32)
            && shown().count() < table.cells.len()
            && starts_late();
        let sheet_width = used.unwrap_or(0).saturating_add(is_padded.into());
        ShownRows { next_cell: 0, next_row: 0, sheet_width }
    }

    pub(crate) fn cells_read(&self) -> usize {
        self.next_cell
    }

    pub(super) fn width(&self, table: &Table, row: u32) -> Option<u32> {
        match &table.outline {
            Some(outline) => outline.widths.get(row as usize).copied(),
            None => Some(self.sheet_width),
        }
    }

    pub(super) fn next<'a>(&mut self, table: &'a Table) -> Option<ShownRow<'a>> {
        let (rows, columns) = (&table.hidden_rows, &table.hidden_columns);
        let rest = &table.cells[self.next_cell..];
        self.next_cell += rest.iter().take_while(|cell| rows.contains(cell.row)).count();
        let filled = table.cells[self.next_cell..].chunk_by(|a, b| a.row == b.row).next();
        let filled_row = filled.map(|cells| rows.closed_up(cells[0].row));
        if table.outline.is_none() {
            self.next_row = self.next_row.max(filled_row?.saturating_sub(MOST_EMPTY_ROWS));
        }
        let (row, width) = (self.next_row, self.width(table, self.next_row)?);
        let filled = filled.filter(|_| filled_row == Some(row)).unwrap_or_default();
        (self.next_cell, self.next_row) = (self.next_cell + filled.len(), row.saturating_add(1));
        let shown = filled.iter().filter(|cell| !columns.contains(cell.column));
        Some((
            row,
            width,
            shown.map(|cell| (columns.closed_up(cell.column), table.text(cell))).collect(),
        ))
    }
}

/// A formula without its result is left out as a sum would be, unless a grid's row may need it.
pub(super) fn remove_spare_formulas(cells: &mut Vec<(u32, &str)>, notation: &Notation) {
    let is_formula = |text: &str| text == crate::unpack::document::UNCALCULATED;
    if cells.iter().any(|(_, text)| is_formula(text)) {
        let is_value = |text| matches!(content_of(text, notation), Content::Value(_));
        let values = cells.iter().filter(|(_, text)| is_value(text)).count();
        cells.retain(|(_, text)| !is_formula(text) || (2..notation.shape.side()).contains(&values));
    }
}

/// Lines of text that each have more fields than a grid has columns. They are held until they end,
/// since they may be a sheet that was saved as CSV.
#[derive(Debug, Default)]
pub(super) struct WideLines {
    pub text: String,
    pub first_line: u64,
    pub delimiter: u8,
    /// There were too many to hold, and the rest are read as they come.
    pub are_data: bool,
}

impl WideLines {
    /// About what [`MOST_CELLS_SEARCHED`] cells take.
    pub(super) const MOST_BYTES: usize = 4 * MOST_CELLS_SEARCHED;

    #[inline]
    pub(super) fn delimiter_of(line: &str, side: usize) -> Option<u8> {
        let count = |delimiter| memchr::memchr_iter(delimiter, line.as_bytes()).count();
        let bars = || WideLines::is_barred(line, side).then_some(b'|');
        b",;\t".iter().copied().find(|&delimiter| count(delimiter) >= side).or_else(bars)
    }

    /// Whether it is such a row of a Markdown table.
    #[inline]
    pub(super) fn is_barred(line: &str, side: usize) -> bool {
        line.starts_with("| ") && line.matches('|').count() > side + 1 && !line.contains("||")
    }

    /// There is none where a glance shows that each line is a plain row or a title.
    pub(super) fn as_table(&self, side: usize) -> Option<Table> {
        let is_plain = |line: &str| {
            let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            let count = numbers.count();
            count == 0 && side <= 9 || count == side && !line.contains(char::is_alphabetic)
        };
        let lines = self.text.lines().count();
        if lines < side || self.text.lines().all(is_plain) {
            return None;
        }
        // A quote that runs over a line's end would put the rows out of step with the lines.
        Table::of_csv(&self.text, self.delimiter)
            .filter(|table| table.outline.as_ref().is_some_and(|it| it.widths.len() == lines))
    }
}
