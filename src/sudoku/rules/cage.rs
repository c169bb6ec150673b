//! A killer cage repeats no number, and makes its sum if it has one.

use std::sync::OnceLock;

use super::group::{self, Group};
use super::{Rule, sums};
use crate::sudoku::phrase::List;
use crate::sudoku::{BLANK, Candidates, Cell, Figure, Grid, Place, Put};

#[derive(Debug)]
pub(crate) struct Cage {
    number: usize,
    group: Group,
    /// The sets of numbers that make the sum. Only the solver needs them, so it lists them.
    sets: OnceLock<Option<Vec<u64>>>,
}

impl Cage {
    /// The cells are in reading order.
    pub(crate) fn new(number: usize, cells: Vec<Cell>, sum: Option<u32>) -> Cage {
        Cage { number, group: Group { cells, sum }, sets: OnceLock::new() }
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

    fn write_reason(&self, grid: &Grid, out: &mut Vec<u8>) {
        let (side, (total, has_blanks)) = (grid.shape().side(), self.total(grid));
        let is_in_range = self.group.values(grid).all(|number| usize::from(number) <= side);
        let (mut list, total) = (List::new(out), u64::from(total));
        self.group.list_clashes(grid, &mut list);
        match self.missed_sum(grid).filter(|_| is_in_range).map(u64::from) {
            Some(sum) if has_blanks => {
                let out = list.item().put("already adds up to ").put(total);
                out.put(" of ").put(sum).put(", with cells still blank");
            }
            // In a cage as large as a row, the missing numbers say more than the sum.
            Some(sum) if self.cells().len() < side => {
                list.item().put("adds up to ").put(total).put(", not ").put(sum);
            }
            _ => {}
        }
    }

    fn mark_culprits(&self, grid: &Grid, marks: &mut Grid) {
        match self.missed_sum(grid) {
            Some(_) => group::mark_cells(self.cells(), grid, marks, |number| number != BLANK),
            None => self.group.mark_clashes(grid, marks),
        }
    }

    fn narrow(&self, candidates: &mut Candidates) -> bool {
        let Some(sum) = self.group.sum else { return group::narrow(candidates) };
        let Candidates { cells, side, steps } = candidates;
        if !group::strike_placed(cells) {
            return false;
        }
        let mut required = 0;
        if let Some(sets) = self.sets.get_or_init(|| sums::sets_making(sum, cells.len(), *side)) {
            *steps += sets.len();
            required = sums::narrow_by_sets(cells, sets);
        } else {
            *steps += cells.len() * *side;
            sums::narrow_by_bounds(cells, sum);
        }
        group::place_required(cells, required)
    }

    fn draw(&self) -> Vec<Figure> {
        let sum = self.group.sum.map(|sum| Figure::Label(self.cells()[0], sum.to_string()));
        [Figure::Outline(self.cells().to_vec())].into_iter().chain(sum).collect()
    }

    fn group(&self) -> Option<&Group> {
        Some(&self.group)
    }
}
