//! A grid's worth of rows becomes that grid, once their labels and empty fields are understood.

use super::row::{Flaw, Lead, Row, Style, counts_up};
use crate::read::{Defect, Fault, Notation};
use crate::sudoku::Grid;

/// Which of a row's cells are not the grid's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extra {
    Nothing,
    /// The first numbers the row.
    Label,
    /// The last is its sum, or some other number too large for a cell.
    Sum,
}

/// The grids that stand side by side in these rows; nearly always one. `None` means that a row is
/// flawed in itself.
pub(super) fn settle(rows: &[&Row], notation: &Notation) -> Option<Result<Vec<Grid>, Fault>> {
    let side = notation.shape.side();
    let extra = extra(rows, notation);
    let is_explained = |flaw: &Flaw| extra != Extra::Nothing && flaw.count() == Some(side + 1);
    rows.iter().filter_map(|row| row.flaw.as_ref()).all(is_explained).then(|| {
        if extra != Extra::Label {
            require_plausible_words(rows)?;
        }
        if starts_with_table_head(rows, notation) {
            return Err(Defect::RowCount { count: side - 1, side }.at(rows[1].line));
        }
        let is_packed = rows.iter().all(|row| row.style == Style::Packed);
        let grids = match rows.iter().any(|row| row.grids_beside > 0) {
            true => side_by_side(rows, notation)?,
            false => vec![one_grid(rows, extra, notation)?],
        };
        let meant = |grid| notation.grid(grid, is_packed).map_err(|defect| defect.at(rows[0].line));
        grids.into_iter().map(meant).collect()
    })
}

/// Column numbers or empty cells, with a line under them that the next row does not have.
fn starts_with_table_head(rows: &[&Row], notation: &Notation) -> bool {
    rows[1].gap.lines > 0
        && rows[2..].iter().all(|row| row.gap.lines == 0)
        && (rows[0].is_empty() || rows[0].counts_up(notation))
}

fn extra(rows: &[&Row], notation: &Notation) -> Extra {
    let side = notation.shape.side();
    let ends_in_sum =
        |row: &&Row| row.cells.len() == side + 1 && usize::from(row.cells[side].1) > side;
    let is_wider = || {
        rows[0].is_under_header && rows[0].lead == Lead::Nothing
            || rows.iter().any(|row| row.cells.len() == side + 1)
            || rows[0].fields as usize > side && used_fields(rows, Extra::Nothing).len() == side + 1
    };
    if !notation.is_open() && rows.iter().all(ends_in_sum) {
        Extra::Sum
    } else if starts_with_numbers(rows, notation)
        && rows.iter().all(|row| row.lead == Lead::Nothing)
        && is_wider()
    {
        Extra::Label
    } else {
        Extra::Nothing
    }
}

pub(super) fn starts_with_numbers(rows: &[&Row], notation: &Notation) -> bool {
    counts_up(rows.iter().map(|row| row.first_value()), notation)
}

/// Whether the words before the rows count them.
pub(super) fn has_labels(rows: &[&Row]) -> bool {
    let label = |row: &Row| match row.lead {
        Lead::Number(label) | Lead::Label(label) => Some(label),
        Lead::Nothing | Lead::Bullet | Lead::Words(_) => None,
    };
    (0..=1).any(|first| rows.iter().zip(first..).all(|(row, wanted)| label(row) == Some(wanted)))
}

/// Words after a row are a remark. Before the rows, they must be labels or a log's prefix: a list
/// of names and student numbers is no grid.
fn require_plausible_words(rows: &[&Row]) -> Result<(), Fault> {
    let Some(first) = rows.iter().find(|row| row.is_worded()) else { return Ok(()) };
    let is_packed = first.style == Style::Packed;
    let has_one_prefix = !is_packed && rows.iter().all(|row| row.lead == first.lead);
    // Before any row but the first, words make a sentence of it; so does a gap after the first.
    let is_greeted = !matches!(rows[0].lead, Lead::Number(_) | Lead::Bullet)
        && rows[1].gap.lines <= rows[2].gap.lines;
    let has_remarks = (rows[0].lead == Lead::Nothing || is_greeted)
        && rows[1..].iter().all(|row| row.lead == Lead::Nothing);
    let is_listing = is_packed && 2 * rows.iter().filter(|row| row.has_trail).count() > rows.len();
    match has_labels(rows) || (has_one_prefix || has_remarks) && !is_listing {
        true => Ok(()),
        false => Err(Defect::WordsBeside.at(first.line)),
    }
}

fn side_by_side(rows: &[&Row], notation: &Notation) -> Result<Vec<Grid>, Fault> {
    let side = notation.shape.side();
    let is_wide = |row: &Row| row.grids_beside > 0;
    let most_are_wide = 2 * rows.iter().filter(|row| is_wide(row)).count() > side;
    let usual = rows.iter().find(|row| is_wide(row) == most_are_wide).unwrap_or(&rows[0]);
    if let Some(odd) = rows.iter().find(|row| row.grids_beside != usual.grids_beside) {
        let side = side * (usual.grids_beside + 1);
        return Err(Defect::RowLength { count: odd.cells.len(), side }.at(odd.line));
    }
    let grid = |index: usize| {
        let cells = rows.iter().flat_map(|row| &row.cells[index * side..][..side]);
        Grid::collect(notation.shape, cells.map(|&(_, value)| value))
    };
    Ok((0..=usual.grids_beside).map(grid).collect())
}

fn cells_of(row: &Row, extra: Extra) -> &[(u32, u8)] {
    match (extra, &row.cells[..]) {
        (Extra::Label, [_, cells @ ..]) | (Extra::Sum, [cells @ .., _]) | (_, cells) => cells,
    }
}

fn one_grid(rows: &[&Row], extra: Extra, notation: &Notation) -> Result<Grid, Fault> {
    let side = notation.shape.side();
    let is_whole =
        |row: &Row| cells_of(row, extra).len() == side || row.style == Style::EmptyDrawing;
    let whole_rows = rows.iter().filter(|row| is_whole(row)).count();
    let is_packed = rows.iter().any(|row| row.style == Style::Packed);
    let columns = match rows.iter().find(|row| !is_whole(row)) {
        None => None,
        Some(short) if is_packed && !short.is_empty() => {
            return Err(Defect::NotARow { side }.at(short.line));
        }
        Some(short) => match grid_columns(rows, extra, notation) {
            // Among full rows, a short one has lost a value; it has no blanks.
            Err(_) if 2 * whole_rows > side => {
                let count = cells_of(short, extra).len();
                return Err(Defect::RowLength { count, side }.at(short.line));
            }
            columns => Some(columns?),
        },
    };
    let mut grid = Grid::blank(notation.shape);
    for (row, values) in rows.iter().zip(grid.values_mut().chunks_mut(side)) {
        values.fill(notation.blank());
        for (index, &(field, value)) in cells_of(row, extra).iter().enumerate() {
            let column = columns.as_ref().map(|all| all.partition_point(|&it| it < field));
            values[column.unwrap_or(index)] = value;
        }
    }
    Ok(grid)
}

fn used_fields(rows: &[&Row], extra: Extra) -> Vec<u32> {
    let mut used =
        Vec::from_iter(rows.iter().flat_map(|row| cells_of(row, extra)).map(|cell| cell.0));
    used.sort_unstable();
    used.dedup();
    used
}

/// Which fields are the grid's columns, given that empty ones may be blanks.
fn grid_columns(rows: &[&Row], extra: Extra, notation: &Notation) -> Result<Vec<u32>, Fault> {
    let (side, line) = (notation.shape.side(), rows[0].line);
    let written = || rows.iter().filter(|row| row.style != Style::EmptyDrawing);
    let rows_as_wide = |row: &&&Row| written().filter(|other| other.fields == row.fields).count();
    let usual = written().rev().max_by_key(rows_as_wide).unwrap_or(&rows[0]);
    if let Some(odd) = written().find(|row| row.fields != usual.fields) {
        let (fields, usual_line, usual_fields) = (odd.fields, usual.line, usual.fields);
        return Err(Defect::UnevenFields { fields, usual_line, usual_fields }.at(odd.line));
    }
    let used = used_fields(rows, extra);
    let is_barred = usual.style == Style::Barred;
    let is_labelled = extra == Extra::Label || has_labels(rows);
    // A drawing's outer bars make an empty field at each end.
    let spare = (usual.fields as usize).saturating_sub(side);
    let first = match (is_barred, is_labelled, spare) {
        (false, false, 0) => Some(0),
        (_, true, 1) | (true, false, 2) => Some(1),
        (true, true, 3) => Some(2),
        _ => None,
    };
    let columns = first.map(|first| first..first + side as u32);
    match columns.filter(|columns| used.iter().all(|field| columns.contains(field))) {
        Some(columns) => Ok(columns.collect()),
        None if extra != Extra::Label
            && spare > 0
            && starts_with_numbers(rows, notation)
            && !is_barred =>
        {
            Err(Defect::RowLabels.at(line))
        }
        None if used.len() == side => Ok(used),
        None => Err(Defect::ColumnCount { count: used.len(), side }.at(line)),
    }
}
