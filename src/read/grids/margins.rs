//! Whether a line of cells along a grid's side is labels, sums, or perhaps a line of the grid.

use super::cells::Content;
use super::row::{Lead, Row};
use crate::read::{Defect, Notation};
use crate::sudoku::{BLANK, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Margin {
    /// Empty, or mostly notes and large numbers.
    Clear,
    /// Words, letters in order, or a count from 0.
    Labels,
    /// A count from 1, which may be labels or a line of the grid.
    Count,
    /// Each line's sum, or the same check on each.
    Totals,
    /// Values that may belong to the grid.
    Crowded,
}

impl Margin {
    /// `line` has a place for each row or column of the grid. `sum_of` adds up the one at an index.
    pub(crate) fn of(
        line: impl Iterator<Item = Option<Content>> + Clone,
        sum_of: impl Fn(usize) -> u32,
        notation: &Notation,
    ) -> Margin {
        let values = line.clone().map(|cell| cell?.value());
        let values_are = |wanted: &dyn Fn(usize) -> u8| {
            values.clone().enumerate().all(|(index, value)| value == Some(wanted(index)))
        };
        let first = values.clone().next().flatten();
        let in_range = line.clone().flatten().filter(|it| matches!(it, Content::Value(_))).count();
        if line.clone().all(|cell| cell == Some(Content::Words))
            || values_are(&|index| notation.whole(index as u32))
            || notation.is_open() && values_are(&Notation::letter)
        {
            Margin::Labels
        } else if values_are(&|index| notation.whole(index as u32 + 1))
            || values_are(&|index| index as u8 + 1)
        {
            Margin::Count
        } else if values_are(&|index| notation.whole(sum_of(index)))
            || first.is_some_and(|first| first != notation.blank() && values_are(&|_| first))
        {
            Margin::Totals
        } else if 2 * in_range <= line.flatten().count() {
            Margin::Clear
        } else {
            Margin::Crowded
        }
    }

    pub(crate) fn of_values(
        values: impl Iterator<Item = u8> + Clone,
        sum_of: impl Fn(usize) -> u32,
        notation: &Notation,
    ) -> Margin {
        Margin::of(values.map(|value| Some(Content::of_value(value, notation))), sum_of, notation)
    }

    /// Whether the values count from 0, from 1 or from `A`.
    pub(crate) fn counts(values: impl Iterator<Item = u8> + Clone, notation: &Notation) -> bool {
        Margin::of_values(values, |_| 0, notation).labels()
    }

    pub(crate) fn labels(self) -> bool {
        matches!(self, Margin::Labels | Margin::Count)
    }
}

pub(super) fn sum(values: impl Iterator<Item = u8>, notation: &Notation) -> u32 {
    values.map(|value| notation.amount(value)).sum()
}

/// Whether the words before the rows count them.
pub(super) fn have_labels(rows: &[&Row]) -> bool {
    let label = |row: &Row| match row.lead {
        Lead::Number(label) | Lead::Label(label) => Some(label),
        Lead::Nothing | Lead::Bullet | Lead::Words(_) => None,
    };
    (0..=1).any(|first| rows.iter().zip(first..).all(|(row, wanted)| label(row) == Some(wanted)))
}

/// Whether the rows' first values count them.
pub(super) fn start_with_a_count(rows: &[&Row], notation: &Notation) -> bool {
    rows.iter().all(|row| !row.values.is_empty())
        && Margin::counts(rows.iter().map(|row| row.values[0]), notation)
}

/// Whether each row's last value is its sum, or a number too large for a cell.
pub(super) fn end_with_totals(rows: &[&Row], skipped: usize, notation: &Notation) -> bool {
    let side = notation.shape.side();
    let sum_of =
        |index: usize| sum(rows[index].values[skipped..][..side].iter().copied(), notation);
    rows.iter().all(|row| row.values.len() == skipped + side + 1) && {
        let last = rows.iter().map(|row| row.values[skipped + side]);
        matches!(Margin::of_values(last, sum_of, notation), Margin::Totals | Margin::Clear)
    }
}

/// Whether the first of these numbers the columns of the rest. A count from 1 could be a row, unless
/// the rows have labels too.
pub(super) fn is_header(
    header: &Row,
    rows: &[&Row],
    starts_a_grid: bool,
    notation: &Notation,
) -> bool {
    let side = notation.shape.side();
    let is_inset = rows[0].filled.trailing_zeros() < header.filled.trailing_zeros();
    let is_wider = is_inset || rows.iter().any(|row| row.values.len() > side);
    let is_itself_a_row = match header.lead {
        Lead::Label(label) => usize::from(label) <= side,
        Lead::Number(_) | Lead::Bullet => true,
        Lead::Nothing | Lead::Words(_) => false,
    };
    let counts_from_zero = header.values[0] == BLANK && notation.symbols.is_none();
    !is_itself_a_row
        && (have_labels(rows)
            || is_wider && start_with_a_count(rows, notation)
            || counts_from_zero && starts_a_grid && side > 4)
}

/// Whether the row adds up the columns of the rows above it, which may have been read already.
pub(super) fn is_footer(row: &Row, above: &[Row], notation: &Notation) -> bool {
    let side = notation.shape.side();
    let Some(values) = row.values.get(..side) else { return false };
    // The rows may start with labels.
    let are_sums = |skipped: usize| {
        let column = |index: usize| {
            above.iter().filter_map(move |row| row.values.get(skipped + index).copied())
        };
        let sum_of = |index: usize| sum(column(index), notation);
        Margin::of_values(values.iter().copied(), sum_of, notation) == Margin::Totals
    };
    values.iter().any(|&value| !notation.is_in_range(value)) && (are_sums(0) || are_sums(1))
}

/// Why a grid gets no verdict, if its outermost line is more likely labels or sums that have taken
/// the place of an empty line.
#[inline(always)]
pub(crate) fn line_in_doubt(grid: &Grid, notation: &Notation) -> Option<Defect> {
    let (side, values) = (grid.shape().side(), grid.values());
    let (last, bottom) = (side - 1, side * (side - 1));
    // A blank or a 1 starts any count, and sums are too large for a cell.
    let corners = [values[0], values[last], values[bottom]];
    let seconds = [values[side], values[side + last], values[1], values[bottom + 1]];
    let may_count = |first: u8, second: u8| {
        (second == BLANK) | (first <= 1) & (second == first.wrapping_add(1))
    };
    let may_have_labels = may_count(corners[0], seconds[0])
        | may_count(corners[1], seconds[1])
        | may_count(corners[0], seconds[2])
        | may_count(corners[2], seconds[3]);
    let is_too_large = |at: usize| usize::from(values[at]) > side;
    let may_have_sums = (0..side)
        .fold(false, |any, at| any | is_too_large(at * side + last) | is_too_large(bottom + at));
    if may_have_labels | may_have_sums { doubt_after_a_closer_look(grid, notation) } else { None }
}

#[cold]
fn doubt_after_a_closer_look(grid: &Grid, notation: &Notation) -> Option<Defect> {
    let (side, values) = (grid.shape().side(), grid.values());
    let last = side - 1;
    // Each gives a cell from its line, and from how far in it stands from one side.
    let from_left = |row: usize, depth: usize| values[row * side + depth];
    let from_right = |row: usize, depth: usize| values[row * side + last - depth];
    let from_top = |column: usize, depth: usize| values[depth * side + column];
    let from_bottom = |column: usize, depth: usize| values[(last - depth) * side + column];
    if is_numbered(from_left, side) {
        return Some(Defect::RowLabels);
    }
    let is_in_doubt = is_numbered(from_right, side)
        || is_numbered(from_top, side)
        || is_numbered(from_bottom, side)
        || is_summed(from_right, notation)
        || is_summed(from_bottom, notation);
    let count = || (side * side - grid.blanks()).saturating_sub(side);
    is_in_doubt.then(|| Defect::Scattered { count: count(), side })
}

/// A count may be a line of the grid, but then its numbers are not the only repeats in most lines.
fn is_numbered(value: impl Fn(usize, usize) -> u8, side: usize) -> bool {
    let Some(depth) = (0..side).find(|&depth| value(1, depth) != BLANK) else { return false };
    let first = value(0, depth);
    let repeats_only_its_label = |&line: &usize| {
        let mut rest = Vec::from_iter((depth + 1..side).map(|further| value(line, further)));
        rest.retain(|&number| number != BLANK);
        rest.sort_unstable();
        rest.contains(&value(line, depth)) && rest.is_sorted_by(|a, b| a < b)
    };
    first <= 1
        && (1..side).all(|line| usize::from(value(line, depth)) == usize::from(first) + line)
        && 2 * (0..side).filter(repeats_only_its_label).count() > side - depth
}

/// Small sums may come about by chance, so a third of them must be too large for a cell.
#[inline]
fn is_summed(value: impl Fn(usize, usize) -> u8, notation: &Notation) -> bool {
    let side = notation.shape.side();
    let sum_of = |line: usize| sum((1..side).map(|depth| value(line, depth)), notation);
    3 * (0..side).filter(|&line| usize::from(value(line, 0)) > side).count() >= side
        && (0..side).all(|line| value(line, 0) == notation.whole(sum_of(line)))
}

#[test]
fn the_quick_look_at_a_grids_outer_lines_misses_nothing() {
    let (mut rng, mut doubts) = (fastrand::Rng::with_seed(14), 0);
    for _ in 0..20_000 {
        let side = [4, 6, 9][rng.usize(..3)];
        let notation = Notation::from(crate::sudoku::Shape::with_side(side).unwrap());
        let (turn, first, are_sums) = (rng.u8(..4), rng.u8(..3), rng.bool());
        let (mut grid, depth) = (Grid::blank(notation.shape), rng.usize(..2));
        for line in 0..side {
            let mut values = Vec::from_iter(1..=side as u8);
            rng.shuffle(&mut values);
            values.iter_mut().filter(|_| rng.u8(..5) == 0).for_each(|value| *value = BLANK);
            values[..depth].fill(BLANK);
            values[depth] = if are_sums { values[1..].iter().sum() } else { first + line as u8 };
            for (depth, value) in values.into_iter().enumerate() {
                let depth = if turn % 2 == 0 { depth } else { side - 1 - depth };
                let (row, column) = if turn < 2 { (line, depth) } else { (depth, line) };
                grid.values_mut()[row * side + column] = value;
            }
        }
        let doubt = doubt_after_a_closer_look(&grid, &notation);
        assert_eq!(line_in_doubt(&grid, &notation), doubt, "{grid:?}");
        doubts += usize::from(doubt.is_some());
    }
    assert!(doubts > 2_000, "{doubts}");
}
