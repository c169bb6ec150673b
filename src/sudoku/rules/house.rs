//! A row, a column, a box or a jigsaw region, for the solver and for explanations. Verdicts on
//! the first three come from `check/units.rs`.

use super::Rule;
use super::group::Group;
use crate::messages::Message;
use crate::sudoku::statement::{RuleKind, Statement};
use crate::sudoku::{Candidates, Cell, Figure, Grid, Place, Reason};

#[derive(Debug, PartialEq)]
pub(crate) struct House {
    place: Place,
    group: Group,
    is_region: bool,
}

impl House {
    pub(crate) fn new(place: Place, cells: impl IntoIterator<Item = Cell>) -> House {
        House { place, group: Group::new(cells), is_region: false }
    }

    pub(crate) fn region(number: usize, cells: Vec<Cell>) -> House {
        House { is_region: true, ..House::new(Place::Block(number), cells) }
    }
}

impl Rule for House {
    fn place(&self) -> Place {
        self.place
    }

    fn cells(&self) -> &[Cell] {
        &self.group.cells
    }

    fn is_broken(&self, grid: &Grid) -> bool {
        self.group.has_clash(grid)
    }

    fn reason(&self, grid: &Grid) -> Reason {
        let clashes = self.group.clashes(grid);
        match self.is_region.then(|| self.cells().iter().min()).flatten() {
            Some(&first) => Reason::Region(first, clashes),
            None => Reason::House(clashes),
        }
    }

    fn mark_culprits(&self, grid: &Grid, marks: &mut Grid) {
        self.group.mark_clashes(grid, marks);
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        candidates.narrow_to_distinct()
    }

    fn instruction(&self) -> Option<Message> {
        None
    }

    fn statement(&self) -> Option<Statement> {
        self.is_region.then(|| Statement::of_group(RuleKind::Region, self.cells(), None))
    }

    fn draw(&self) -> Vec<Figure> {
        match self.place {
            Place::Block(_) => vec![Figure::Border(self.cells().to_vec())],
            _ => Vec::new(),
        }
    }

    fn group(&self) -> Option<&Group> {
        Some(&self.group)
    }

    fn is_clue(&self) -> bool {
        false
    }
}
