//! A table as a person sees it: rows and columns have closed up over the hidden ones.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::read::{Notation, is_cell};
use crate::unpack::document::{Cell, Table, UNCALCULATED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A symbol of the grid, or a mark for a blank.
    Value,
    /// A number too large or too small: a sum or a date, or in a grid a mistake.
    OutOfRange,
    /// A piece of a drawn line.
    Drawing,
    /// A formula without its result: in a block a value, and beside one a sum.
    Uncalculated,
    Words,
}

impl Kind {
    pub(super) fn may_be_value(self) -> bool {
        matches!(self, Kind::Value | Kind::Uncalculated)
    }
}

#[derive(Clone, Copy)]
pub(super) struct ShownCell<'a> {
    pub row: u32,
    pub column: u32,
    pub kind: Kind,
    pub cell: &'a Cell,
}

pub(super) struct Shown<'a> {
    pub table: &'a Table,
    /// In reading order.
    pub cells: Vec<ShownCell<'a>>,
}

impl<'a> Shown<'a> {
    pub(super) fn new(table: &'a Table, notation: Notation) -> Shown<'a> {
        let (rows, columns) = (&table.hidden_rows, &table.hidden_columns);
        let mut shown = Shown::unhidden(table, notation);
        shown.cells.retain(|cell| !rows.contains(cell.row) && !columns.contains(cell.column));
        for cell in &mut shown.cells {
            (cell.row, cell.column) = (rows.closed_up(cell.row), columns.closed_up(cell.column));
        }
        shown
    }

    /// The table as it would be shown if nothing were hidden.
    pub(super) fn unhidden(table: &'a Table, notation: Notation) -> Shown<'a> {
        let shown = |cell: &'a Cell| {
            let kind = kind(table.text(cell), notation);
            ShownCell { row: cell.row, column: cell.column, kind, cell }
        };
        Shown { table, cells: table.cells.iter().map(shown).collect() }
    }

    pub(super) fn text(&self, cell: &ShownCell) -> &'a str {
        self.table.text(cell.cell)
    }

    /// The indices of the cells in this part of a row.
    pub(super) fn span(&self, row: u32, columns: Range<u32>) -> Range<usize> {
        let start = self.cells.partition_point(|it| (it.row, it.column) < (row, columns.start));
        let is_inside = |it: &&ShownCell| it.row == row && it.column < columns.end;
        start..start + self.cells[start..].iter().take_while(is_inside).count()
    }

    pub(super) fn in_row(&self, row: u32, columns: Range<u32>) -> &[ShownCell<'a>] {
        &self.cells[self.span(row, columns)]
    }
}

/// The text without the brackets, quotes or stars that may mark a given.
pub(super) fn bare(text: &str) -> &str {
    let inside = text.trim_matches(['"', '\'', '(', ')', '[', ']', '{', '}', '*', '|', ',', ' ']);
    if inside.is_empty() { text } else { inside }
}

fn kind(text: &str, notation: Notation) -> Kind {
    if text == UNCALCULATED {
        return Kind::Uncalculated;
    }
    let text = bare(text);
    let is_in_range = |number: f64| (0.0..=notation.shape.side() as f64).contains(&number);
    if !is_cell(text, notation) {
        let is_drawn = |c| matches!(c, '-' | '|' | '+' | '=' | '—' | '\u{2500}'..='\u{257F}');
        if text.chars().all(is_drawn) { Kind::Drawing } else { Kind::Words }
    } else if text.parse().is_ok_and(|number| !is_in_range(number)) {
        Kind::OutOfRange
    } else {
        Kind::Value
    }
}

/// How many values there are, if they lie as givens do: several to a line, across and down.
pub(super) fn scattered_values(cells: &[ShownCell], side: usize) -> Option<usize> {
    let values = || cells.iter().filter(|cell| cell.kind == Kind::Value);
    let is_spread = |line_of: fn(&ShownCell) -> u32| {
        let mut counts = BTreeMap::new();
        // Enough to tell, however large the sheet.
        for cell in values().take(4 * side * side) {
            *counts.entry(line_of(cell)).or_insert(0) += 1;
        }
        3 * counts.values().filter(|&&count| count > 1).count() >= side
    };
    let count = values().count();
    (2 * count > 3 * side && is_spread(|cell| cell.row) && is_spread(|cell| cell.column))
        .then_some(count)
}
