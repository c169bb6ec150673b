//! Which cells a class had wrong, and how. A cell that only clashes with a wrong one is not counted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::messages::{Audience, say};
use crate::report::drawing::write_change;
use crate::sudoku::{Cell, Change, Explanation, written};

const MOST_RANKED: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mistake {
    cell: Cell,
    written: u8,
    right: u8,
}

#[derive(Clone, Default)]
pub(in crate::report) struct Heat {
    mistakes: BTreeMap<Mistake, u64>,
    /// How many answers break a rule, with no telling which cells are to blame.
    pub(super) unknown: u64,
}

impl Heat {
    pub(in crate::report) fn add(&mut self, answer: &Explanation, fix: Option<&[Change]>) {
        self.unknown += u64::from(fix.is_none() && answer.breaks_a_rule());
        for &Change { cell, number } in fix.unwrap_or_default() {
            let mistake = Mistake { cell, written: answer.grid[cell], right: number };
            *self.mistakes.entry(mistake).or_default() += 1;
        }
    }

    pub(super) fn merge(&mut self, other: Heat) {
        self.unknown += other.unknown;
        for (mistake, count) in other.mistakes {
            *self.mistakes.entry(mistake).or_default() += count;
        }
    }

    /// How many answers had each cell wrong.
    pub(super) fn cells(&self) -> BTreeMap<Cell, u64> {
        let mut cells = BTreeMap::new();
        for (mistake, count) in &self.mistakes {
            *cells.entry(mistake.cell).or_default() += count;
        }
        cells
    }

    /// Those that were made more than once, from the commonest.
    pub(super) fn commonest(&self, audience: Audience) -> Vec<String> {
        let mut ranked = Vec::from_iter(self.mistakes.iter().filter(|&(_, &count)| count > 1));
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        let in_words = |(mistake, &count): (&Mistake, &u64)| {
            let change = Change { cell: mistake.cell, number: mistake.right };
            let words = written(|out| write_change(change, mistake.written, audience, out));
            say!(page_mistake_count { count, mistake: words.trim_end_matches('.') })
                .text(audience.language)
        };
        ranked.into_iter().take(MOST_RANKED).map(in_words).collect()
    }
}
