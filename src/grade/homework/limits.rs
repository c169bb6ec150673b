//! How large a homework may be. Whatever may be written can be read back.

use crate::sudoku::Shape;

const MOST_PUZZLES: usize = 10_000;
pub(crate) const MOST_FILE_BYTES: usize = 32 << 20;
/// The TOML reader takes about a hundred bytes for each.
const MOST_TOKENS: usize = 4_000_000;

/// For all students together. Larger grids allow fewer.
pub(crate) fn most_puzzles(shape: Shape) -> usize {
    MOST_PUZZLES.min(MOST_PUZZLES * Shape::CLASSIC.area() / shape.area())
}

pub(crate) fn is_too_large(file: &str) -> bool {
    file.len() > MOST_FILE_BYTES || toml_parser::Source::new(file).lex().nth(MOST_TOKENS).is_some()
}
