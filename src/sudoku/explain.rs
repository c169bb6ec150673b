//! Why each broken place is broken, and which cells take part.

use super::rules::{Given, Rule};
use super::{Grid, Place, Puzzle, Reason, Verdict};

/// A grid with what is wrong with it: all that is needed to draw it and to say why.
///
/// It keeps no rules, as threads that share them would queue to count their references.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub grid: Grid,
    pub givens: Grid,
    pub is_jigsaw: bool,
    pub has_margin: bool,
    clashes: Grid,
    /// In the order of their places.
    reasons: Vec<(Place, Reason)>,
    /// Of those places, in order, that the puzzle's author has named.
    labels: Vec<(Place, Box<str>)>,
}

impl Explanation {
    /// Asks the rules behind a verdict. `beside` holds the givens that stood beside the answer,
    /// if the verdict took them in.
    pub(crate) fn new(
        grid: &Grid,
        puzzle: &Puzzle,
        beside: Option<&Grid>,
        verdict: &Verdict,
    ) -> Explanation {
        let count = verdict.places().count();
        let mut explanation = Explanation {
            grid: grid.clone(),
            givens: beside.map_or_else(|| puzzle.givens().clone(), |more| puzzle.givens().or(more)),
            is_jigsaw: puzzle.is_jigsaw(),
            has_margin: puzzle.has_margin(),
            clashes: Grid::blank(grid.shape()),
            reasons: Vec::with_capacity(count),
            labels: Vec::new(),
        };
        verdict.places().for_each(|place| {
            if let Place::Given(cell) = place {
                let sources = [Some(puzzle.givens()), beside].into_iter().flatten();
                let mut givens = sources.map(|givens| Given::at(cell, givens));
                if let Some(given) = givens.find(|given| given.is_broken(grid)) {
                    explanation.add(&given);
                }
            }
            let may_hold = matches!(place, Place::Given(_) | Place::Clue(..));
            for rule in puzzle.rules_at(place).iter().filter(|it| !may_hold || it.is_broken(grid)) {
                explanation.add(&**rule);
            }
        });
        explanation
    }

    fn add(&mut self, broken: &dyn Rule) {
        self.labels.extend(broken.label().map(|label| (broken.place(), label.into())));
        self.reasons.push((broken.place(), broken.reason(&self.grid)));
        broken.mark_culprits(&self.grid, &mut self.clashes);
    }

    pub(crate) fn reasons(&self) -> &[(Place, Reason)] {
        &self.reasons
    }

    pub(crate) fn breaks_a_rule(&self) -> bool {
        !self.reasons.is_empty()
    }

    /// What the puzzle's author calls a broken place.
    pub(crate) fn label(&self, place: Place) -> Option<&str> {
        let index = self.labels.binary_search_by_key(&place, |(place, _)| *place).ok()?;
        Some(&self.labels[index].1)
    }

    /// For each cell in reading order, how many broken places it takes part in.
    pub(crate) fn clashes(&self) -> &[u8] {
        self.clashes.values()
    }
}
