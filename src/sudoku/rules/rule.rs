//! The one thing that the checker, the solver, the explanations and the drawings know of a rule.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::group::{Group, mark_cells};
use crate::messages::Message;
use crate::sudoku::variants::{Equation, Variant};
use crate::sudoku::{BLANK, Candidates, Cell, Figure, Freedom, Grid, Place, Reason, Statement};

pub(crate) type SharedRule = Arc<dyn Rule>;

/// One demand on some cells: a cage, a diagonal, a given, a variant's clue.
pub(crate) trait Rule: Comparable + Debug + Send + Sync + RefUnwindSafe {
    /// What reports call it.
    fn place(&self) -> Place;

    fn cells(&self) -> &[Cell];

    /// Whether the grid breaks it. Blanks alone break nothing.
    fn is_broken(&self, grid: &Grid) -> bool;

    /// How a grid that breaks it does so.
    fn reason(&self, grid: &Grid) -> Reason;

    /// What the puzzle's author calls it.
    fn label(&self) -> Option<&str> {
        None
    }

    /// Adds one to `marks` in each cell that is to blame, in a grid that breaks it.
    fn mark_culprits(&self, grid: &Grid, marks: &mut Grid) {
        mark_cells(self.cells(), grid, marks, |number| number != BLANK);
    }

    /// Strikes out candidates of its cells that it does not allow, and says whether it can still
    /// hold. It may leave too many, but must be exact once each cell has only one.
    fn narrow(&self, candidates: &mut Candidates) -> bool;

    fn draw(&self) -> Vec<Figure>;

    /// Whether it is drawn outside the grid.
    fn stands_outside(&self) -> bool {
        false
    }

    /// What a worksheet says of it. Rules of one kind say the same, and it is printed once.
    fn instruction(&self) -> Option<Message>;

    /// `None` where the grid and its givens say it all.
    fn statement(&self) -> Option<Statement>;

    /// The changes under which its statement stays true, if it has one.
    fn freedom(&self) -> Freedom {
        Freedom::Turn
    }

    /// The rule for the whole grid of which it is one part.
    fn part_of(&self) -> Option<&'static Variant> {
        None
    }

    /// What follows from it, by positions among its cells, unless it is a group's sum.
    fn equations(&self) -> Vec<Equation> {
        Vec::new()
    }

    /// Its cells, if they may not repeat a number. The solver draws more conclusions from those.
    fn group(&self) -> Option<&Group> {
        None
    }

    /// Whether it tells this puzzle from others of its kind, as a cage does and a diagonal does not.
    fn is_clue(&self) -> bool {
        true
    }
}

/// Lets puzzles be compared, whatever their rules. Deriving `PartialEq` provides it.
pub(crate) trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Rule {
    fn eq(&self, other: &dyn Rule) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn Rule {}
