//! An arrow's shaft adds up to its head: a circle, or a pill that is read as one number.

use super::kit::{Built, Demand, Equation, Form, Setting, Unfit, Variant, pen, total};
use crate::messages::{Message, say};
use crate::sudoku::figure::{Layer, Tint};
use crate::sudoku::{Candidates, Cell, ClueKind, Freedom, Terms};

const LONGEST_PILL: usize = 4;

pub(crate) static ARROW: Variant = Variant {
    key: "arrows",
    reported_as: Some(ClueKind(&"ARROW")),
    noun: say!(clue_arrow),
    form: Form::Arrow,
    numbers: 0..=0,
    instruction: say!(rule_arrows),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(
    Terms { cells: head, others: shaft, .. }: &Terms,
    setting: &Setting,
) -> Result<Built, Unfit> {
    if head.len() > if setting.shape.side() > 9 { 1 } else { LONGEST_PILL } {
        return Err(Unfit::Pill);
    }
    let cells = [&head[..], shaft].concat();
    let weight =
        |at: usize| if at < head.len() { -(10i64.pow((head.len() - 1 - at) as u32)) } else { 1 };
    let equation =
        Equation { terms: (0..cells.len()).map(|at| (at, weight(at))).collect(), total: 0 };

    let distance = |cell: &&Cell| {
        cell.row.abs_diff(shaft[0].row).pow(2) + cell.column.abs_diff(shaft[0].column).pow(2)
    };
    let path = head.iter().min_by_key(distance).into_iter().chain(shaft);
    let path = Vec::from_iter(path.map(|&cell| pen::centre(cell)));
    let (tip, way) =
        (path[path.len() - 1], pen::heading(path[path.len() - 2], path[path.len() - 1]));
    let arrow = [
        pen::chevron(tip, way, 6, Tint::Quiet, Layer::Line),
        pen::stroke(path, 2, Tint::Quiet, Layer::Line),
    ];
    let built = Built::one(
        &cells,
        Arrow { head: head.len(), equation },
        arrow.into_iter().chain(pen::ring(head)),
    );
    // In a mirror, a pill would be read backwards.
    Ok(Built { is_pinned: head.len() > 1, ..built })
}

#[derive(Debug)]
struct Arrow {
    head: usize,
    equation: Equation,
}

impl Arrow {
    fn head_and_sum(&self, numbers: &[u8]) -> (u32, u32) {
        let (head, shaft) = numbers.split_at(self.head);
        (head.iter().fold(0, |number, &digit| 10 * number + u32::from(digit)), total(shaft))
    }
}

impl Demand for Arrow {
    fn holds(&self, numbers: &[u8]) -> bool {
        let (head, sum) = self.head_and_sum(numbers);
        head == sum
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        self.equation.narrow(candidates)
    }

    fn wanted(&self) -> Message {
        if self.head > 1 { say!(want_pill) } else { say!(want_circle) }
    }

    fn found(&self, numbers: &[u8]) -> Message {
        let (head, sum) = self.head_and_sum(numbers);
        say!(found_other_sum { sum, head })
    }

    fn equations(&self) -> Vec<Equation> {
        vec![self.equation.clone()]
    }
}
