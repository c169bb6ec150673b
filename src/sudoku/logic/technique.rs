//! What a person may notice in a grid.

use smallvec::SmallVec;

use super::Level;
use crate::sudoku::Place;

/// From the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Technique {
    /// The puzzle has the number, and the answer has left it out.
    Given,
    HiddenSingle,
    NakedSingle,
    /// What a cage or another rule allows by itself.
    Rule,
    /// A number's places in one house all lie in another.
    Intersection,
    NakedPair,
    HiddenPair,
    /// A house has a known sum, so the cells that its cages leave over have one too.
    LeftoverSum,
    NakedTriple,
    HiddenTriple,
    XWing,
    Swordfish,
    XyWing,
    /// None of the others helps.
    Trial,
}

impl Technique {
    /// Those that strike out candidates, from the easiest.
    pub(super) const STRIKING: [(Technique, Level); 10] = [
        (Technique::Rule, Level::Easy),
        (Technique::Intersection, Level::Medium),
        (Technique::NakedPair, Level::Medium),
        (Technique::HiddenPair, Level::Medium),
        (Technique::LeftoverSum, Level::Medium),
        (Technique::NakedTriple, Level::Hard),
        (Technique::HiddenTriple, Level::Hard),
        (Technique::XWing, Level::Hard),
        (Technique::Swordfish, Level::Hard),
        (Technique::XyWing, Level::Hard),
    ];
}

/// A cell's position, and some numbers as bits.
pub(super) type Marks = (usize, u64);

/// One use of a technique that rules numbers out.
pub(super) struct Strike {
    /// Where to look, if that is one house or cage.
    pub place: Option<Place>,
    /// The cells that make the pattern, and their numbers that take part.
    pub pattern: SmallVec<[Marks; 9]>,
    pub struck: Vec<Marks>,
    /// What had to be ruled out first.
    pub premises: Vec<Marks>,
}
