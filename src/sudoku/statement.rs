//! A rule as plain data, which can be moved across the grid, stored and read back.

use std::fmt;

use super::variants::{self, Variant};
use super::{Cell, Shape, Symmetry, Terms};

/// Its text is stored data, such as `cage r1c1 r1c2 = 3`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Statement {
    pub kind: RuleKind,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum RuleKind {
    /// There are only the regions that are stated, which leave cells out.
    NoBoxes,
    Region,
    Diagonal,
    Cage,
    Variant(&'static Variant),
}

impl RuleKind {
    fn word(self) -> &'static str {
        match self {
            RuleKind::NoBoxes => "no_boxes",
            RuleKind::Region => "region",
            RuleKind::Diagonal => "diagonal",
            RuleKind::Cage => "cage",
            RuleKind::Variant(variant) => variant.key,
        }
    }
}

impl Statement {
    /// A group's cells are in reading order.
    pub(super) fn of_group(kind: RuleKind, cells: &[Cell], sum: Option<u32>) -> Statement {
        let mut terms = Terms::new(cells.iter().copied(), sum);
        terms.cells.sort();
        Statement { kind, terms }
    }

    /// `None` unless it is such a text, with cells inside the grid.
    pub(crate) fn read(text: &str, shape: Shape) -> Option<Statement> {
        let (word, terms) = text.split_once(' ').unwrap_or((text, ""));
        let variants = variants::ALL.iter().map(|&it| RuleKind::Variant(it));
        let mut kinds = [RuleKind::NoBoxes, RuleKind::Region, RuleKind::Diagonal, RuleKind::Cage]
            .into_iter()
            .chain(variants);
        Some(Statement {
            kind: kinds.find(|it| it.word() == word)?,
            terms: Terms::read(terms, shape).ok()?,
        })
    }

    /// The change is one that its rule's freedom allows.
    pub(super) fn moved(&self, by: &Symmetry) -> Statement {
        let Terms { cells, others, numbers } = &self.terms;
        let [cells, others] =
            [cells, others].map(|it| Vec::from_iter(it.iter().map(|&cell| by.cell(cell))));
        if let RuleKind::Variant(_) = self.kind {
            return Statement {
                kind: self.kind,
                terms: Terms { cells, others, numbers: numbers.clone() },
            };
        }
        let opposite = |sum| (cells.len() * (by.numbers.len() + 1)) as u32 - sum;
        let sum = numbers.first().map(|&sum| if by.number(1) == 1 { sum } else { opposite(sum) });
        Statement::of_group(self.kind, &cells, sum)
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind.word(), self.terms)
    }
}
