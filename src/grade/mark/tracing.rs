//! Whose puzzle a grid is from, where it is not the student's own.

use super::fit::{Fit, Nearness};
use crate::grade::model::{Assignment, Dealt, Holding, Homework, Review};
use crate::sudoku::{BLANK, Grid};

/// A puzzle of the homework, and how much of it a grid has.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub task: usize,
    derived: usize,
    likeness: Likeness,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Its solution's numbers, round the student's own givens.
    FilledCells,
    Clues,
    Solution,
}

/// `fit` is to the student's own puzzle of this task.
pub(super) fn source(grid: &Grid, task: usize, fit: Fit, own: &Assignment) -> Option<Source> {
    let (homework, dealt) = own.homework.as_deref().zip(own.puzzles[task].dealt)?;
    let by_clues = match dealt.holding {
        Holding::Unknown => return by_clues(grid, isize::MIN, homework, own),
        _ if fit.is_whole() => None,
        _ => by_clues(grid, fit.evidence(), homework, own),
    };
    by_clues.or_else(|| by_filled_cells(grid, task, dealt, homework))
}

fn by_clues(
    grid: &Grid,
    evidence_to_beat: isize,
    homework: &Homework,
    own: &Assignment,
) -> Option<Source> {
    let own_derived =
        |task: usize| own.puzzles[task].dealt.filter(|it| it.holding != Holding::Unknown);
    let own_derived_puzzles =
        (0..own.puzzles.len()).filter_map(|task| own.derived(task, own_derived(task)));
    let most_right =
        own_derived_puzzles.map(|derived| Nearness::of(grid, derived).right).max().unwrap_or(0);
    let all = Fit::telling(grid, homework).into_iter().filter_map(|(task, derived, fit)| {
        let version = &homework.tasks[task].derived_puzzles[derived];
        // In a small grid, one slip may make the givens of some other copy.
        let is_nearer =
            version.solution.is_none() || Nearness::of(grid, version).right > most_right;
        let is_solved = version.solution.as_ref() == Some(grid);
        let likeness = if is_solved { Likeness::Solution } else { Likeness::Clues };
        (own_derived(task).is_none_or(|own| own.derived != derived) && is_nearer)
            .then_some((fit.evidence(), Source { task, derived, likeness }))
    });
    let better = all.filter(|&(evidence, _)| evidence > evidence_to_beat);
    better.max_by_key(|(evidence, it)| (*evidence, it.likeness)).map(|(_, source)| source)
}

/// On a printed or locked sheet the givens stay, so a copy shows only in the cells between them.
fn by_filled_cells(grid: &Grid, task: usize, own: Dealt, homework: &Homework) -> Option<Source> {
    let (derived_puzzles, mut filled) = (&homework.tasks[task].derived_puzzles, grid.clone());
    let cells =
        filled.values_mut().iter_mut().zip(derived_puzzles[own.derived].puzzle.givens().values());
    cells.filter(|(_, given)| **given != BLANK).for_each(|(number, _)| *number = BLANK);
    let nearness = |derived: usize| Nearness::of(&filled, &derived_puzzles[derived]);
    if nearness(own.derived).is_mostly_right() {
        return None;
    }
    let derived = (0..derived_puzzles.len()).max_by_key(|&derived| nearness(derived).right)?;
    nearness(derived).is_telling(grid).then_some(Source {
        task,
        derived,
        likeness: Likeness::FilledCells,
    })
}

impl Source {
    pub(super) fn review(self, own: &Assignment) -> Option<Review> {
        let homework = own.homework.as_deref()?;
        let copies = homework.copies_with(self.task, self.derived);
        let holders = copies
            .iter()
            .take(Review::MOST_NAMES)
            .filter_map(|&copy| homework.copies[copy].holder.as_ref());
        let holders = holders.map(|holder| holder.label()).collect();
        let copy = copies.first()? + 1;
        let puzzle = own.name_among_several(self.task).map(str::to_owned);
        let is_solved = self.likeness == Likeness::Solution;
        let has_a_copy = !own.puzzles[self.task].is_held(Holding::Unknown);
        Some(match self.likeness {
            Likeness::FilledCells => Review::AnothersNumbers { puzzle, copy, holders },
            _ => Review::AnothersPuzzle { puzzle, copy, holders, is_solved, has_a_copy },
        })
    }
}
