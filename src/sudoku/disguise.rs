//! One puzzle, shuffled into many that are just as hard.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::rules::{Diagonal, Rule, Slope};
use super::statement::RuleKind;
use super::{Draft, DraftCage, Freedom, Grid, Puzzle, Shape, Statement, Symmetry};

/// After this many tries in a row that bring nothing new, there is no other derived puzzle to be found.
const MOST_TRIES: usize = 5_000;

/// A puzzle in full, and the change that made it from its master.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DerivedPuzzle {
    pub puzzle: Puzzle,
    /// Where it is known to have exactly one.
    pub solution: Option<Grid>,
    pub symmetry: Symmetry,
}

impl DerivedPuzzle {
    pub(crate) fn master(puzzle: Puzzle, solution: Option<Grid>) -> DerivedPuzzle {
        DerivedPuzzle { symmetry: Symmetry::identity(puzzle.shape()), puzzle, solution }
    }

    /// As many as are wanted, or else all that there are. No two have the same solution.
    /// `allows` is asked whether the one at some position may have some solution.
    pub(crate) fn others(
        &self,
        wanted: usize,
        rng: &mut Rng,
        allows: impl Fn(usize, &Grid) -> bool,
    ) -> Vec<DerivedPuzzle> {
        let (shape, rules) = (self.puzzle.shape(), self.puzzle.statements());
        let stated = self.puzzle.rules().filter(|rule| rule.statement().is_some());
        let freedom = stated.map(|rule| rule.freedom()).max().unwrap_or(Freedom::Shuffle);
        let moved = |by: &Symmetry| {
            let mut moved = Vec::from_iter(rules.iter().map(|rule| rule.moved(by)));
            moved.sort();
            moved
        };
        let mut seen = HashSet::new();
        let mut is_new = |by: &Symmetry| match self.solution.as_ref().map(|it| by.grid(it)) {
            Some(solution) => allows(seen.len(), &solution) && seen.insert((solution, Vec::new())),
            None => seen.insert((by.grid(self.puzzle.givens()), moved(by))),
        };
        let next =
            || (0..MOST_TRIES).map(|_| Symmetry::random(shape, freedom, rng)).find(&mut is_new);
        let mut frames = Frames::new(shape);
        let derived = |symmetry: Symmetry| DerivedPuzzle {
            puzzle: (frames.puzzle(moved(&symmetry), &symmetry.grid(self.puzzle.givens())))
                .expect("a symmetry keeps a puzzle possible"),
            solution: self.solution.as_ref().map(|solution| symmetry.grid(solution)),
            symmetry,
        };
        std::iter::from_fn(next).take(wanted).map(derived).collect()
    }
}

/// Builds puzzles from their statements. Those with the same rules share them.
pub(crate) struct Frames {
    shape: Shape,
    built: HashMap<Vec<Statement>, Puzzle>,
}

impl Frames {
    pub(crate) fn new(shape: Shape) -> Frames {
        Frames { shape, built: Default::default() }
    }

    /// `None` where the statements make no puzzle.
    pub(crate) fn puzzle(&mut self, rules: Vec<Statement>, givens: &Grid) -> Option<Puzzle> {
        if !self.built.contains_key(&rules) {
            self.built.insert(rules.clone(), frame(self.shape, &rules)?);
        }
        Some(self.built[&rules].with_givens(givens))
    }
}

fn frame(shape: Shape, rules: &[Statement]) -> Option<Puzzle> {
    let (mut draft, mut in_regions) = (Draft::new(Grid::blank(shape)), HashSet::new());
    for Statement { kind, terms } in rules.iter().cloned() {
        let (cells, sum) = (terms.cells.clone(), terms.numbers.first().copied());
        match kind {
            RuleKind::NoBoxes => draft.drop_boxes(),
            RuleKind::Variant(variant) => draft.state(variant, terms).ok()?,
            RuleKind::Region => {
                if !cells.iter().all(|&cell| in_regions.insert(cell)) {
                    return None;
                }
                draft.regions.get_or_insert_default().push((String::new(), cells));
            }
            RuleKind::Diagonal => {
                let both =
                    [Slope::Falling, Slope::Rising].map(|it| Diagonal::new(it, shape.side()));
                draft.add(both.into_iter().find(|diagonal| diagonal.cells() == cells)?);
            }
            RuleKind::Cage => {
                draft.cages.push(DraftCage { name: String::new(), is_labelled: false, cells, sum });
            }
        }
    }
    draft.build().ok()
}
