//! What was not read as a grid, whether that must be reported, and the most useful thing to say.

use super::line::Text;
use super::net;
use super::row::{Flaw, Row, Style};
use crate::read::{Defect, Fault, Reading};
use crate::sudoku::{MAX_SIDE, MIN_SIDE};

/// So many lines of other text may stand inside a grid of unknown layout.
const MOST_LINES_BETWEEN: usize = 2;

/// A summary rather than the lines themselves, so that memory stays flat however many there are.
#[derive(Debug, Default)]
pub(super) struct Leftover {
    /// Of the first row and the last.
    first_line: u64,
    last_line: u64,
    pub rows: usize,
    first_flaw: Option<(u64, Flaw)>,
    /// How many rows have as many values as the first flawed one.
    alike: usize,
    /// The first line of other text after a row, and its count of cells if it has nothing else.
    interruption: Option<(u64, Option<usize>)>,
    /// What the net has caught since the last row, where, and how many lines have passed since.
    numbers: usize,
    numbers_from: u64,
    numbers_to: u64,
    lines_since_numbers: usize,
    short_lines: ShortLines,
    /// Verdicts from this line on were given before it was clear that the rows do not divide.
    pub shifted_from: Option<u64>,
    /// Of a grid written a cell a line, how many cells there were beyond the rows.
    odd_cells: usize,
}

impl Leftover {
    pub(super) fn is_empty(&self) -> bool {
        self.rows == 0 && self.numbers == 0
    }

    /// Whether these further rows are more likely another grid than the rest of this one.
    pub(super) fn is_apart_from(&self, rows: &[&Row], side: usize) -> bool {
        let width = self.first_flaw.as_ref().and_then(|(_, flaw)| flaw.count());
        let is_one_larger_grid = width.is_some_and(|width| self.rows + rows.len() <= width)
            && width == rows[0].flaw.as_ref().and_then(Flaw::count);
        self.rows == 0 || self.rows + rows.len() > side + 1 && !is_one_larger_grid
    }

    pub(super) fn add_rows(&mut self, rows: &[&Row], side: usize) {
        // A few lines with words or spaces among their numbers may be no more than that.
        let is_unsure = |row: &&Row| row.is_worded() || row.style == Style::Boxed;
        if self.rows == 0 && 2 * rows.len() < side && rows.iter().all(is_unsure) {
            let text = Text { numbers: side, only_cells: None };
            return rows.iter().for_each(|row| self.add_text(row.line, text));
        }
        let counts_on = |pair: &&[&Row]| {
            pair[0].first_value().map(|first| first.wrapping_add(1)) == pair[1].first_value()
        };
        let is_numbered = 2 * rows.windows(2).filter(counts_on).count() >= rows.len();
        for row in rows {
            if self.rows == 0 {
                let is_of_one_grid = net::is_a_grids_worth(self.numbers, side);
                self.first_line = if is_of_one_grid { self.numbers_from } else { row.line };
            }
            (self.last_line, self.rows, self.numbers) = (row.line, self.rows + 1, 0);
            match &row.flaw {
                Some(Flaw::Count(count)) if is_numbered && *count == side + 1 => {}
                Some(flaw) => self.add_flaw(row.line, flaw),
                None => {}
            }
        }
    }

    pub(super) fn add_odd_cells(&mut self, count: usize, last_line: u64) {
        (self.odd_cells, self.last_line) = (count, last_line);
    }

    fn add_flaw(&mut self, line: u64, flaw: &Flaw) {
        let (_, first) = self.first_flaw.get_or_insert_with(|| (line, flaw.clone()));
        self.alike += usize::from(flaw.count().is_some() && flaw.count() == first.count());
    }

    /// Whether a further line of plain text ends what the net has caught.
    pub(super) fn has_lapsed(&self) -> bool {
        self.rows == 0 && self.lines_since_numbers > MOST_LINES_BETWEEN
    }

    pub(super) fn add_text(&mut self, line: u64, text: Text) {
        if self.rows > 0 {
            self.interruption.get_or_insert((line, text.only_cells));
        }
        if self.numbers == 0 {
            self.numbers_from = line;
        }
        if text.numbers > 0 {
            self.numbers_to = line;
        }
        self.numbers += text.numbers;
        self.lines_since_numbers = if text.numbers > 0 { 0 } else { self.lines_since_numbers + 1 };
        if let Some(cells) = text.only_cells {
            self.short_lines.add(line, cells);
        }
    }

    /// Nothing, where it is too little to have been meant as a grid.
    pub(super) fn readings(&self, side: usize) -> impl Iterator<Item = Reading> {
        let of_rows = (self.rows > 0).then(|| (self.first_line, self.fault_of_rows(side)));
        let are_its_rest = self.rows > 0 && self.rows * side + self.numbers <= side * (side + 1);
        let of_numbers = (net::is_a_grids_worth(self.numbers, side) && !are_its_rest).then(|| {
            let unknown = Defect::UnknownLayout { last_line: self.numbers_to, side };
            let other_size = self.short_lines.other_size(side);
            (self.numbers_from, other_size.unwrap_or(unknown.at(self.numbers_from)))
        });
        of_rows
            .into_iter()
            .chain(of_numbers)
            .map(|(line, fault)| Reading::new(Some(line), Err(fault)))
    }

    fn fault_of_rows(&self, side: usize) -> Fault {
        let Leftover { first_line, last_line, rows, shifted_from, .. } = *self;
        match (&self.first_flaw, self.interruption) {
            (&Some((line, Flaw::Count(found))), _)
                if self.alike == rows && is_other_size(found, rows, side) =>
            {
                Defect::OtherSize { found, side }.at(line)
            }
            _ if self.odd_cells == 1 && rows == side && shifted_from.is_none() => {
                Defect::GridLength { count: rows * side + self.odd_cells, side }.at(first_line)
            }
            (Some((line, flaw)), _)
                if shifted_from.is_none() && (rows <= side + 1 || 2 * self.alike > rows) =>
            {
                flaw.defect(side).at(*line)
            }
            _ if rows > side + 1 || shifted_from.is_some() => {
                Defect::Undivided { last_line, side, shifted_from }.at(first_line)
            }
            (_, Some((line, Some(count)))) if rows < side && line <= last_line + 1 => {
                Defect::RowLength { count, side }.at(line)
            }
            (_, Some((line, _))) if rows == side && line < last_line => {
                Defect::TextBetweenRows.at(line)
            }
            (_, Some((line, _))) if rows + 1 == side && line < last_line => {
                Defect::NotARow { side }.at(line)
            }
            _ if rows == side => Defect::Undivided { last_line, side, shifted_from }.at(first_line),
            _ => Defect::RowCount { count: rows, side }.at(first_line),
        }
    }
}

/// A larger grid is cut every `side` rows where it divides so, and may arrive in pieces.
fn is_other_size(count: usize, rows: usize, side: usize) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&count)
        && (rows.is_multiple_of(count) || count >= 2 * side && rows >= side)
}

/// The longest stretch of lines that each hold the same few cells: the likeliest reason why a
/// file has no grid.
#[derive(Debug, Default)]
pub(super) struct ShortLines {
    current: Stretch,
    longest: Stretch,
}

#[derive(Clone, Copy, Debug, Default)]
struct Stretch {
    first_line: u64,
    cells: usize,
    lines: usize,
}

impl ShortLines {
    pub(super) fn add(&mut self, line: u64, cells: usize) {
        if cells != self.current.cells {
            self.current = Stretch { first_line: line, cells, lines: 0 };
        }
        self.current.lines += 1;
        if self.current.lines > self.longest.lines {
            self.longest = self.current;
        }
    }

    fn other_size(&self, side: usize) -> Option<Fault> {
        let Stretch { first_line, cells: found, lines } = self.longest;
        (lines > 0 && is_other_size(found, lines, side))
            .then(|| Defect::OtherSize { found, side }.at(first_line))
    }

    pub(super) fn fault(&self, side: usize) -> Option<Fault> {
        let Stretch { first_line, cells: count, lines } = self.longest;
        let wrapped =
            || (lines >= MIN_SIDE).then(|| Defect::RowsWrapped { count, side }.at(first_line));
        self.other_size(side).or_else(wrapped)
    }
}
