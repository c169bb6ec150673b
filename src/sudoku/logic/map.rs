//! Which cells see which, worked out once for a puzzle's rules.

use crate::sudoku::solve::Index;
use crate::sudoku::{Place, Puzzle, Shape};

#[derive(Debug)]
pub(crate) struct Map {
    pub(super) shape: Shape,
    pub(super) is_jigsaw: bool,
    /// Groups that hold every number. The blocks come first, as a beginner looks only at those.
    pub(super) houses: Vec<House>,
    /// For each cell, the others that may not have its number, ascending.
    pub(super) peers: Vec<Vec<usize>>,
    /// The houses, then the puzzle's other rules, then the sums that follow from them.
    pub(super) index: Index,
    pub(super) block_count: usize,
    pub(super) stated_rules: usize,
}

#[derive(Debug)]
pub(super) struct House {
    pub place: Place,
    pub cells: Vec<usize>,
    pub overlaps: Vec<Overlap>,
}

/// Two or more of a house's cells that lie in another group too.
#[derive(Debug)]
pub(super) struct Overlap {
    /// A bit for each, by its position in the house.
    pub shared: u64,
    /// That group's other cells.
    pub beyond: Vec<usize>,
}

impl Map {
    /// The puzzle's givens play no part.
    pub(crate) fn new(puzzle: &Puzzle) -> Map {
        let (shape, index) = (puzzle.shape(), Index::new(puzzle.shape(), puzzle.rules()));
        let is_group = |rule: &usize| index.rules[*rule].group().is_some();
        let groups_at = |cell: usize| index.rules_of[cell].iter().copied().filter(is_group);
        let house = |rule: usize| {
            let cells = index.cells[rule].clone();
            let crossing = distinct(cells.iter().flat_map(|&cell| groups_at(cell)));
            let overlaps = crossing.into_iter().filter_map(|it| overlap(&cells, &index.cells[it]));
            House { place: index.rules[rule].place(), overlaps: overlaps.collect(), cells }
        };
        let is_full = |rule: &usize| is_group(rule) && index.cells[*rule].len() == shape.side();
        let mut houses = Vec::from_iter((0..index.rules.len()).filter(is_full).map(house));
        houses.sort_by_key(|house| !matches!(house.place, Place::Block(_)));
        let (peers, stated_rules) = (index.peers(), index.rules.len());
        Map {
            shape,
            is_jigsaw: puzzle.is_jigsaw(),
            houses,
            peers,
            block_count: puzzle.blocks().len(),
            stated_rules,
            index: index.with_leftover_sums(),
        }
    }

    pub(super) fn blocks(&self) -> &[House] {
        &self.houses[..self.block_count]
    }

    pub(super) fn rows_and_columns(&self) -> (&[House], &[House]) {
        let side = self.shape.side();
        self.houses[self.block_count..][..2 * side].split_at(side)
    }

    pub(super) fn sees(&self, cell: usize, other: usize) -> bool {
        self.peers[cell].binary_search(&other).is_ok()
    }
}

fn distinct(all: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut all = Vec::from_iter(all);
    all.sort_unstable();
    all.dedup();
    all
}

fn overlap(house: &[usize], group: &[usize]) -> Option<Overlap> {
    let inside = house.iter().enumerate().filter(|(_, cell)| group.contains(cell));
    let shared: u64 = inside.map(|(position, _)| 1 << position).sum();
    let beyond = || group.iter().copied().filter(|cell| !house.contains(cell)).collect();
    let count = shared.count_ones() as usize;
    (2..group.len()).contains(&count).then(|| Overlap { shared, beyond: beyond() })
}
