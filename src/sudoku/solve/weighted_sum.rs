//! An equation, narrowed with the knowledge of which of its cells must differ.

use std::ops::Range;

use crate::sudoku::Candidates;
use crate::sudoku::candidates::{numbers_from, span};
use crate::sudoku::distinct_sum::{DistinctSum, LARGEST_SIDE};
use crate::sudoku::ones;
use crate::sudoku::variants::Equation;

/// With more, they leave each other so much room that little is gained.
const MOST_PARTS: usize = 16;

#[derive(Debug)]
pub(super) struct WeightedSum {
    /// Stretches of its cells that all differ, and share a weight.
    parts: Vec<(Range<usize>, i64)>,
    total: i64,
}

impl WeightedSum {
    /// With its cells. The equation's positions are the grid's, and each is there once.
    pub(super) fn new(
        equation: &Equation,
        differ: impl Fn(usize, usize) -> bool,
    ) -> Option<(WeightedSum, Vec<usize>)> {
        let (mut left, mut cells, mut parts) = (equation.terms.clone(), Vec::new(), Vec::new());
        while !left.is_empty() {
            let grown = |&(seed, weight): &(usize, i64)| {
                let mut part = vec![seed];
                for &(cell, _) in left.iter().filter(|it| it.1 == weight) {
                    // A puzzle with no solution may ask more cells than that to differ.
                    if part.len() < LARGEST_SIDE && part.iter().all(|&it| differ(it, cell)) {
                        part.push(cell);
                    }
                }
                (part, weight)
            };
            let (part, weight) = left.iter().map(grown).max_by_key(|(part, _)| part.len())?;
            left.retain(|(cell, _)| !part.contains(cell));
            parts.push((cells.len()..cells.len() + part.len(), weight));
            cells.extend(part);
        }
        (parts.len() <= MOST_PARTS).then_some((WeightedSum { parts, total: equation.total }, cells))
    }

    /// No placed number is a candidate of a cell that must differ from it.
    pub(super) fn narrow(&self, Candidates { cells, steps, .. }: &mut Candidates) -> bool {
        let mut looks = [(DistinctSum::default(), 0u64); MOST_PARTS];
        let (mut least, mut most) = (0, 0);
        let (mut open_count, mut last_open) = (0, [0; 2]);
        for (index, (part, weight)) in self.parts.iter().enumerate() {
            let look = DistinctSum::of(&cells[part.clone()]);
            let sums = look.sums(&cells[part.clone()]);
            if sums == 0 {
                return false;
            }
            if !sums.is_power_of_two() {
                open_count += 1;
                last_open = [index, last_open[0]];
            }
            let (low, high) = span(sums, *weight);
            (least, most, looks[index]) = (least + low, most + high, (look, sums));
        }
        *steps += 2 * cells.len();
        for (index, (part, weight)) in self.parts.iter().enumerate() {
            let ((look, sums), (low, high)) = (looks[index], span(looks[index].1, *weight));
            let (from, to) = (self.total - (most - high), self.total - (least - low));
            let (from, to) = if *weight > 0 { (from, to) } else { (-to, -from) };
            let mut kept =
                sums & numbers_from(-(-from).div_euclid(weight.abs()), to.div_euclid(weight.abs()));
            // Of two parts that are open, each sum needs its match.
            if open_count == 2 && last_open.contains(&index) {
                let other = if index == last_open[0] { last_open[1] } else { last_open[0] };
                let (others_sums, others_weight) = (looks[other].1, self.parts[other].1);
                let rest = self.total - (least - low - span(others_sums, others_weight).0);
                let has_a_match = |&sum: &usize| {
                    let left = rest - weight * sum as i64;
                    let needed = left / others_weight;
                    left % others_weight == 0 && others_sums & numbers_from(needed, needed) != 0
                };
                kept = ones(kept).filter(has_a_match).map(|sum| 1 << sum).sum();
            }
            if kept == 0 {
                return false;
            }
            look.keep(&mut cells[part.clone()], kept);
        }
        !cells.contains(&0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::candidates::numbers_up_to;

    #[test]
    fn more_cells_that_must_differ_than_there_are_numbers_are_narrowed_in_parts() {
        let (sum, _) = WeightedSum::new(&Equation::sum(10, 50), |a, b| a != b).unwrap();
        let mut cells = [numbers_up_to(9); 10];
        assert!(sum.narrow(&mut Candidates::new(&mut cells, 9)));
        assert_eq!(cells[9], 1 << 5);
    }
}
