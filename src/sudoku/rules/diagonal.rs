//! A main diagonal holds each number once.

use super::Rule;
use super::group::Group;
use crate::messages::{Message, say};
use crate::sudoku::figure::CELL;
use crate::sudoku::statement::{RuleKind, Statement};
use crate::sudoku::{Candidates, Cell, Figure, Grid, Place, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Slope {
    Falling = 0,
    Rising = 1,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Diagonal {
    slope: Slope,
    group: Group,
}

impl Diagonal {
    pub(crate) fn new(slope: Slope, side: usize) -> Diagonal {
        let cells = (0..side).map(|row| match slope {
            Slope::Falling => Cell::new(row, row),
            Slope::Rising => Cell::new(row, side - 1 - row),
        });
        Diagonal { slope, group: Group::new(cells) }
    }
}

impl Rule for Diagonal {
    fn place(&self) -> Place {
        Place::Diagonal(self.slope as usize)
    }

    fn cells(&self) -> &[Cell] {
        &self.group.cells
    }

    fn is_broken(&self, grid: &Grid) -> bool {
        self.group.has_clash(grid)
    }

    fn reason(&self, grid: &Grid) -> Reason {
        Reason::House(self.group.clashes(grid))
    }

    fn mark_culprits(&self, grid: &Grid, marks: &mut Grid) {
        self.group.mark_clashes(grid, marks);
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        candidates.narrow_to_distinct()
    }

    fn instruction(&self) -> Option<Message> {
        Some(say!(rule_diagonal))
    }

    fn statement(&self) -> Option<Statement> {
        Some(Statement::of_group(RuleKind::Diagonal, self.cells(), None))
    }

    fn draw(&self) -> Vec<Figure> {
        let side = self.cells().len() as isize * CELL;
        let (top, bottom) = match self.slope {
            Slope::Falling => (0, side),
            Slope::Rising => (side, 0),
        };
        vec![Figure::Diagonal((top, 0), (bottom, side))]
    }

    fn group(&self) -> Option<&Group> {
        Some(&self.group)
    }

    fn is_clue(&self) -> bool {
        false
    }
}
