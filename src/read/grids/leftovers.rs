//! What was not read as a grid, and whether the user must hear of it. Rows, or about a grid's worth
//! of numbers, are a fault. Other text is counted: no shape tells a title from a solver's failure.

use std::mem::take;

use super::margins::Margin;
use super::row::{Flaw, Lead, Row, Style};
use crate::read::{Defect, Fault, Notation, Reading};
use crate::sudoku::{MAX_SIDE, MIN_SIDE, OUT_OF_RANGE, Shape};

/// So many lines of other text may stand inside a grid of unknown layout.
const MOST_LINES_BETWEEN: usize = 2;

/// Whether this many cells are about a grid's worth.
pub(crate) fn is_a_grids_worth(cells: usize, side: usize) -> bool {
    3 * cells >= 2 * side * side
}

/// Whether a field that may hold anything has cells enough for a fault in it to be worth a result.
/// A date or a hash is no broken grid.
pub(crate) fn could_hold_a_grid(text: &str, shape: Shape) -> bool {
    const FEWEST_CELLS: usize = 12;
    let (side, area) = (shape.side(), shape.area());
    let is_one_word = !text.contains([' ', ',', '\n']);
    let has_hyphens_for_blanks = is_one_word && text.contains("--");
    let is_cell = |byte: &u8| match byte {
        b'0'..=b'9' | b'.' | b'_' | b'*' => true,
        b'-' => has_hyphens_for_blanks,
        _ => side > 9 && byte.is_ascii_alphabetic(),
    };
    let is_encoded = is_one_word
        && (text.len() > 4 * area || side <= 9 && text.matches(char::is_alphabetic).count() > 3);
    !is_encoded && text.bytes().filter(is_cell).count() >= (area / 2).max(FEWEST_CELLS)
}

/// Whether values lie as a puzzle's givens do. Each row is a bit for each field that holds one.
pub(crate) fn is_scattered(rows: impl Iterator<Item = u128>, side: usize) -> bool {
    let mut scatter = Scatter::default();
    rows.for_each(|filled| scatter.add(filled));
    scatter.is_like_givens(side)
}

#[derive(Clone, Copy, Debug, Default)]
struct Scatter {
    values: usize,
    rows_with_several: usize,
    columns_with_one: u128,
    columns_with_several: u128,
}

impl Scatter {
    fn add(&mut self, filled: u128) {
        self.values += filled.count_ones() as usize;
        self.rows_with_several += usize::from(filled.count_ones() > 1);
        self.columns_with_several |= self.columns_with_one & filled;
        self.columns_with_one |= filled;
    }

    /// Several to a line, in a third of the lines across and down.
    fn is_like_givens(&self, side: usize) -> bool {
        let lines = self.rows_with_several.min(self.columns_with_several.count_ones() as usize);
        2 * self.values > 3 * side && 3 * lines >= side
    }
}

/// A line that is no row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Text {
    /// How many cells of some unknown layout it may hold.
    pub numbers: usize,
    /// How many cells it has, if it has nothing else.
    pub only_cells: Option<usize>,
    /// Whether those cells could be a row of a grid that has as many.
    pub is_smaller_row: bool,
    /// In a table, a bit for each field that holds a value.
    pub filled: u128,
    /// A comment or a header is nobody's failure.
    pub is_expected: bool,
}

impl Text {
    pub(super) const ONE_CELL: Text = Text { only_cells: Some(1), ..Text::with_numbers(1) };
    pub(crate) const EXPECTED: Text = Text { is_expected: true, ..Text::with_numbers(0) };

    pub(crate) const fn with_numbers(numbers: usize) -> Text {
        Text { numbers, only_cells: None, is_smaller_row: false, filled: 0, is_expected: false }
    }
}

/// Lines or records that got no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PassedOver {
    pub lines: u64,
    pub first_line: u64,
}

impl PassedOver {
    pub(crate) fn line(first_line: u64) -> PassedOver {
        PassedOver { lines: 1, first_line }
    }

    pub(crate) fn move_down(&mut self, lines: u64) {
        self.first_line += if self.lines > 0 { lines } else { 0 };
    }

    pub(crate) fn add(&mut self, more: PassedOver) {
        if more.lines > 0 && (self.lines == 0 || more.first_line < self.first_line) {
            self.first_line = more.first_line;
        }
        self.lines += more.lines;
    }
}

#[derive(Debug, Default)]
pub(crate) struct Leftovers {
    open: Open,
    /// The likeliest reason why a file has no grid.
    short_lines: ShortLines,
    /// The text since the last grid, which a fault may yet cover, and the text before that grid.
    pub recent_text: PassedOver,
    pub passed_over: PassedOver,
}

/// What has been left over since the last grid. It is a summary, so that memory stays flat.
#[derive(Debug, Default)]
struct Open {
    /// Of the first row and the last.
    first_line: u64,
    last_line: u64,
    rows: usize,
    /// Of the last row.
    grids_beside: u32,
    first_flaw: Option<(u64, Flaw)>,
    /// How many rows have as many values as the first flawed one.
    alike: usize,
    /// The first line of other text after a row, and its count of cells if it has nothing else.
    interruption: Option<(u64, Option<usize>)>,
    /// The numbers in the text since the last row, where, and how many lines have passed since.
    numbers: usize,
    numbers_from: u64,
    numbers_to: u64,
    lines_since_numbers: usize,
    scatter: Scatter,
    short_lines: ShortLines,
    /// Verdicts from this line on were given before it was clear that the rows do not divide.
    shifted_from: Option<u64>,
    /// Of a grid written a cell a line, how many cells there were beyond the rows.
    odd_cells: usize,
}

impl Leftovers {
    /// A grid or a fault has been found, so the text before it stays without a result.
    #[inline]
    pub(crate) fn count_text(&mut self) {
        if self.recent_text.lines > 0 {
            self.passed_over.add(take(&mut self.recent_text));
        }
    }

    /// The text from this line on is covered by a fault.
    pub(crate) fn forget_text_from(&mut self, line: u64) {
        let PassedOver { lines, first_line } = &mut self.recent_text;
        *lines = line.saturating_sub(*first_line).min(*lines);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.open.rows == 0 && self.open.numbers == 0
    }

    pub(super) fn has_rows(&self) -> bool {
        self.open.rows > 0
    }

    pub(super) fn rows(&self) -> usize {
        self.open.rows
    }

    /// Whether these further rows are more likely another grid than the rest of this one.
    pub(super) fn is_apart_from(&self, rows: &[&Row], side: usize) -> bool {
        let width = self.open.first_flaw.as_ref().and_then(|(_, flaw)| flaw.count());
        let count = self.open.rows + rows.len();
        let is_one_larger_grid = width.is_some_and(|width| count <= width)
            && width == rows[0].flaw.as_ref().and_then(Flaw::count);
        self.open.rows == 0
            || rows[0].grids_beside > self.open.grids_beside + 1
            || count > side + 1 && !is_one_larger_grid
    }

    /// Takes rows for text, and says so, if they may be no more than that: stray numbers in a table,
    /// a line of labels or sums, or a few lines with words or spaces among their numbers.
    pub(super) fn takes_as_text(&mut self, rows: &[&Row], notation: &Notation) -> bool {
        let side = notation.shape.side();
        let in_range = |row: &Row| {
            let cells = row.columns().zip(&row.values);
            let cells = cells.filter(|(_, value)| notation.is_in_range(**value));
            cells.fold(0u128, |filled, (field, _)| filled | 1 << field)
        };
        let is_stray = |row: &&Row| {
            // A long number may be packed cells.
            let is_sparse = 2 * row.values.len() <= side && !row.values.contains(&OUT_OF_RANGE);
            is_sparse && row.fields as usize > row.values.len().max(side - 1) || row.is_empty()
        };
        let is_margin = |row: &&Row| {
            let margin = Margin::of_values(row.values.iter().copied(), |_| 0, notation);
            row.values.len() >= side && (margin.labels() || margin == Margin::Totals)
        };
        let is_unsure = |row: &&Row| row.is_worded() || row.style == Style::Boxed || is_margin(row);
        // Rows of givens that are just a grid wide, or a row under column numbers, start a grid.
        let has_givens = |row: &&&Row| {
            let edges = if row.style == Style::Barred { 2 } else { 0 };
            row.fields as usize <= side + edges && in_range(row) != 0 && is_stray(row)
        };
        let is_a_start = rows.iter().filter(has_givens).count() > 1
            && rows.iter().any(|it| it.values.len() > 1)
            || rows
                .windows(2)
                .any(|pair| is_margin(&pair[0]) && matches!(pair[1].lead, Lead::Label(0 | 1)));
        let are_few = 2 * rows.iter().filter(|row| !is_stray(row)).count() < side;
        let is_text = self.open.rows == 0
            && are_few
            && !is_a_start
            && rows.iter().all(|row| is_stray(row) || is_unsure(row))
            && !is_scattered(rows.iter().map(|row| in_range(row)), side);
        for row in rows.iter().filter(|row| is_text && !row.is_empty()) {
            let filled = if is_stray(row) { in_range(row) } else { 0 };
            let numbers = if is_stray(row) { filled.count_ones() as usize } else { side };
            self.add_text(row.line, Text { filled, ..Text::with_numbers(numbers) });
        }
        is_text
    }

    pub(super) fn add_rows(&mut self, rows: &[&Row], notation: &Notation) {
        let (side, open) = (notation.shape.side(), &mut self.open);
        let first = |row: &Row| row.values.first().copied();
        let counts_on =
            |pair: &&[&Row]| first(pair[0]).map(|it| it.wrapping_add(1)) == first(pair[1]);
        let is_numbered = 2 * rows.windows(2).filter(counts_on).count() >= rows.len();
        for row in rows {
            if open.rows == 0 {
                let is_of_one_grid = is_a_grids_worth(open.numbers, side);
                open.first_line = if is_of_one_grid { open.numbers_from } else { row.line };
            }
            (open.last_line, open.rows, open.numbers) = (row.line, open.rows + 1, 0);
            open.grids_beside = row.grids_beside;
            let is_label = |flaw: &&Flaw| is_numbered && flaw.count() == Some(side + 1);
            if let Some(flaw) = row.flaw.as_ref().filter(|flaw| !is_label(flaw)) {
                let (_, first) = open.first_flaw.get_or_insert_with(|| (row.line, flaw.clone()));
                open.alike += usize::from(flaw.count().is_some() && flaw.count() == first.count());
            }
        }
    }

    pub(super) fn add_odd_cells(&mut self, count: usize, last_line: u64) {
        (self.open.odd_cells, self.open.last_line) = (count, last_line);
    }

    pub(super) fn note_shift(&mut self, from: Option<u64>) {
        self.open.shifted_from = self.open.shifted_from.or(from);
    }

    /// Returns whether the numbers that were caught have come to an end.
    pub(super) fn add_text(&mut self, line: u64, text: Text) -> bool {
        if !text.is_expected {
            self.recent_text.add(PassedOver::line(line));
        }
        let cells = text.only_cells.filter(|_| text.is_smaller_row).unwrap_or(0);
        let numbers = text.numbers.max(cells).max(text.filled.count_ones() as usize);
        let open = &mut self.open;
        if open.rows > 0 {
            open.interruption.get_or_insert((line, text.only_cells));
        }
        if open.numbers == 0 {
            open.numbers_from = line;
        }
        if numbers > 0 {
            (open.numbers_to, open.lines_since_numbers) = (line, 0);
            open.scatter.add(text.filled);
        } else {
            open.lines_since_numbers += 1;
        }
        open.numbers += numbers;
        if let Some(cells) = text.only_cells {
            open.short_lines.add(line, cells, text.is_smaller_row);
            self.short_lines.add(line, cells, text.is_smaller_row);
        }
        open.rows == 0 && open.lines_since_numbers > MOST_LINES_BETWEEN
    }

    /// Adds nothing, where it is too little to have been meant as a grid.
    #[inline]
    pub(super) fn report(&mut self, side: usize, readings: &mut Vec<Reading>) {
        if !self.is_empty() {
            for (line, fault) in take(&mut self.open).faults(side).into_iter().flatten() {
                self.forget_text_from(line);
                self.count_text();
                readings.push(Reading::new(Some(line), Err(fault)));
            }
        }
    }

    /// For a text in which nothing else was found.
    pub(crate) fn likeliest_fault(&self, side: usize) -> Option<Fault> {
        let Stretch { first_line, cells: count, lines, .. } = self.short_lines.longest;
        let wrapped =
            (lines >= MIN_SIDE).then(|| Defect::RowsWrapped { count, side }.at(first_line));
        self.short_lines.other_size(side).or(wrapped)
    }
}

impl Open {
    fn faults(&self, side: usize) -> [Option<(u64, Fault)>; 2] {
        let of_rows = (self.rows > 0).then(|| (self.first_line, self.fault_of_rows(side)));
        let are_its_rest = self.rows > 0 && self.rows * side + self.numbers <= side * (side + 1);
        let (line, other_size) = (self.numbers_from, self.short_lines.other_size(side));
        let of_numbers = if is_a_grids_worth(self.numbers, side) && !are_its_rest {
            let unknown = Defect::UnknownLayout { last_line: self.numbers_to, side };
            Some(other_size.unwrap_or(unknown.at(line)))
        } else if self.rows == 0 && self.scatter.is_like_givens(side) {
            Some(
                other_size
                    .unwrap_or(Defect::Scattered { count: self.scatter.values, side }.at(line)),
            )
        } else {
            other_size.filter(|_| self.short_lines.longest.are_smaller_rows)
        };
        [of_rows, of_numbers.map(|fault| (line, fault))]
    }

    fn fault_of_rows(&self, side: usize) -> Fault {
        let Open { first_line, last_line, rows, shifted_from, .. } = *self;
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

/// The longest stretch of lines that each hold the same few cells.
#[derive(Debug, Default)]
struct ShortLines {
    current: Stretch,
    longest: Stretch,
}

#[derive(Clone, Copy, Debug, Default)]
struct Stretch {
    first_line: u64,
    cells: usize,
    lines: usize,
    are_smaller_rows: bool,
}

impl ShortLines {
    fn add(&mut self, line: u64, cells: usize, is_smaller_row: bool) {
        if cells != self.current.cells {
            self.current = Stretch { first_line: line, cells, lines: 0, are_smaller_rows: true };
        }
        self.current.lines += 1;
        self.current.are_smaller_rows &= is_smaller_row;
        if self.current.lines > self.longest.lines {
            self.longest = self.current;
        }
    }

    fn other_size(&self, side: usize) -> Option<Fault> {
        let Stretch { first_line, cells: found, lines, .. } = self.longest;
        (lines > 0 && found != side && is_other_size(found, lines, side))
            .then(|| Defect::OtherSize { found, side }.at(first_line))
    }
}
