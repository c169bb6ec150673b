//! A grid's worth of rows becomes that grid, once their labels and empty fields are understood.

use super::margins::{self, Margin, line_in_doubt};
use super::row::{Lead, Row, Style};
use crate::read::{Defect, Fault, Notation};
use crate::sudoku::{Grid, Status, check};

/// The grids that stand side by side in some rows; nearly always one.
pub(super) type Settled = Result<smallvec::SmallVec<[Grid; 1]>, Fault>;

/// The cells of one grid, as they were written, become that grid. `is_packed` says that nothing
/// stood between them.
#[inline(always)]
pub(crate) fn grid_of_cells(
    cells: Grid,
    is_packed: bool,
    notation: &Notation,
) -> Result<Grid, Defect> {
    let grid = notation.grid(cells, is_packed)?;
    line_in_doubt(&grid, notation).map_or(Ok(grid), Err)
}

/// Which of each row's values are not the grid's.
#[derive(Clone, Copy, Default)]
struct Extra {
    has_label: bool,
    has_sum: bool,
}

impl Extra {
    fn of(rows: &[&Row], notation: &Notation) -> Extra {
        let side = notation.shape.side();
        let is_wider = rows[0].is_under_header
            || rows.iter().any(|row| row.values.len() > side)
            || rows[0].fields as usize > side
                && used_fields(rows, Extra::default()).count_ones() as usize == side + 1;
        if !is_wider {
            return Extra::default();
        }
        let has_label = rows.iter().all(|row| row.lead == Lead::Nothing)
            && margins::start_with_a_count(rows, notation);
        // A grid's own first column may count from 1, so a sum explains the extra value first.
        match margins::end_with_totals(rows, 0, notation) {
            true => Extra { has_label: false, has_sum: true },
            false => Extra {
                has_label,
                has_sum: has_label && margins::end_with_totals(rows, 1, notation),
            },
        }
    }

    fn count(self) -> usize {
        usize::from(self.has_label) + usize::from(self.has_sum)
    }

    fn values(self, row: &Row) -> &[u8] {
        let end = row.values.len() - usize::from(self.has_sum);
        row.values.get(usize::from(self.has_label)..end).unwrap_or_default()
    }

    fn columns(self, row: &Row) -> impl Iterator<Item = u32> {
        row.columns().skip(self.has_label.into()).take(self.values(row).len())
    }
}

/// `None` means that a row is flawed in itself.
pub(super) fn settle(rows: &[&Row], notation: &Notation) -> Option<Settled> {
    let (side, extra) = (notation.shape.side(), Extra::of(rows, notation));
    let mut flaws = rows.iter().filter_map(|row| row.flaw.as_ref());
    flaws.all(|flaw| extra.count() > 0 && flaw.count() == Some(side + extra.count())).then(|| {
        if !extra.has_label {
            require_plausible_words(rows, notation)?;
        }
        if starts_with_table_head(rows, notation) {
            return Err(Defect::RowCount { count: side - 1, side }.at(rows[1].line));
        }
        let is_packed = rows.iter().all(|row| row.style == Style::Packed);
        let finish =
            |cells| grid_of_cells(cells, is_packed, notation).map_err(|it| it.at(rows[0].line));
        if rows.iter().any(|row| row.grids_beside > 0) {
            return side_by_side(rows, notation)?.map(finish).collect();
        }
        let grid = finish(one_grid(rows, extra, notation)?)?;
        // An empty row at its edge may be the gap to the next grid, with its own at the other edge.
        let is_unpinned = [rows[0], rows[side - 1]].iter().any(|row| row.style == Style::Spacer);
        if is_unpinned && check(&grid).status() == Status::Invalid {
            let count = side * side - grid.blanks();
            return Err(Defect::Scattered { count, side }.at(rows[0].line));
        }
        Ok([grid].into())
    })
}

/// Column numbers or empty cells, with a line under them that the next row does not have.
fn starts_with_table_head(rows: &[&Row], notation: &Notation) -> bool {
    rows[1].gap.lines > 0
        && rows[2..].iter().all(|row| row.gap.lines == 0)
        && (rows[0].is_empty() || Margin::counts(rows[0].values.iter().copied(), notation))
}

/// Labels that count the rows, and a log's prefix before each, are no guess. Where other words had
/// to be stripped, what is left must be beyond doubt a row: a student number must condemn nobody.
fn require_plausible_words(rows: &[&Row], notation: &Notation) -> Result<(), Fault> {
    let Some(first) = rows.iter().find(|row| row.is_worded()) else { return Ok(()) };
    if margins::have_labels(rows) {
        return Ok(());
    }
    let is_packed = first.style == Style::Packed;
    let has_one_prefix = !is_packed && rows.iter().all(|row| row.lead == first.lead);
    // Before any row but the first, words make a sentence of it; so does a gap after the first.
    let is_greeted = !matches!(rows[0].lead, Lead::Number(_) | Lead::Bullet)
        && rows[1].gap.lines <= rows[2].gap.lines;
    let has_remarks = (rows[0].lead == Lead::Nothing || is_greeted)
        && rows[1..].iter().all(|row| row.lead == Lead::Nothing);
    let with_trails = rows.iter().filter(|row| row.has_trail).count();
    if !(has_one_prefix || has_remarks) || is_packed && 2 * with_trails > rows.len() {
        return Err(Defect::WordsBeside.at(first.line));
    }
    let is_a_guess = |row: &Row| {
        let has_own_lead = row.lead != Lead::Nothing && !has_one_prefix;
        !row.is_enclosed && (has_own_lead || row.has_trail && with_trails < rows.len())
    };
    let is_sound = |row: &Row| {
        let is_number = |&value: &u8| value != notation.blank() && notation.is_in_range(value);
        row.grids_beside > 0 || row.values.iter().all(is_number) && !row.has_a_repeat()
    };
    let doubtful = rows.iter().find(|row| is_a_guess(row) && !is_sound(row));
    doubtful.map_or(Ok(()), |row| Err(Defect::MayBeNoRow.at(row.line)))
}

fn side_by_side(rows: &[&Row], notation: &Notation) -> Result<impl Iterator<Item = Grid>, Fault> {
    let (shape, side) = (notation.shape, notation.shape.side());
    let is_wide = |row: &Row| row.grids_beside > 0;
    let most_are_wide = 2 * rows.iter().filter(|row| is_wide(row)).count() > side;
    let usual = rows.iter().find(|row| is_wide(row) == most_are_wide).unwrap_or(&rows[0]);
    let count = usual.grids_beside as usize + 1;
    if let Some(odd) = rows.iter().find(|row| row.values.len() != count * side) {
        return Err(Defect::RowLength { count: odd.values.len(), side: count * side }.at(odd.line));
    }
    Ok((0..count).map(move |index| {
        Grid::collect(
            shape,
            rows.iter().flat_map(|row| &row.values[index * side..][..side]).copied(),
        )
    }))
}

fn one_grid(rows: &[&Row], extra: Extra, notation: &Notation) -> Result<Grid, Fault> {
    let side = notation.shape.side();
    let is_whole = |row: &Row| extra.values(row).len() == side || row.style == Style::EmptyDrawing;
    let columns = match rows.iter().find(|row| !is_whole(row)) {
        None => None,
        Some(short) if !short.is_empty() && rows.iter().any(|row| row.style == Style::Packed) => {
            return Err(Defect::NotARow { side }.at(short.line));
        }
        Some(short) => match grid_columns(rows, extra, notation) {
            // Among full rows, a short one has lost a value; it has no blanks.
            Err(_) if 2 * rows.iter().filter(|row| is_whole(row)).count() > side => {
                return Err(
                    Defect::RowLength { count: extra.values(short).len(), side }.at(short.line)
                );
            }
            columns => Some(columns?),
        },
    };
    let mut grid = Grid::blank(notation.shape);
    for (row, cells) in rows.iter().zip(grid.values_mut().chunks_exact_mut(side)) {
        let values = extra.values(row);
        match columns {
            None if values.len() == side => cells.copy_from_slice(values),
            _ => {
                cells.fill(notation.blank());
                for (field, &value) in extra.columns(row).zip(values) {
                    let before = columns.unwrap_or(0) & !(u128::MAX << field);
                    cells[before.count_ones() as usize] = value;
                }
            }
        }
    }
    Ok(grid)
}

fn used_fields(rows: &[&Row], extra: Extra) -> u128 {
    rows.iter().flat_map(|row| extra.columns(row)).fold(0, |used, field| used | 1 << field)
}

/// A bit for each field that is one of the grid's columns, given that empty ones may be blanks.
fn grid_columns(rows: &[&Row], extra: Extra, notation: &Notation) -> Result<u128, Fault> {
    let (side, line) = (notation.shape.side(), rows[0].line);
    let written = || rows.iter().filter(|row| row.style != Style::EmptyDrawing);
    let rows_as_wide = |row: &&&Row| written().filter(|other| other.fields == row.fields).count();
    let usual = written().rev().max_by_key(rows_as_wide).unwrap_or(&rows[0]);
    if let Some(odd) = written().find(|row| row.fields != usual.fields) {
        let (fields, usual_line, usual_fields) = (odd.fields, usual.line, usual.fields);
        return Err(Defect::UnevenFields { fields, usual_line, usual_fields }.at(odd.line));
    }
    let is_barred = usual.style == Style::Barred;
    let is_labelled = extra.has_label || margins::have_labels(rows);
    // With no edge drawn, they may as well be the labels of a grid whose last column is empty.
    if !is_barred && !is_labelled && margins::start_with_a_count(rows, notation) {
        return Err(Defect::RowLabels.at(line));
    }
    // A drawing's outer bars make an empty field at each end.
    let first = match (is_barred, is_labelled, (usual.fields as usize).saturating_sub(side)) {
        (false, false, 0) => Some(0),
        (_, true, 1) | (true, false, 2) => Some(1),
        (true, true, 3) => Some(2),
        _ => None,
    };
    let used = used_fields(rows, extra);
    let count = used.count_ones() as usize;
    match first.map(|first| !(u128::MAX << side) << first).filter(|columns| used & !columns == 0) {
        Some(columns) => Ok(columns),
        None if count == side && used.leading_zeros() > 0 => Ok(used),
        None => Err(Defect::ColumnCount { count, side }.at(line)),
    }
}
