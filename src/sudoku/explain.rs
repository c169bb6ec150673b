//! Why each broken place is broken, and which cells take part.

use std::sync::Arc;

use super::rules::{Given, SharedRule};
use super::{Grid, Place, Puzzle, Status, Verdict};

/// A grid with the rules that it breaks: all that is needed to draw it and to say what is wrong.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub grid: Grid,
    pub givens: Grid,
    pub is_jigsaw: bool,
    /// In the order of their places.
    broken: Vec<SharedRule>,
}

impl Explanation {
    /// Finds the rules behind a verdict. `beside` holds the givens that stood beside the answer,
    /// if the verdict took them in.
    pub(crate) fn new(
        grid: &Grid,
        puzzle: &Puzzle,
        beside: Option<&Grid>,
        verdict: &Verdict,
    ) -> Explanation {
        let mut broken = Vec::new();
        if verdict.status() == Status::Invalid {
            verdict.places().for_each(|place| broken.extend(puzzle.house(place).cloned()));
        }
        if !verdict.others.is_empty() {
            broken.extend(puzzle.extras().iter().filter(|rule| rule.is_broken(grid)).cloned());
            for givens in [Some(puzzle.givens()), beside].into_iter().flatten() {
                for given in Given::broken_by(grid, givens) {
                    broken.push(Arc::new(given));
                }
            }
            broken.sort_by_key(|rule| rule.place());
            broken.dedup_by_key(|rule| rule.place());
        }
        let givens =
            beside.map_or_else(|| puzzle.givens().clone(), |more| puzzle.givens().or(more));
        Explanation { grid: grid.clone(), givens, is_jigsaw: puzzle.is_jigsaw(), broken }
    }

    /// Each broken place, and its rule's own account of it, such as `8 twice, no 9`.
    pub(crate) fn reasons(&self) -> impl Iterator<Item = (Place, String)> {
        self.broken.iter().map(|rule| (rule.place(), rule.reason(&self.grid)))
    }

    /// For each cell in reading order, how many broken places it takes part in.
    pub(crate) fn clashes(&self) -> Vec<u8> {
        let shape = self.grid.shape();
        let mut clashes = vec![0u8; shape.area()];
        for cell in self.broken.iter().flat_map(|rule| rule.culprits(&self.grid)) {
            let count = &mut clashes[shape.index_of(cell)];
            *count = count.saturating_add(1);
        }
        clashes
    }
}
