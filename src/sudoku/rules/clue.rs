//! A variant's clue as a rule: blanks, numbers out of range, and what it is called.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Rule;
use super::group::{Group, mark_cells};
use crate::messages::{Message, say};
use crate::sudoku::candidates::numbers_up_to;
use crate::sudoku::statement::{RuleKind, Statement};
use crate::sudoku::variants::{Demand, Equation, Form, Setting, Unfit, Variant};
use crate::sudoku::{
    BLANK, Candidates, Cell, ClueFault, Figure, Freedom, Grid, Place, Reason, Terms,
};

/// The numbers of a clue this long need no allocation.
const SHORT: usize = 32;

#[derive(Debug)]
pub(crate) struct Clue {
    variant: &'static Variant,
    terms: Terms,
    /// They may repeat a number, unless the demand says that it is a group.
    group: Group,
    /// Where a line closes or doubles back: a cell's first position, and a later one.
    revisits: Vec<[usize; 2]>,
    demand: Arc<dyn Demand>,
    figures: Vec<Figure>,
    is_pinned: bool,
}

impl Clue {
    /// A rule for the whole grid comes in parts.
    pub(crate) fn all(
        variant: &'static Variant,
        terms: &Terms,
        setting: &Setting,
    ) -> Result<Vec<Clue>, Unfit> {
        let mut built = (variant.build)(terms, setting)?;
        let clue = |(cells, demand): (Vec<Cell>, _)| Clue {
            variant,
            terms: terms.clone(),
            revisits: revisits(&cells),
            group: Group { cells, sum: None },
            demand,
            figures: std::mem::take(&mut built.figures),
            is_pinned: built.is_pinned,
        };
        Ok(built.parts.into_iter().map(clue).collect())
    }

    fn numbers(&self, grid: &Grid) -> Vec<u8> {
        self.group.values(grid).collect()
    }

    /// A number out of range breaks a clue that it stands on, but not each rule that holds everywhere.
    fn is_out_of_range(&self, number: u8, side: usize) -> bool {
        usize::from(number) > side && self.variant.form != Form::Grid
    }

    fn is_broken_by(&self, numbers: &[u8], side: usize) -> bool {
        if numbers.iter().all(|&it| is_a_digit(it, side)) {
            return !self.demand.holds(numbers);
        }
        numbers.iter().any(|&it| self.is_out_of_range(it, side))
            || !self.can_be_filled(numbers, side)
    }

    fn can_be_filled(&self, numbers: &[u8], side: usize) -> bool {
        let candidates =
            |&it: &u8| if is_a_digit(it, side) { 1 << it } else { numbers_up_to(side) };
        let mut cells = Vec::from_iter(numbers.iter().map(candidates));
        loop {
            let before = cells.clone();
            let mut alone = Candidates { lines_hold: false, ..Candidates::new(&mut cells, side) };
            if !self.demand.narrow(&mut alone) {
                return false;
            }
            for &[first, at] in &self.revisits {
                let both = cells[first] & cells[at];
                (cells[first], cells[at]) = (both, both);
            }
            if cells.contains(&0) {
                return false;
            }
            if cells == before {
                return true;
            }
        }
    }

    /// The numbers, if the demand can say what is wrong with them.
    fn telling_numbers(&self, grid: &Grid) -> Option<Vec<u8>> {
        let (numbers, side) = (self.numbers(grid), grid.shape().side());
        let is_in_range = numbers.iter().all(|&it| usize::from(it) <= side);
        Some(numbers)
            .filter(|it| is_in_range && (!it.contains(&BLANK) || self.demand.has_a_clash(it)))
    }

    fn found(&self, grid: &Grid) -> Message {
        let side = grid.shape().side();
        match self.telling_numbers(grid) {
            Some(numbers) => self.demand.found(&numbers),
            None if self.group.values(grid).any(|it| usize::from(it) > side) => {
                say!(found_out_of_range { side })
            }
            None => say!(found_no_way),
        }
    }

    fn subject(&self) -> Message {
        let (cell, clue) = (self.cells()[0], &self.variant.noun);
        let (row, column) = (cell.row + 1, cell.column + 1);
        match (self.partner(), self.variant.form) {
            (Some(other), _) => say!(subject_pair { cell, other }),
            (_, Form::Cell) => say!(subject_cell { cell }),
            (_, Form::Across) => match (self.cells()[1].row == cell.row, row, column) {
                (true, _, 1) => say!(subject_left { clue, row }),
                (true, ..) => say!(subject_right { clue, row }),
                (false, 1, _) => say!(subject_above { clue, column }),
                (false, ..) => say!(subject_below { clue, column }),
            },
            _ => say!(subject_line { clue, cell }),
        }
    }

    fn partner(&self) -> Option<Cell> {
        let is_a_pair =
            matches!(self.variant.form, Form::Neighbours | Form::Grid) && self.cells().len() == 2;
        is_a_pair.then(|| self.cells()[1])
    }
}

fn revisits(cells: &[Cell]) -> Vec<[usize; 2]> {
    let mut firsts = BTreeMap::new();
    let visits = cells.iter().enumerate().map(|(at, cell)| [*firsts.entry(cell).or_insert(at), at]);
    visits.filter(|[first, at]| first != at).collect()
}

fn is_a_digit(number: u8, side: usize) -> bool {
    number != BLANK && usize::from(number) <= side
}

impl PartialEq for Clue {
    fn eq(&self, other: &Clue) -> bool {
        (self.variant, &self.terms, &self.group) == (other.variant, &other.terms, &other.group)
    }
}

impl Rule for Clue {
    fn place(&self) -> Place {
        let first = self.cells()[0];
        self.variant.reported_as.map_or(Place::Given(first), |kind| Place::Clue(kind, first))
    }

    fn cells(&self) -> &[Cell] {
        &self.group.cells
    }

    fn is_broken(&self, grid: &Grid) -> bool {
        let (side, mut short) = (grid.shape().side(), [0; SHORT]);
        let Some(numbers) = short.get_mut(..self.cells().len()) else {
            return self.is_broken_by(&self.numbers(grid), side);
        };
        for (slot, number) in numbers.iter_mut().zip(self.group.values(grid)) {
            *slot = number;
        }
        self.is_broken_by(numbers, side)
    }

    fn reason(&self, grid: &Grid) -> Reason {
        Reason::Clue(Box::new(ClueFault {
            subject: self.subject(),
            partner: self.partner(),
            wanted: self.demand.wanted(),
            found: self.found(grid),
        }))
    }

    fn mark_culprits(&self, grid: &Grid, marks: &mut Grid) {
        let culprits =
            self.telling_numbers(grid).map(|it| self.demand.culprits(&it)).unwrap_or_default();
        let cells = Vec::from_iter(culprits.into_iter().map(|at| self.cells()[at]));
        let blamed = if cells.is_empty() { self.cells() } else { &cells };
        mark_cells(blamed, grid, marks, |number| number != BLANK);
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        self.demand.narrow(candidates)
    }

    fn draw(&self) -> Vec<Figure> {
        self.figures.clone()
    }

    fn stands_outside(&self) -> bool {
        matches!(self.variant.form, Form::Across | Form::Diagonal)
    }

    fn instruction(&self) -> Option<Message> {
        Some(self.variant.instruction.clone())
    }

    fn statement(&self) -> Option<Statement> {
        Some(Statement { kind: RuleKind::Variant(self.variant), terms: self.terms.clone() })
    }

    fn freedom(&self) -> Freedom {
        if self.is_pinned { Freedom::Nothing } else { self.variant.freedom }
    }

    fn part_of(&self) -> Option<&'static Variant> {
        (self.variant.form == Form::Grid).then_some(self.variant)
    }

    fn equations(&self) -> Vec<Equation> {
        self.demand.equations()
    }

    fn group(&self) -> Option<&Group> {
        self.demand.is_a_group().then_some(&self.group)
    }

    fn is_clue(&self) -> bool {
        self.part_of().is_none()
    }
}
