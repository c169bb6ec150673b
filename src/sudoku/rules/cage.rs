//! A killer cage repeats no number, and makes its sum if it has one.

use std::sync::OnceLock;

use super::Rule;
use super::group::{self, Group};
use crate::messages::{Message, say};
use crate::sudoku::candidates::{place_required, strike_placed};
use crate::sudoku::statement::{RuleKind, Statement};
use crate::sudoku::{
    BLANK, Candidates, Cell, Figure, Freedom, Grid, MissedSum, Place, Reason, sums,
};

#[derive(Debug)]
pub(crate) struct Cage {
    number: usize,
    group: Group,
    label: Option<String>,
    /// The sets of numbers that make the sum. Only the solver needs them, so it lists them.
    sets: OnceLock<Option<Vec<u64>>>,
}

impl Cage {
    /// The cells are in reading order.
    pub(crate) fn new(number: usize, cells: Vec<Cell>, sum: Option<u32>) -> Cage {
        Cage { number, group: Group { cells, sum }, label: None, sets: OnceLock::new() }
    }

    pub(crate) fn labelled(self, label: Option<String>) -> Cage {
        Cage { label, ..self }
    }

    /// The sum of the numbers so far, and whether any cell is still blank.
    fn total(&self, grid: &Grid) -> (u32, bool) {
        let add = |(total, has_blanks), number| {
            (total + u32::from(number), has_blanks | (number == BLANK))
        };
        self.group.values(grid).fold((0, false), add)
    }

    /// The sum, if the grid can no longer make it.
    fn missed_sum(&self, grid: &Grid) -> Option<u32> {
        let (total, has_blanks) = self.total(grid);
        self.group.sum.filter(|&sum| if has_blanks { total >= sum } else { total != sum })
    }

    /// The missed sum, unless a number out of range says more. In a full cage as large as a row,
    /// the missing numbers do.
    fn sum_worth_telling(&self, grid: &Grid) -> Option<u32> {
        let (side, (_, has_blanks)) = (grid.shape().side(), self.total(grid));
        let is_in_range = self.group.values(grid).all(|number| usize::from(number) <= side);
        let lacks_numbers = !has_blanks && self.cells().len() == side && self.group.has_clash(grid);
        self.missed_sum(grid).filter(|_| is_in_range && !lacks_numbers)
    }
}

impl PartialEq for Cage {
    fn eq(&self, other: &Cage) -> bool {
        (self.number, &self.group) == (other.number, &other.group)
    }
}

impl Rule for Cage {
    fn place(&self) -> Place {
        Place::Cage(self.number)
    }

    fn cells(&self) -> &[Cell] {
        &self.group.cells
    }

    fn is_broken(&self, grid: &Grid) -> bool {
        self.group.has_clash(grid) || self.missed_sum(grid).is_some()
    }

    fn reason(&self, grid: &Grid) -> Reason {
        let (total, has_blanks) = self.total(grid);
        let sum = self.sum_worth_telling(grid).map(|sum| MissedSum { total, sum, has_blanks });
        Reason::Cage(self.cells()[0], self.group.clashes(grid), sum)
    }

    fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    fn mark_culprits(&self, grid: &Grid, marks: &mut Grid) {
        match self.missed_sum(grid) {
            Some(_) => group::mark_cells(self.cells(), grid, marks, |number| number != BLANK),
            None => self.group.mark_clashes(grid, marks),
        }
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let Some(sum) = self.group.sum else { return candidates.narrow_to_distinct() };
        let Candidates { cells, side, steps, .. } = candidates;
        if !strike_placed(cells) {
            return false;
        }
        let mut required = 0;
        if let Some(sets) = self.sets.get_or_init(|| sums::sets_making(sum, cells.len(), *side)) {
            *steps += sets.len();
            required = sums::narrow_by_sets(cells, sets.iter().copied());
        } else {
            *steps += cells.len() * *side;
            sums::narrow_by_bounds(cells, sum);
        }
        place_required(cells, required)
    }

    fn instruction(&self) -> Option<Message> {
        Some(match self.group.sum {
            Some(_) => say!(rule_cage),
            None => say!(rule_cage_without_sum),
        })
    }

    fn statement(&self) -> Option<Statement> {
        Some(Statement::of_group(RuleKind::Cage, self.cells(), self.group.sum))
    }

    fn draw(&self) -> Vec<Figure> {
        let sum = self.group.sum.map(|sum| Figure::Label(self.cells()[0], sum.to_string()));
        [Figure::Outline(self.cells().to_vec())].into_iter().chain(sum).collect()
    }

    fn freedom(&self) -> Freedom {
        if self.group.sum.is_some() { Freedom::TurnKeepingSums } else { Freedom::Turn }
    }

    fn group(&self) -> Option<&Group> {
        Some(&self.group)
    }
}
