//! A diagonal adds up to the number outside the grid.

use super::kit::{Built, Demand, Equation, Form, Setting, Unfit, Variant, pen, total};
use crate::messages::{Message, say};
use crate::sudoku::figure::{Layer, Tint};
use crate::sudoku::{Candidates, ClueKind, Freedom, Terms};

pub(crate) static LITTLE_KILLER: Variant = Variant {
    key: "little_killers",
    reported_as: Some(ClueKind(&"LITTLEKILLER")),
    noun: say!(clue_littlekiller),
    form: Form::Diagonal,
    numbers: 1..=1,
    instruction: say!(rule_little_killers),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let (sum, ((x, y), way)) = (terms.numbers[0], pen::outside(&terms.cells, setting.shape));
    let at = |reach: isize| (x + reach * way.0, y + reach * way.1);
    let arrow = [
        pen::stroke(vec![at(8), at(15)], 1, Tint::Ink, Layer::Top),
        pen::chevron(at(15), way, 3, Tint::Ink, Layer::Top),
    ];
    let figures = arrow.into_iter().chain([pen::text((x, y), 14, sum)]);
    Ok(Built::one(&terms.cells, Sum(Equation::sum(terms.cells.len(), sum)), figures))
}

#[derive(Debug)]
struct Sum(Equation);

impl Demand for Sum {
    fn holds(&self, numbers: &[u8]) -> bool {
        i64::from(total(numbers)) == self.0.total
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        self.0.narrow(candidates)
    }

    fn wanted(&self) -> Message {
        say!(want_sum { sum: self.0.total.unsigned_abs() })
    }

    fn found(&self, numbers: &[u8]) -> Message {
        say!(found_sum { sum: total(numbers) })
    }

    fn equations(&self) -> Vec<Equation> {
        vec![self.0.clone()]
    }
}
