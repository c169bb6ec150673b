//! The cells that are in no block. Labels, sums and notes are dropped, but never another grid.

use super::blocks::Block;
use super::lines::{self, Lines};
use super::shown::{Kind, Shown, ShownCell, scattered_values};
use crate::sudoku::Shape;

/// No remark has more digits than this, or a longer word.
const MOST_IN_PROSE: usize = 60;

/// What stands round the blocks. All of it is read if it could hold another grid. Otherwise only
/// rows of words are, since they may be a grid's note.
pub(super) fn leftovers(
    shown: &Shown,
    blocks: &[Block],
    first_line: u64,
    shape: Shape,
) -> Vec<Lines> {
    let mut is_used = vec![false; shown.cells.len()];
    for block in blocks {
        for row in block.rows.with_margins() {
            for index in shown.span(row, block.columns.with_margins()) {
                let cell = &shown.cells[index];
                let is_beside = block.rows.range().contains(&row);
                is_used[index] |= match cell.kind {
                    _ if is_beside && block.columns.range().contains(&cell.column) => true,
                    _ if digits(shown.text(cell)) >= shape.side() => false,
                    Kind::Words => is_beside,
                    _ => true,
                };
            }
        }
    }
    let unused = shown.cells.iter().zip(is_used).filter(|(_, is_used)| !is_used);
    let mut cells = Vec::from_iter(unused.map(|(cell, _)| *cell));
    if !is_worth_a_grid(shown, &cells, shape) {
        let is_prose = |cell: &ShownCell| cell.kind == Kind::Words && digits(shown.text(cell)) == 0;
        let is_worded =
            |row: &&[ShownCell]| 2 * row.iter().filter(|it| is_prose(it)).count() >= row.len();
        let rows = cells.chunk_by(|a, b| a.row == b.row).filter(is_worded);
        cells = rows.flatten().copied().collect();
    }
    lines::apart(shown, &cells, first_line, shape.side() as u32 - 1, shape.side())
}

/// Whether there are half a grid's digits, or values spread as a puzzle's givens are.
pub(super) fn is_worth_a_grid(shown: &Shown, cells: &[ShownCell], shape: Shape) -> bool {
    let mut total = 0;
    for cell in cells {
        let text = shown.text(cell);
        total += match cell.kind {
            Kind::Value => 1,
            Kind::OutOfRange if text.len() < 3 => 0,
            // A grid that the spreadsheet has rounded.
            Kind::OutOfRange if text.contains('e') => shape.area(),
            _ => digits(text),
        };
    }
    2 * total > shape.area() || scattered_values(cells, shape.side()).is_some()
}

/// How many cells the text could spell. Prose, where letters outnumber them, has none.
pub(super) fn digits(text: &str) -> usize {
    let marks = text.chars().filter(|c| c.is_numeric() || matches!(c, '.' | '_')).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let is_packed = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || c == '.');
    match text.split_whitespace().filter(is_packed).map(str::len).max() {
        // A large grid on one line may be all letters.
        Some(length) if length > MOST_IN_PROSE => marks + letters,
        _ if marks > letters || marks > MOST_IN_PROSE => marks,
        _ => 0,
    }
}
