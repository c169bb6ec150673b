//! A puzzle's groups, indexed both ways for searching.

use crate::sudoku::Puzzle;

#[derive(Debug)]
pub(super) struct Rule {
    /// Positions in reading order.
    pub cells: Vec<usize>,
    pub sum: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Rules {
    pub side: usize,
    /// `side` rows, `side` columns and `side` blocks come first.
    pub all: Vec<Rule>,
    /// For each cell, the rules that it is in.
    pub of_cell: Vec<Vec<usize>>,
}

impl Rules {
    pub(super) fn new(puzzle: &Puzzle) -> Rules {
        let shape = puzzle.shape();
        let mut rules =
            Rules { side: shape.side(), all: Vec::new(), of_cell: vec![Vec::new(); shape.area()] };
        for group in puzzle.groups() {
            let cells = group.cells.iter().map(|&cell| shape.index_of(cell)).collect();
            rules.add(Rule { cells, sum: group.sum });
        }
        rules
    }

    fn add(&mut self, rule: Rule) {
        for &cell in &rule.cells {
            self.of_cell[cell].push(self.all.len());
        }
        self.all.push(rule);
    }

    /// Adds what players call the rule of 45: a full group has a known sum, so the cells that
    /// its whole cages leave over have one too.
    pub(super) fn with_leftover_sums(mut self) -> Rules {
        let full_groups = self.all.iter().filter(|rule| rule.cells.len() == self.side);
        let leftovers: Vec<Rule> =
            full_groups.take(3 * self.side + 2).filter_map(|group| self.leftover(group)).collect();
        leftovers.into_iter().for_each(|rule| self.add(rule));
        self
    }

    fn leftover(&self, group: &Rule) -> Option<Rule> {
        let mut cells = group.cells.clone();
        let mut sum: u32 = (1..=self.side as u32).sum();
        for cage in &self.all {
            if let Some(cage_sum) = cage.sum
                && cage.cells.iter().all(|cell| cells.contains(cell))
            {
                cells.retain(|cell| !cage.cells.contains(cell));
                sum = sum.saturating_sub(cage_sum);
            }
        }
        (1..self.side).contains(&cells.len()).then_some(Rule { cells, sum: Some(sum) })
    }
}
