//! All that strikes out candidates in one puzzle, wired to the cells that it watches.

use std::collections::VecDeque;

use super::implied;
use super::index::Index;
use super::weighted_sum::WeightedSum;
use crate::sudoku::distinct_sum::LARGEST_SIDE;
use crate::sudoku::rules::SharedRule;
use crate::sudoku::{Candidates, Puzzle};

enum Narrower {
    Rule(SharedRule),
    Sum(WeightedSum),
}

struct Node {
    narrower: Narrower,
    cells: Vec<usize>,
    /// The cheap ones, at 0, are run first.
    queue: usize,
}

/// A cell that has nothing left, or else the number of a node that cannot hold.
pub(super) enum DeadEnd {
    Cells([usize; 2]),
    Node(usize),
}

pub(super) struct Network {
    side: usize,
    nodes: Vec<Node>,
    /// For each cell, the nodes that it is in.
    watchers: Vec<Vec<usize>>,
    /// For each cell, the others that may not have its number.
    peers: Vec<Vec<usize>>,
    /// Cells whose one number is still to be struck from their peers.
    placed: Vec<usize>,
    stale: [VecDeque<usize>; 2],
    is_stale: Vec<bool>,
    /// Room for the candidates of one node's cells.
    narrowed: Vec<u64>,
    pub steps: u64,
}

impl Network {
    pub(super) fn new(puzzle: &Puzzle) -> Network {
        let (shape, index) = (puzzle.shape(), Index::new(puzzle.shape(), puzzle.rules()));
        let (peers, side) = (index.peers(), shape.side());
        let equations =
            if side <= LARGEST_SIDE { implied::equations(puzzle, &index) } else { Vec::new() };
        let Index { rules, cells, .. } = index.with_leftover_sums();
        let mut nodes = Vec::new();
        for (rule, cells) in rules.into_iter().zip(cells) {
            // Peers do all that such a group could.
            if rule.group().is_some_and(|it| it.sum.is_none() && it.cells.len() != side) {
                continue;
            }
            let is_costly = rule.group().is_none() && cells.len() == side;
            nodes.push(Node { narrower: Narrower::Rule(rule), cells, queue: is_costly.into() });
        }
        let differ = |a: usize, b| peers[a].binary_search(&b).is_ok();
        for (sum, cells) in equations.iter().filter_map(|it| WeightedSum::new(it, differ)) {
            nodes.push(Node { narrower: Narrower::Sum(sum), cells, queue: 1 });
        }
        let mut watchers = vec![Vec::new(); shape.area()];
        for (number, node) in nodes.iter().enumerate() {
            for &cell in &node.cells {
                watchers[cell].push(number);
            }
        }
        Network {
            side,
            is_stale: vec![false; nodes.len()],
            nodes,
            watchers,
            peers,
            placed: Vec::new(),
            stale: Default::default(),
            narrowed: Vec::new(),
            steps: 0,
        }
    }

    pub(super) fn cells_at<'a>(&'a self, dead_end: &'a DeadEnd) -> &'a [usize] {
        match dead_end {
            DeadEnd::Cells(cells) => cells,
            DeadEnd::Node(node) => &self.nodes[*node].cells,
        }
    }

    /// Says that this is now all that the cell may hold.
    pub(super) fn set(&mut self, board: &mut [u64], cell: usize, candidates: u64) {
        board[cell] = candidates;
        if candidates.is_power_of_two() {
            self.placed.push(cell);
        }
        for &node in &self.watchers[cell] {
            if !std::mem::replace(&mut self.is_stale[node], true) {
                self.stale[self.nodes[node].queue].push_back(node);
            }
        }
    }

    /// Works until nothing more can be struck out.
    pub(super) fn settle(&mut self, board: &mut [u64]) -> Result<(), DeadEnd> {
        let result = self.work(board);
        self.placed.clear();
        for node in self.stale.iter_mut().flat_map(|it| it.drain(..)) {
            self.is_stale[node] = false;
        }
        result
    }

    fn work(&mut self, board: &mut [u64]) -> Result<(), DeadEnd> {
        loop {
            if let Some(cell) = self.placed.pop() {
                self.strike_from_peers(board, cell)?;
            } else if let Some(node) =
                self.stale[0].pop_front().or_else(|| self.stale[1].pop_front())
            {
                self.is_stale[node] = false;
                self.run(board, node)?;
            } else {
                return Ok(());
            }
        }
    }

    fn strike_from_peers(&mut self, board: &mut [u64], cell: usize) -> Result<(), DeadEnd> {
        self.steps += self.peers[cell].len() as u64 / 2;
        for at in 0..self.peers[cell].len() {
            let peer = self.peers[cell][at];
            match board[peer] & !board[cell] {
                0 => return Err(DeadEnd::Cells([cell, peer])),
                left if left != board[peer] => self.set(board, peer, left),
                _ => {}
            }
        }
        Ok(())
    }

    fn run(&mut self, board: &mut [u64], number: usize) -> Result<(), DeadEnd> {
        let node = &self.nodes[number];
        self.narrowed.clear();
        self.narrowed.extend(node.cells.iter().map(|&cell| board[cell]));
        let mut candidates = Candidates::new(&mut self.narrowed, self.side);
        let can_hold = match &node.narrower {
            Narrower::Rule(rule) => rule.narrow(&mut candidates),
            Narrower::Sum(sum) => sum.narrow(&mut candidates),
        };
        self.steps += candidates.steps as u64;
        for at in 0..self.narrowed.len() {
            // A line may pass a cell twice.
            let cell = self.nodes[number].cells[at];
            match board[cell] & self.narrowed[at] {
                left if left == 0 || !can_hold => return Err(DeadEnd::Node(number)),
                left if left != board[cell] => self.set(board, cell, left),
                _ => {}
            }
        }
        Ok(())
    }
}
