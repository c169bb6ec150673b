//! A palindrome reads alike from both ends.

use super::kit::pairs::Pairs;
use super::kit::{Built, Form, Setting, Unfit, Variant, pen};
use crate::messages::say;
use crate::sudoku::figure::Tint;
use crate::sudoku::{ClueKind, Freedom, Terms};

pub(crate) static PALINDROME: Variant = Variant {
    key: "palindromes",
    reported_as: Some(ClueKind(&"PALINDROME")),
    noun: say!(clue_palindrome),
    form: Form::Line,
    numbers: 0..=0,
    instruction: say!(rule_palindromes),
    freedom: Freedom::Turn,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let cells = &terms.cells;
    let mirrored = (0..cells.len() / 2).map(|at| [at, cells.len() - 1 - at]);
    let alike = Pairs::new(mirrored, setting.shape, say!(want_palindrome), |a, b| a == b)
        .linked_by(|first, second| say!(found_opposite { first, second }));
    Ok(Built::one(cells, alike, [pen::line(cells, 6, Tint::Grey), pen::tag(cells[0], "P")]))
}
