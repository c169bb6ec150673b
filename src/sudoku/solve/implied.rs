//! Equations that follow from a puzzle's rules. Their positions are the grid's.

use std::collections::{BTreeMap, BTreeSet};

use super::Index;
use crate::sudoku::variants::Equation;
use crate::sudoku::{Puzzle, Shape, ones};

/// A longer equation seldom rules anything out.
const MOST_CELLS: usize = 10;

pub(super) fn equations(puzzle: &Puzzle, index: &Index) -> Vec<Equation> {
    let (mut own, mut cages) = (Vec::new(), Vec::new());
    for (rule, cells) in index.rules.iter().zip(&index.cells) {
        for Equation { terms, total } in rule.equations() {
            own.push(merged(terms.iter().map(|&(at, weight)| (cells[at], weight)), total));
        }
        if let Some(sum) = rule.group().and_then(|group| group.sum) {
            cages.push(merged(cells.iter().map(|&cell| (cell, 1)), sum.into()));
        }
    }
    let plain = own.iter().filter(|it| it.terms.iter().all(|&(_, weight)| weight == 1));
    let sums = Vec::from_iter(cages.iter().chain(plain));

    let mut all = BTreeSet::from_iter(own.iter().cloned());
    if !sums.is_empty() {
        for area in areas(puzzle) {
            all.extend((0..=1).filter_map(|lean| in_and_out(&area, &sums, puzzle.shape(), lean)));
        }
    }
    all.into_iter().filter(|it| !it.terms.is_empty() && !cages.contains(it)).collect()
}

fn merged(terms: impl Iterator<Item = (usize, i64)>, total: i64) -> Equation {
    let mut weights = BTreeMap::new();
    for (cell, weight) in terms {
        *weights.entry(cell).or_default() += weight;
    }
    Equation { terms: weights.into_iter().filter(|&(_, weight)| weight != 0).collect(), total }
}

/// Cells that make up whole houses: neighbouring rows or columns, and up to three blocks.
fn areas(puzzle: &Puzzle) -> Vec<Vec<bool>> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let mut areas = Vec::new();
    for lines in (0..side).flat_map(|first| (first..side).map(move |last| first..=last)) {
        areas.push(shape.cells().map(|cell| lines.contains(&cell.row)).collect());
        areas.push(shape.cells().map(|cell| lines.contains(&cell.column)).collect());
    }
    let blocks = puzzle.blocks();
    for chosen in (1..1u64 << blocks.len()).filter(|it| it.count_ones() <= 3) {
        let mut area = vec![false; shape.area()];
        let cells = ones(chosen).flat_map(|block| blocks[block].cells());
        for &cell in cells {
            area[shape.index_of(cell)] = true;
        }
        areas.push(area);
    }
    areas
}

/// What players call innies and outies: an area's sum is known, and so is that of each cage that lies
/// mostly in it. What is left over inside, less what those cages have outside, is the difference.
/// With a `lean` of 1, a cage that is half inside is taken too.
fn in_and_out(area: &[bool], sums: &[&Equation], shape: Shape, lean: usize) -> Option<Equation> {
    let mut weights = Vec::from_iter(area.iter().map(|&it| i64::from(it)));
    let mut total = weights.iter().sum::<i64>() * (shape.side() as i64 + 1) / 2;
    let mut has_taken = false;
    for sum in sums {
        let inside = sum.terms.iter().filter(|&&(cell, _)| weights[cell] > 0).count();
        if 2 * inside + lean > sum.terms.len() {
            for &(cell, _) in &sum.terms {
                weights[cell] -= 1;
            }
            (total, has_taken) = (total - sum.total, true);
        }
    }
    let equation = merged(weights.into_iter().enumerate().filter(|it| it.1 != 0), total);
    (has_taken && equation.terms.len() <= MOST_CELLS).then_some(equation)
}
