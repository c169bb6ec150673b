//! Finding the few of many puzzles that a grid is meant for, without trying each.

use smallvec::SmallVec;

use crate::sudoku::{BLANK, Grid};

/// With fewer puzzles, trying each is as quick.
const FEWEST_PUZZLES: usize = 16;
/// A grid that has changed fewer givens than this still has one such group of them whole.
const GROUPS: usize = 4;
/// So many of each group are looked up. More would only take memory.
const GIVENS_LOOKED_UP: usize = 4;
/// Chance may keep fewer givens than this.
const FEWEST_GIVENS: usize = 10;

/// A tree whose paths are givens. A puzzle hangs at the end of a path for each group of its givens.
#[derive(Debug)]
pub(crate) struct GivensIndex {
    nodes: Vec<Node>,
    /// For each puzzle.
    givens: Vec<Vec<Given>>,
}

/// A cell in reading order, and its number.
type Given = (u16, u8);

#[derive(Debug, Default)]
struct Node {
    /// For each cell by which a path goes on, the child for each number. The root, 0, stands for none.
    children: Vec<(u16, SmallVec<[u32; 10]>)>,
    puzzles: Vec<u32>,
}

impl Node {
    /// It is `new` if there was none.
    fn child(&mut self, (cell, number): Given, new: u32) -> u32 {
        let place = self.children.iter().position(|it| it.0 == cell).unwrap_or_else(|| {
            self.children.push((cell, SmallVec::new()));
            self.children.len() - 1
        });
        let (by_number, number) = (&mut self.children[place].1, usize::from(number));
        by_number.resize(by_number.len().max(number + 1), 0);
        if by_number[number] == 0 {
            by_number[number] = new;
        }
        by_number[number]
    }
}

impl GivensIndex {
    /// There is none where the puzzles are few, or where one has too few givens to be known by.
    pub(crate) fn new<'a>(puzzles: impl Iterator<Item = &'a Grid>) -> Option<GivensIndex> {
        let givens_of = |grid: &Grid| {
            Vec::from_iter((0..).zip(grid.values().iter().copied()).filter(|it| it.1 != BLANK))
        };
        let givens = Vec::from_iter(puzzles.map(givens_of));
        if givens.len() < FEWEST_PUZZLES || givens.iter().any(|all| all.len() < FEWEST_GIVENS) {
            return None;
        }
        let mut nodes = vec![Node::default()];
        for (puzzle, all) in (0..).zip(&givens) {
            for group in all.chunks(all.len() / GROUPS).take(GROUPS) {
                let mut at = 0;
                for &given in group.iter().take(GIVENS_LOOKED_UP) {
                    let count = nodes.len();
                    at = nodes[at].child(given, count as u32) as usize;
                    nodes.resize_with(count.max(at + 1), Node::default);
                }
                nodes[at].puzzles.push(puzzle);
            }
        }
        Some(GivensIndex { nodes, givens })
    }

    /// In ascending order, every puzzle of whose givens the grid lacks three at most.
    pub(crate) fn near(&self, grid: &Grid) -> Vec<usize> {
        let is_kept = |&(cell, number): &Given| grid.values()[usize::from(cell)] == number;
        let is_near = |&puzzle: &usize| {
            self.givens[puzzle].iter().filter(|given| !is_kept(given)).nth(GROUPS - 1).is_none()
        };
        let (mut found, mut to_visit) = (Vec::new(), vec![&self.nodes[0]]);
        while let Some(node) = to_visit.pop() {
            found.extend(node.puzzles.iter().map(|&puzzle| puzzle as usize).filter(is_near));
            let reached = node.children.iter().filter_map(|(cell, by_number)| {
                by_number.get(usize::from(grid.values()[usize::from(*cell)])).filter(|&&it| it != 0)
            });
            to_visit.extend(reached.map(|&child| &self.nodes[child as usize]));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
