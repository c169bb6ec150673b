//! One search for a repair of at most so many changes.
//!
//! It tries the changes of `solve/repair.rs` in the same order and counts the same steps, so that
//! both find the same repair and give up at the same point.

use super::houses::{Houses, houses_of};
use super::numbers::{EVERY_NUMBER, Numbers, every_if, how_many, missing, repeats};

/// Each of a cell's other numbers is a step, though few of them need a look.
const STEPS_PER_CELL: usize = 8;

/// How many changes are left beyond one for each number that the rows lack; the same for the
/// columns, and for the blocks.
type Spare = [i32; 3];

/// Which numbers a round tries in a cell.
pub(super) trait Choice {
    fn numbers(&self, cell: usize, houses: &Houses) -> Numbers;
}

/// As the plain search does.
pub(super) struct Any;

/// Each cell's candidates, less the numbers of the settled cells that it sees. That loses no repair
/// and saves most of the work, but the steps are not those of the plain search.
pub(super) struct Possible(pub [Numbers; 81]);

impl Choice for Any {
    #[inline(always)]
    fn numbers(&self, _: usize, _: &Houses) -> Numbers {
        EVERY_NUMBER
    }
}

impl Choice for Possible {
    #[inline(always)]
    fn numbers(&self, cell: usize, Houses { settled, .. }: &Houses) -> Numbers {
        let [row, column, block] = houses_of(cell);
        self.0[cell] & missing(settled[row] | settled[column] | settled[block])
    }
}

pub(super) struct Round<C> {
    choice: C,
    /// Repaired, if the search succeeds.
    pub houses: Houses,
    pub steps: usize,
    budget: usize,
    /// Steps that it would surely add if it were allowed one change more, and then another.
    pub foreseen: [usize; 2],
}

#[derive(PartialEq)]
pub(super) enum End {
    Repaired,
    NoRepair,
    OutOfSteps,
}

impl<C: Choice> Round<C> {
    pub(super) fn new(choice: C, houses: &Houses, budget: usize) -> Self {
        Round { choice, houses: houses.clone(), steps: 0, budget, foreseen: [0; 2] }
    }

    pub(super) fn run(&mut self, changes: usize) -> End {
        let spare = self.houses.lacking().map(|lacking| changes as i32 - lacking as i32);
        match self.search(self.houses.broken(), spare) {
            _ if self.steps >= self.budget => End::OutOfSteps,
            true => End::Repaired,
            false => End::NoRepair,
        }
    }

    /// `broken` has a bit for each house that repeats a number. Like the functions below, it
    /// returns whether the search is over, because the grid is valid or the steps have run out.
    #[inline(always)]
    fn search(&mut self, broken: u32, spare: Spare) -> bool {
        if broken == 0 {
            return true;
        }
        let [first, second] = self.houses.first_repeat(broken.trailing_zeros() as usize);
        let was_settled = self.houses.is_settled[first];
        if !was_settled && self.change(first, broken, spare) {
            return true;
        }
        let may_stay = self.choice.numbers(first, &self.houses) & self.houses.numbers[first] != 0;
        if !self.houses.is_settled[second] && (was_settled | may_stay) {
            // Every repair that changes the first has been tried.
            self.houses.set_settled(first, true);
            if self.change(second, broken, spare) {
                return true;
            }
            self.houses.set_settled(first, was_settled);
        }
        false
    }

    /// Tries those other numbers in a cell that leave enough changes for the rest.
    #[inline(always)]
    fn change(&mut self, cell: usize, broken: u32, mut spare: Spare) -> bool {
        let Houses { numbers, counts, settled, .. } = &self.houses;
        let (old, houses) = (numbers[cell], houses_of(cell));
        let mut promising = self.choice.numbers(cell, &self.houses) & !old;
        for (spare, house) in spare.iter_mut().zip(houses) {
            let lacks = missing(counts[house] - old);
            *spare -= i32::from(lacks & old != 0);
            // With no change to spare, this one must supply a number that the house lacks.
            promising &= (lacks | every_if(*spare > 0)) & every_if(*spare >= 0);
        }
        // These numbers make the first repeat, so the cell that has one now is the next to change.
        // If that cell is settled, the branch ends there without a step.
        let rest_of_row = counts[houses[0]] - old;
        let displacing = rest_of_row & every_if(!repeats(rest_of_row));
        let hopeless = displacing & !missing(settled[houses[0]]);
        let postponed = displacing & !(hopeless | promising | old);
        let is_overdrawn = (spare[0] | spare[1] | spare[2]) < 0;
        self.foreseen[usize::from(is_overdrawn)] += STEPS_PER_CELL * how_many(postponed);
        promising &= !hopeless;
        if promising != 0 && self.try_each(cell, promising, displacing, broken, spare) {
            return true;
        }
        self.steps += STEPS_PER_CELL;
        false
    }

    /// `spare` already allows for the loss of the cell's old number.
    fn try_each(
        &mut self,
        cell: usize,
        mut untried: Numbers,
        displacing: Numbers,
        mut broken: u32,
        spare: Spare,
    ) -> bool {
        if self.steps >= self.budget {
            return true;
        }
        let old = self.houses.numbers[cell];
        self.houses.set_settled(cell, true);
        while untried != 0 {
            let new = untried & untried.wrapping_neg();
            untried -= new;
            self.houses.replace(cell, new);
            let mut spare = spare;
            for (spare, house) in spare.iter_mut().zip(houses_of(cell)) {
                let counts = self.houses.counts[house];
                *spare -= i32::from(missing(counts - new) & new == 0);
                broken = broken & !(1 << house) | u32::from(repeats(counts)) << house;
            }
            let is_over = match displacing & new {
                0 => self.search(broken, spare),
                _ => self.change(self.houses.twin_in_row(cell), broken, spare),
            };
            if is_over {
                self.steps += how_many((EVERY_NUMBER - old) & (2 * new - 1));
                return true;
            }
        }
        self.houses.replace(cell, old);
        self.houses.set_settled(cell, false);
        false
    }
}
