//! Which columns of a form's responses hold the answer.

use crate::grade::import::Contents;
use crate::grade::model::ImportProblem;
use crate::read::records::{grids_in_cell, typed_in_cell};
use crate::read::{Cause, Defect, Notation};
use crate::text::{quoted, word_keys};
use crate::unpack::Sheet;

/// Each answer's columns. Several in one are the rows of its grid.
pub(super) type Answers = Vec<Vec<usize>>;

pub(super) fn named(sheet: Sheet, field: &str) -> Result<usize, ImportProblem> {
    let wanted = field.trim().to_lowercase();
    match sheet.columns_where(|title| title.to_lowercase() == wanted)[..] {
        [only] => Ok(only),
        _ => {
            Err(ImportProblem::NoSuchField { named: quoted(field), titles: sheet.header.to_vec() })
        }
    }
}

/// A date and time as text, or as the number of days that a workbook holds.
pub(super) fn is_time(cell: &str) -> bool {
    let is_serial = cell.parse::<f64>().is_ok_and(|days| (40_000.0..60_000.0).contains(&days))
        && cell.contains('.');
    let has_marks = cell.contains([':', '/']) && cell.starts_with(|c: char| c.is_ascii_digit());
    is_serial || has_marks || has_a_year_and_an_hour(cell)
}

/// Whatever stands between the numbers, as in `1.10.2026 klo 9.00.00`.
fn has_a_year_and_an_hour(cell: &str) -> bool {
    let numbers = cell.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers = Vec::from_iter(numbers.take(7));
    let is_a_year = |number: &&str| number.len() == 4 && number.starts_with("20");
    matches!(numbers.len(), 5 | 6) && numbers[..3].iter().any(is_a_year)
}

/// A form's first or second column is the time of each response.
pub(super) fn has_times(sheet: Sheet) -> bool {
    let is_clock = |cell: &str| is_time(cell) && cell.contains(':') || has_a_year_and_an_hour(cell);
    sheet.column(&["Timestamp", "Start time"]).is_some()
        || (0..2).any(|it| sheet.mostly(it, is_clock))
}

pub(super) fn has_grids(sheet: Sheet, notation: Notation) -> bool {
    !columns_with_grids(sheet, notation).is_empty() || columns_of_rows(sheet, notation).is_some()
}

/// The columns with a whole or rounded grid in them, or else those with a broken one.
fn columns_with_grids(sheet: Sheet, notation: Notation) -> Vec<usize> {
    let has = |column: usize, is_wanted: &dyn Fn(&str) -> bool| {
        sheet.rows.iter().any(|row| is_wanted(&row.text(column)))
    };
    let may_be_a_grid = |cell: &str| !grids_in_cell(cell, 1, notation).is_empty();
    let is_a_grid = |cell: &str| {
        let is_rounded = |cause: &Cause| *cause == Cause::Broken(Defect::Rounded);
        let readings = || typed_in_cell("", cell, 1, notation).into_iter();
        may_be_a_grid(cell)
            && readings().any(|it| it.grid.err().is_none_or(|fault| is_rounded(&fault.cause)))
    };
    let all = Vec::from_iter((0..sheet.header.len()).filter(|&it| has(it, &may_be_a_grid)));
    let whole = Vec::from_iter(all.iter().copied().filter(|&it| has(it, &is_a_grid)));
    if whole.is_empty() { all } else { whole }
}

/// A question for each row of the grid, with titles that count them.
fn columns_of_rows(sheet: Sheet, notation: Notation) -> Option<Vec<usize>> {
    /// A quiz puts a column for the score and one for the feedback after each question.
    const COLUMNS_FOR_A_QUESTION: [usize; 2] = [1, 3];
    let side = notation.shape.side();
    let is_row = |(column, number): (usize, usize)| {
        let is_cells = |cell: &str| cell.matches(|c: char| c.is_ascii_digit()).count() >= side / 2;
        sheet.header.get(column).is_some_and(|title| word_keys(title).contains(&number.to_string()))
            && sheet.mostly(column, is_cells)
    };
    let ways =
        (0..sheet.header.len()).flat_map(|start| COLUMNS_FOR_A_QUESTION.map(|step| (start, step)));
    let mut ways = ways.map(|(start, step)| (start..).step_by(step).take(side));
    ways.find(|columns| columns.clone().zip(1..).all(is_row)).map(Iterator::collect)
}

pub(super) fn answers(sheet: Sheet, contents: &Contents) -> Result<Answers, ImportProblem> {
    if let Some(field) = &contents.choices.answer_field {
        return Ok(vec![vec![named(sheet, field)?]]);
    }
    let (columns, most) = (columns_with_grids(sheet, contents.notation), contents.puzzle_count);
    match columns_of_rows(sheet, contents.notation) {
        Some(rows) if columns.iter().all(|column| rows.contains(column)) => Ok(vec![rows]),
        None if (1..=most).contains(&columns.len()) => {
            Ok(columns.into_iter().map(|column| vec![column]).collect())
        }
        _ => Err(ImportProblem::WhichAnswerField { titles: sheet.header.to_vec() }),
    }
}
