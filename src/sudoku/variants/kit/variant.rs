//! All that there is to know of one kind of clue.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Demand, Form, Unfit};
use crate::messages::Message;
use crate::sudoku::{Cell, ClueKind, Figure, Freedom, Shape, Terms};

#[derive(Debug)]
pub(crate) struct Variant {
    /// Its key in a puzzle's TOML, and its word in an assignment. This is stored data.
    pub key: &'static str,
    /// `None` is reported as a given is.
    pub reported_as: Option<ClueKind>,
    /// What a child is told that it is called.
    pub noun: Message,
    pub form: Form,
    /// How many numbers a clue has.
    pub numbers: RangeInclusive<usize>,
    /// What a worksheet says of it.
    pub instruction: Message,
    /// The changes that keep a clue true, once its cells have been moved with them.
    pub freedom: Freedom,
    /// The terms fit the form.
    pub build: fn(&Terms, &Setting) -> Result<Built, Unfit>,
}

/// The puzzle round a clue.
pub(crate) struct Setting<'a> {
    pub shape: Shape,
    /// The boxes, or what replaces them.
    pub regions: &'a [Vec<Cell>],
    pub is_jigsaw: bool,
    /// Sorted.
    pub clues: &'a [(&'static Variant, Terms)],
}

/// One clue. A rule that holds everywhere has many parts, each of which is reported by itself.
pub(crate) struct Built {
    pub parts: Vec<(Vec<Cell>, Arc<dyn Demand>)>,
    pub figures: Vec<Figure>,
    /// Whether it would be false, or misread, once the grid is turned.
    pub is_pinned: bool,
}

impl Built {
    pub(in crate::sudoku::variants) fn one(
        cells: &[Cell],
        demand: impl Demand + 'static,
        figures: impl IntoIterator<Item = Figure>,
    ) -> Built {
        let parts = vec![(cells.to_vec(), Arc::new(demand) as _)];
        Built { parts, figures: figures.into_iter().collect(), is_pinned: false }
    }

    pub(in crate::sudoku::variants) fn each(
        parts: impl IntoIterator<Item = impl Into<Vec<Cell>>>,
        demand: impl Demand + 'static,
    ) -> Built {
        let demand: Arc<dyn Demand> = Arc::new(demand);
        let parts = parts.into_iter().map(|cells| (cells.into(), demand.clone())).collect();
        Built { parts, figures: Vec::new(), is_pinned: false }
    }
}

impl Variant {
    /// The terms in full, if they are those of such a clue.
    pub(crate) fn vet(&self, terms: Terms, shape: Shape) -> Result<Terms, Unfit> {
        let terms = self.form.complete(terms);
        if !self.form.fits(&terms, shape) {
            Err(Unfit::Cells(self.form))
        } else if !self.numbers.contains(&terms.numbers.len()) {
            Err(Unfit::Numbers { fewest: *self.numbers.start(), most: *self.numbers.end() })
        } else {
            Ok(terms)
        }
    }
}

impl Setting<'_> {
    pub(in crate::sudoku::variants) fn clues_of<'a>(
        &'a self,
        variant: &'a Variant,
    ) -> impl Iterator<Item = &'a Terms> {
        let first = self.clues.partition_point(|(it, _)| *it < variant);
        self.clues[first..].iter().take_while(move |(it, _)| *it == variant).map(|(_, terms)| terms)
    }

    /// The clue's numbers, each of which must be one that a cell may hold.
    pub(in crate::sudoku::variants) fn digits(&self, terms: &Terms) -> Result<Vec<u8>, Unfit> {
        let side = self.shape.side();
        let digit = |&it: &u32| (1..=side).contains(&(it as usize)).then_some(it as u8);
        terms.numbers.iter().map(digit).collect::<Option<_>>().ok_or(Unfit::NotInGrid { side })
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.key == other.key
    }
}

impl Eq for Variant {}

impl PartialOrd for Variant {
    fn partial_cmp(&self, other: &Variant) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Variant {
    fn cmp(&self, other: &Variant) -> Ordering {
        self.key.cmp(other.key)
    }
}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
