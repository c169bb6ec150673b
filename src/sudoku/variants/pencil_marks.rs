//! A cell that holds one of the numbers pencilled into it.

use super::kit::{Built, Form, OneOf, Setting, Unfit, Variant, pen};
use super::parity::{EVEN, ODD};
use crate::messages::{Value, say};
use crate::sudoku::{Cell, Freedom, MAX_SIDE, Shape, Terms};
use crate::text::joined;

pub(crate) static PENCIL_MARKS: Variant = Variant {
    key: "pencil_marks",
    reported_as: None,
    noun: say!(clue_pencil_marks),
    form: Form::Cell,
    numbers: 1..=MAX_SIDE,
    instruction: say!(rule_pencil_marks),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

/// The clue that says so. All the odd numbers, or all the even ones, are a parity.
pub(crate) fn only(cell: Cell, mut numbers: Vec<u32>, shape: Shape) -> (&'static Variant, Terms) {
    numbers.sort_unstable();
    numbers.dedup();
    let is_every_other =
        |first| numbers.iter().copied().eq((first..=shape.side() as u32).step_by(2));
    match [(&ODD, 1), (&EVEN, 2)].into_iter().find(|&(_, first)| is_every_other(first)) {
        Some((parity, _)) => (parity, Terms::new([cell], [])),
        None => (&PENCIL_MARKS, Terms::new([cell], numbers)),
    }
}

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let (digits, (x, y)) = (setting.digits(terms)?, pen::centre(terms.cells[0]));
    let wanted = say!(want_one_of { numbers: Value::any(&digits) });
    let numbers = digits.iter().fold(0, |all, digit| all | 1 << digit);
    let marks = joined(digits, if setting.shape.side() > 9 { " " } else { "" });
    let size = (56 / marks.len() as isize).clamp(3, 9);
    Ok(Built::one(&terms.cells, OneOf { numbers, wanted }, [pen::text((x, y + 14), size, marks)]))
}
