//! A line has the same sum in each region that it passes through.

use super::kit::{Built, Demand, Equation, Form, Setting, Unfit, Variant, pen};
use crate::messages::{Message, Value, say};
use crate::sudoku::candidates::{bounds, numbers_from};
use crate::sudoku::figure::Tint;
use crate::sudoku::{Candidates, ClueKind, Freedom, Terms};

pub(crate) static REGION_SUM: Variant = Variant {
    key: "region_sum_lines",
    reported_as: Some(ClueKind(&"REGIONSUM")),
    noun: say!(clue_regionsum),
    form: Form::Line,
    numbers: 0..=0,
    instruction: say!(rule_region_sum_lines),
    freedom: Freedom::TurnKeepingNumbers,
    build,
};

fn build(terms: &Terms, setting: &Setting) -> Result<Built, Unfit> {
    let region = |cell| setting.regions.iter().position(|region| region.contains(cell));
    let inside = terms.cells.iter().enumerate().filter_map(|(at, cell)| Some((region(cell)?, at)));
    let inside = Vec::from_iter(inside);
    let pieces =
        inside.chunk_by(|a, b| a.0 == b.0).map(|piece| piece.iter().map(|it| it.1).collect());
    let figures = [pen::line(&terms.cells, 8, Tint::Blue), pen::tag(terms.cells[0], "S")];
    Ok(Built::one(&terms.cells, EqualSums(pieces.collect()), figures))
}

/// The positions in each piece.
#[derive(Debug)]
struct EqualSums(Vec<Vec<usize>>);

impl EqualSums {
    fn sums(&self, numbers: &[u8]) -> impl Iterator<Item = u32> + Clone {
        self.0.iter().map(|piece| piece.iter().map(|&at| u32::from(numbers[at])).sum())
    }
}

impl Demand for EqualSums {
    fn holds(&self, numbers: &[u8]) -> bool {
        self.sums(numbers).min() == self.sums(numbers).max()
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let cells = &mut *candidates.cells;
        let reach = |piece: &[usize], cells: &[u64]| {
            piece
                .iter()
                .map(|&at| bounds(cells[at]))
                .fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1))
        };
        let reaches = self.0.iter().map(|piece| reach(piece, cells));
        let (least, most) =
            reaches.fold((0, i64::from(u32::MAX)), |all, it| (all.0.max(it.0), all.1.min(it.1)));
        for piece in &self.0 {
            let (own_least, own_most) = reach(piece, cells);
            for &at in piece {
                let (low, high) = bounds(cells[at]);
                cells[at] &= numbers_from(least - (own_most - high), most - (own_least - low));
            }
        }
        candidates.steps += 2 * cells.len();
        least <= most && !cells.contains(&0)
    }

    fn wanted(&self) -> Message {
        say!(want_equal_sums)
    }

    fn found(&self, numbers: &[u8]) -> Message {
        say!(found_sums { sums: Value::all(self.sums(numbers)) })
    }

    /// Each piece equals the shortest, which says most.
    fn equations(&self) -> Vec<Equation> {
        let Some(shortest) = self.0.iter().min_by_key(|piece| piece.len()) else {
            return Vec::new();
        };
        let equal = |piece: &Vec<usize>| {
            let terms = piece.iter().map(|&at| (at, 1)).chain(shortest.iter().map(|&at| (at, -1)));
            Equation { terms: terms.collect(), total: 0 }
        };
        self.0.iter().filter(|piece| *piece != shortest).map(equal).collect()
    }
}
