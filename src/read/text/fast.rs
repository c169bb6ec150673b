//! The two commonest layouts, for texts too short to learn a stencil from. Whatever differs by one
//! byte goes to the grammar, and a property test holds the two to the same results.

use crate::sudoku::Grid;
use crate::sudoku::check::{Digits, grid_of};

/// Nine lines of nine comma-separated digits, followed by an empty line or the end of the input.
/// Returns the grid and the text after its last row.
pub(super) fn base_form(mut text: &[u8], is_last: bool) -> Option<(Grid, &[u8])> {
    let mut rows = [[0; 9]; 9];
    for row in &mut rows {
        let (line, rest) = text.split_first_chunk::<17>()?;
        *row = std::array::from_fn(|column| line[2 * column].wrapping_sub(b'0'));
        let has_commas = (0..8).fold(true, |all, column| all & (line[2 * column + 1] == b','));
        let has_digits = row.iter().fold(true, |all, &number| all & (number <= 9));
        text = after_line_end(rest, is_last).filter(|_| has_commas & has_digits)?;
    }
    let run_ends = matches!(text, [b'\n' | b'\r', ..]) || text.is_empty() && is_last;
    run_ends.then(|| (rows.into(), text))
}

/// A line of 81 digits, or a puzzle, a comma and a full answer. Returns the puzzle, the answer and
/// the text after them.
pub(super) fn one_line(text: &[u8], is_last: bool) -> Option<(Option<Grid>, Grid, &[u8])> {
    let is_full =
        |cells: &Digits| cells.iter().fold(true, |all, it| all & matches!(it, b'1'..=b'9'));
    let grid = |text| {
        let (cells, rest): (&Digits, _) = <[u8]>::split_first_chunk(text)?;
        let is_grid = cells.iter().fold(true, |all, it| all & matches!(it, b'0'..=b'9' | b'.'));
        is_grid.then_some((cells, rest))
    };
    let (givens, (answer, rest)) = match grid(text)? {
        (givens, [b',', rest @ ..]) if !is_full(givens) => {
            (Some(givens), grid(rest).filter(|(answer, _)| is_full(answer))?)
        }
        only => (None, only),
    };
    Some((givens.map(|it| grid_of(it)), grid_of(answer), after_line_end(rest, is_last)?))
}

fn after_line_end(text: &[u8], is_last: bool) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        [] if is_last => Some(text),
        _ => None,
    }
}
