//! Rules and cells, indexed both ways for searching.

use std::sync::Arc;

use crate::sudoku::rules::{Cage, SharedRule};
use crate::sudoku::{Cell, Shape};

#[derive(Debug)]
pub(in crate::sudoku) struct Index {
    shape: Shape,
    pub rules: Vec<SharedRule>,
    /// For each rule, the positions of its cells in reading order.
    pub cells: Vec<Vec<usize>>,
    /// For each cell, the rules that it is in.
    pub rules_of: Vec<Vec<usize>>,
}

impl Index {
    pub(in crate::sudoku) fn new<'a>(
        shape: Shape,
        rules: impl Iterator<Item = &'a SharedRule>,
    ) -> Index {
        let rules_of = vec![Vec::new(); shape.area()];
        let mut index = Index { shape, rules: Vec::new(), cells: Vec::new(), rules_of };
        for rule in rules {
            index.add(rule.clone());
        }
        index
    }

    pub(in crate::sudoku) fn side(&self) -> usize {
        self.shape.side()
    }

    fn add(&mut self, rule: SharedRule) {
        let cells = Vec::from_iter(rule.cells().iter().map(|&cell| self.shape.index_of(cell)));
        for &cell in &cells {
            self.rules_of[cell].push(self.rules.len());
        }
        self.cells.push(cells);
        self.rules.push(rule);
    }

    /// For each cell, the others that may not have its number, ascending.
    pub(in crate::sudoku) fn peers(&self) -> Vec<Vec<usize>> {
        let peers_of = |(cell, rules): (usize, &Vec<usize>)| {
            let groups = rules.iter().filter(|&&rule| self.rules[rule].group().is_some());
            let mut peers = Vec::from_iter(groups.flat_map(|&it| self.cells[it].iter().copied()));
            peers.retain(|&other| other != cell);
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        self.rules_of.iter().enumerate().map(peers_of).collect()
    }

    /// Adds what players call the rule of 45: a full group has a known sum, so the cells that
    /// its whole cages leave over have one too.
    pub(in crate::sudoku) fn with_leftover_sums(mut self) -> Index {
        let side = self.side();
        let groups = self.rules.iter().filter_map(|rule| rule.group());
        let cages = Vec::from_iter(groups.clone().filter_map(|g| Some((&g.cells[..], g.sum?))));
        let full_groups = groups.filter(|group| group.cells.len() == side).take(3 * side + 2);
        let leftovers = Vec::from_iter(full_groups.filter_map(|g| leftover(&g.cells, &cages)));
        for cage in leftovers {
            self.add(Arc::new(cage));
        }
        self
    }
}

fn leftover(full_group: &[Cell], cages: &[(&[Cell], u32)]) -> Option<Cage> {
    let mut cells = full_group.to_vec();
    let mut sum: u32 = (1..=full_group.len() as u32).sum();
    for &(cage, cage_sum) in cages {
        if cage.iter().all(|cell| cells.contains(cell)) {
            cells.retain(|cell| !cage.contains(cell));
            sum = sum.saturating_sub(cage_sum);
        }
    }
    (1..full_group.len()).contains(&cells.len()).then(|| Cage::new(0, cells, Some(sum)))
}
