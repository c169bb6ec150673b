//! Why each broken place is broken, and which cells take part.

use crate::sudoku::{BLANK, Cell, Grid, Group, OUT_OF_RANGE, Place, Puzzle, Verdict, cages};
use crate::text::joined;

/// A grid, the puzzle that it answers, and its verdict.
#[derive(Clone, Copy)]
pub(crate) struct Explanation<'a> {
    pub grid: &'a Grid,
    pub puzzle: &'a Puzzle,
    pub verdict: &'a Verdict,
}

impl Explanation<'_> {
    /// A line for each broken place, such as `ROW 4: 8 twice, no 9`.
    pub(crate) fn reasons(self) -> impl Iterator<Item = String> {
        self.verdict.places().map(move |place| format!("{place}: {}", self.reason(place)))
    }

    fn reason(self, place: Place) -> String {
        if let Place::Given(cell) = place {
            let (given, number) = (self.puzzle.givens[cell], self.grid[cell]);
            return format!("the puzzle has {} here, not {}", spelled(given), spelled(number));
        }
        let Some(group) = self.puzzle.group(place) else { return String::new() };
        let side = self.grid.shape().side() as u8;
        let values = group.values(self.grid);
        let times = |number: u8| values.clone().filter(|&value| value == number).count();
        let is_full = times(BLANK) == 0;

        let mut causes: Vec<String> = (1..=side)
            .filter_map(|number| match times(number) {
                0 | 1 => None,
                2 => Some(format!("{number} twice")),
                count => Some(format!("{number} appears {count} times")),
            })
            .collect();
        let is_in_range = values.clone().all(|number| number <= side);
        if !is_in_range {
            causes.push(format!("a number outside 1 to {side}"));
        }
        if is_full && group.cells.len() == usize::from(side) {
            let missing = (1..=side).filter(|&number| times(number) == 0);
            causes.push(format!("no {}", joined(missing, " or ")));
        } else if let Some(sum) = group.sum
            && is_in_range
            && cages::misses_sum(self.grid, group)
        {
            let total: u32 = values.map(u32::from).sum();
            causes.push(match is_full {
                true => format!("adds up to {total}, not {sum}"),
                false => format!("already adds up to {total} of {sum}, with cells still blank"),
            });
        }
        causes.join(", ")
    }

    /// For each cell in reading order, how many broken places it takes part in.
    pub(crate) fn clashes(self) -> Vec<u8> {
        let shape = self.grid.shape();
        let mut clashes = vec![0u8; shape.area()];
        let mut mark = |cell: Cell| {
            let count = &mut clashes[shape.index_of(cell)];
            *count = count.saturating_add(1);
        };
        for place in self.verdict.places() {
            match (place, self.puzzle.group(place)) {
                (Place::Given(cell), _) => mark(cell),
                (_, Some(group)) => self.clashing_cells(group).for_each(&mut mark),
                (_, None) => {}
            }
        }
        clashes
    }

    fn clashing_cells(self, group: &Group) -> impl Iterator<Item = Cell> {
        let sum_is_wrong = cages::misses_sum(self.grid, group);
        group.cells.iter().copied().filter(move |&cell| {
            let number = self.grid[cell];
            let is_repeated = group.values(self.grid).filter(|&other| other == number).count() > 1;
            let is_out_of_range = usize::from(number) > self.grid.shape().side();
            number != BLANK && (sum_is_wrong || is_repeated || is_out_of_range)
        })
    }
}

/// A cell's number in a sentence.
pub(crate) fn spelled(number: u8) -> String {
    match number {
        OUT_OF_RANGE => "a number out of range".to_owned(),
        _ => number.to_string(),
    }
}

/// A cell's number in a drawing.
pub(crate) fn drawn(number: u8) -> String {
    match number {
        BLANK => ".".to_owned(),
        100.. => "?".to_owned(),
        _ => number.to_string(),
    }
}
