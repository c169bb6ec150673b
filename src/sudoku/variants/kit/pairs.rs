//! Clues that ask one thing of each of some pairs of cells.

use std::collections::HashSet;

use super::{Demand, Setting, Variant};
use crate::messages::{Message, say};
use crate::sudoku::{BLANK, Candidates, Cell, Shape, ones};

#[derive(Debug)]
pub(crate) struct Pairs {
    /// Positions among the clue's cells.
    pairs: Vec<[usize; 2]>,
    /// For each number of a pair's first cell, those that its second may have; and the reverse.
    allowed: [Vec<u64>; 2],
    wanted: Message,
    /// What is said of two numbers of a longer clue.
    link: fn(u8, u8) -> Message,
}

impl Pairs {
    pub(crate) fn new(
        pairs: impl IntoIterator<Item = [usize; 2]>,
        shape: Shape,
        wanted: Message,
        allows: impl Fn(u32, u32) -> bool,
    ) -> Pairs {
        Pairs {
            pairs: pairs.into_iter().collect(),
            allowed: allowed(shape, &allows),
            wanted,
            link: |first, second| say!(found_next_to { first, second }),
        }
    }

    pub(crate) fn linked_by(self, link: fn(u8, u8) -> Message) -> Pairs {
        Pairs { link, ..self }
    }

    fn broken(&self, numbers: &[u8]) -> impl Iterator<Item = [usize; 2]> {
        let is_broken =
            |&[a, b]: &[usize; 2]| self.allowed[0][usize::from(numbers[a])] >> numbers[b] & 1 == 0;
        self.pairs
            .iter()
            .copied()
            .filter(|pair| pair.iter().all(|&at| numbers[at] != BLANK))
            .filter(is_broken)
    }
}

fn allowed(shape: Shape, allows: &dyn Fn(u32, u32) -> bool) -> [Vec<u64>; 2] {
    let side = shape.side();
    let (mut seconds, mut firsts) = (vec![0; side + 1], vec![0; side + 1]);
    for (a, partners) in seconds.iter_mut().enumerate().skip(1) {
        for b in (1..=side).filter(|&b| allows(a as u32, b as u32)) {
            *partners |= 1 << b;
            firsts[b] |= 1 << a;
        }
    }
    [seconds, firsts]
}

impl Demand for Pairs {
    fn holds(&self, numbers: &[u8]) -> bool {
        self.broken(numbers).next().is_none()
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let cells = &mut *candidates.cells;
        let partners =
            |cell: u64, way: usize| ones(cell).fold(0, |all, it| all | self.allowed[way][it]);
        for &[a, b] in &self.pairs {
            cells[b] &= partners(cells[a], 0);
        }
        for &[a, b] in self.pairs.iter().rev() {
            cells[a] &= partners(cells[b], 1);
        }
        candidates.steps += 4 * self.pairs.len();
        !cells.contains(&0)
    }

    fn wanted(&self) -> Message {
        self.wanted.clone()
    }

    fn found(&self, numbers: &[u8]) -> Message {
        match self.broken(numbers).next().unwrap_or_default().map(|at| numbers[at]) {
            [first, second] if numbers.len() == 2 => say!(found_pair { first, second }),
            [first, second] => (self.link)(first, second),
        }
    }

    fn culprits(&self, numbers: &[u8]) -> Vec<usize> {
        self.broken(numbers).flatten().collect()
    }

    fn has_a_clash(&self, numbers: &[u8]) -> bool {
        !self.holds(numbers)
    }
}

pub(crate) const THE_PAIR: [[usize; 2]; 1] = [[0, 1]];

/// Each cell of a line with the next.
pub(crate) fn along(line: &[Cell]) -> impl Iterator<Item = [usize; 2]> + use<> {
    (1..line.len()).map(|at| [at - 1, at])
}

/// Each two cells that are one of these steps apart, so many down and so many to the right.
pub(crate) fn apart(shape: Shape, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    let from = move |cell: Cell| {
        steps.iter().filter_map(move |&step| Some([cell, shape.step(cell, step)?]))
    };
    shape.cells().flat_map(from)
}

/// Each two neighbours that no clue of these kinds joins.
pub(crate) fn unmarked(setting: &Setting, marks: &[&Variant]) -> Vec<[Cell; 2]> {
    let marked =
        marks.iter().flat_map(|mark| setting.clues_of(mark)).map(|it| [it.cells[0], it.cells[1]]);
    let marked = HashSet::<_>::from_iter(marked.flat_map(|[a, b]| [[a, b], [b, a]]));
    apart(setting.shape, &[(0, 1), (1, 0)]).filter(|pair| !marked.contains(pair)).collect()
}
