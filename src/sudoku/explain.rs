//! Why each broken place is broken, and which cells take part.

use super::rules::{Given, Rule};
use super::{Grid, Place, Put, Puzzle, Verdict, Wording};

/// A grid with what is wrong with it: all that is needed to draw it and to say why.
///
/// It keeps no rules, as threads that share them would queue to count their references.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub grid: Grid,
    pub givens: Grid,
    pub is_jigsaw: bool,
    pub has_margin: bool,
    pub wording: Wording,
    clashes: Grid,
    /// Each broken place in order, and where its reason ends in `words`.
    places: Vec<(Place, usize)>,
    words: Vec<u8>,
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
        wording: Wording,
    ) -> Explanation {
        let count = verdict.places().count();
        let mut explanation = Explanation {
            grid: grid.clone(),
            givens: beside.map_or_else(|| puzzle.givens().clone(), |more| puzzle.givens().or(more)),
            is_jigsaw: puzzle.is_jigsaw(),
            has_margin: puzzle.has_margin(),
            wording,
            clashes: Grid::blank(grid.shape()),
            places: Vec::with_capacity(count),
            words: Vec::with_capacity(32 * count),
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
        match self.wording {
            Wording::Technical => broken.write_reason(&self.grid, &mut self.words),
            Wording::Plain => self.words.extend(broken.plain_reason(&self.grid).bytes()),
        }
        self.labels.extend(broken.label().map(|label| (broken.place(), label.into())));
        self.places.push((broken.place(), self.words.len()));
        broken.mark_culprits(&self.grid, &mut self.clashes);
    }

    /// Each broken place, and its rule's own account of it, such as `8 twice, no 9`.
    pub(crate) fn reasons(&self) -> impl Iterator<Item = (Place, String)> {
        self.accounts().map(|(place, words)| (place, String::from_utf8_lossy(words).into_owned()))
    }

    /// The same with a line for each, such as `ROW 4: 8 twice, no 9`.
    pub(crate) fn write_reasons(&self, out: &mut Vec<u8>) {
        for (place, words) in self.accounts() {
            if self.wording == Wording::Technical {
                out.put(place).put(": ");
            }
            out.extend_from_slice(words);
            out.push(b'\n');
        }
    }

    pub(crate) fn breaks_a_rule(&self) -> bool {
        !self.places.is_empty()
    }

    /// What the puzzle's author calls a broken place.
    pub(crate) fn label(&self, place: Place) -> Option<&str> {
        let index = self.labels.binary_search_by_key(&place, |(place, _)| *place).ok()?;
        Some(&self.labels[index].1)
    }

    fn accounts(&self) -> impl Iterator<Item = (Place, &[u8])> {
        let mut start = 0;
        self.places
            .iter()
            .map(move |&(place, end)| (place, &self.words[std::mem::replace(&mut start, end)..end]))
    }

    /// For each cell in reading order, how many broken places it takes part in.
    pub(crate) fn clashes(&self) -> &[u8] {
        self.clashes.values()
    }
}
