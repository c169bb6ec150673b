//! A killer cage repeats no number, and makes its sum if it has one.

use std::sync::OnceLock;

use super::Rule;
use super::group::{self, Group};
use crate::sudoku::candidates::{place_required, strike_placed};
use crate::sudoku::phrase::List;
use crate::sudoku::statement::{Kind, Statement};
use crate::sudoku::{BLANK, Candidates, Cell, Figure, Freedom, Grid, Place, Put, plain_cell, sums};
use crate::text::joined;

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
        self.missed_sum(grid).filter(|_| is_in_range && (has_blanks || self.cells().len() < side))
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
        let (total, has_blanks) = self.total(grid);
        let (mut list, total) = (List::new(out), u64::from(total));
        self.group.list_clashes(grid, &mut list);
        match self.sum_worth_telling(grid).map(u64::from) {
            Some(sum) if has_blanks => {
                let out = list.item().put("already adds up to ").put(total);
                out.put(" of ").put(sum).put(", with cells still blank");
            }
            Some(sum) => _ = list.item().put("adds up to ").put(total).put(", not ").put(sum),
            None => {}
        }
    }

    fn plain_reason(&self, grid: &Grid) -> String {
        let ((total, has_blanks), start) = (self.total(grid), plain_cell(self.cells()[0]));
        let name = match &self.label {
            Some(label) => format!("Cage {label}, which starts in {start},"),
            None => format!("The cage that starts in {start}"),
        };
        let clashes = Some(self.group.plain_clashes(grid)).filter(|it| !it.is_empty());
        let sum = self.sum_worth_telling(grid).map(|sum| match has_blanks {
            true => format!("adds up to {total} before it is full, but must make {sum}"),
            false => format!("adds up to {total}, not {sum}"),
        });
        let faults = clashes.map(|clashes| format!("has {clashes}")).into_iter().chain(sum);
        format!("{name} {}.", joined(faults, ", and "))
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

    fn instruction(&self) -> Option<&'static str> {
        Some(match self.group.sum {
            Some(_) => {
                "The numbers in a dashed cage add up to the small number in its corner, and may not repeat."
            }
            None => "No number may repeat in a dashed cage.",
        })
    }

    fn statement(&self) -> Option<Statement> {
        Some(Statement::of_group(Kind::Cage, self.cells(), self.group.sum))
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
