//! Which puzzles of the homework a student is judged against.

use std::collections::{BTreeMap, BTreeSet};

use super::fit::{Fit, Nearness};
use crate::grade::model::{
    Assignment, ClassRow, Code, Dealt, Edit, Found, Handout, Holding, Homework,
};
use crate::sudoku::Grid;

/// A grid that fits a derived puzzle.
#[derive(Clone, Copy)]
pub(super) struct Answer<'a> {
    pub grid: &'a Grid,
    attempt: u64,
    evidence: isize,
    pub right_cells: usize,
}

/// An attempt, how many cells are right, and the evidence of the clues.
pub(super) type Rank = (u64, usize, isize);

/// For one task, by derived puzzle.
pub(super) type Answers<'a> = BTreeMap<usize, Answer<'a>>;

/// The student's own puzzles, where they differ from the class's.
pub(super) fn own_assignment(class_row: &ClassRow, class: &Assignment) -> Option<Assignment> {
    let homework = class.homework.as_deref()?;
    let given = |&derived: &usize| Dealt { derived, holding: Holding::Given };
    let mut hand =
        match class_row.rulings.copy.or(class_row.copy).or_else(|| coded_copy(class_row, class)) {
            Some(copy) => homework.copies[copy].derived_puzzles.iter().map(given).collect(),
            // Where all have the same puzzles, there is nothing to find out.
            None if homework.puzzles().len() == homework.tasks.len() => {
                homework.copies[0].derived_puzzles.iter().map(given).collect()
            }
            None => answered(class_row, homework),
        };
    for (dealt, task) in hand.iter_mut().zip(&homework.tasks) {
        if task.derived_puzzles.len() == 1 {
            dealt.holding = Holding::Given;
        } else if homework.is_by_name() && dealt.holding != Holding::Given {
            dealt.holding = Holding::Unknown;
        }
    }
    Some(class.dealt(homework, hand.into_iter()))
}

/// With each task's puzzle from the copy that is named for it.
pub(super) fn of_copies(copies: &[usize], class: &Assignment) -> Option<Assignment> {
    let homework = class.homework.as_deref()?;
    let given = |(task, &copy): (usize, &usize)| Dealt {
        derived: homework.copies[copy].derived_puzzles[task],
        holding: Holding::Given,
    };
    Some(class.dealt(homework, copies.iter().enumerate().map(given)))
}

/// A numbered copy is whoever's hands it in. There is none if their pages differ.
fn coded_copy(class_row: &ClassRow, class: &Assignment) -> Option<usize> {
    let grids = class_row.sent.iter().filter(|it| matches!(it.item.found, Found::Grid { .. }));
    let mut copies = grids.map(|sent| match class.code_of(&sent.item) {
        Some(Code::Own { copy, .. }) => Some(copy),
        _ => None,
    });
    let first = copies.next()??;
    (!class.homework.as_ref()?.is_by_name() && copies.all(|it| it == Some(first))).then_some(first)
}

/// Goes by the copy that fits all of the latest grids best, since a small grid alone may fit a
/// puzzle of any copy by chance.
fn answered(class_row: &ClassRow, homework: &Homework) -> Vec<Dealt> {
    let all = answers(class_row, homework);
    let own = |copy: &Handout| {
        Vec::from_iter(copy.derived_puzzles.iter().zip(&all).filter_map(|(it, all)| all.get(it)))
    };
    let rank = |copy: &Handout| {
        let add = |a: Rank, b: Rank| (a.0.max(b.0), a.1 + b.1, a.2 + b.2);
        own(copy).into_iter().map(Answer::rank).reduce(add)
    };
    let derived_puzzles = all
        .iter()
        .enumerate()
        .flat_map(|(task, it)| it.keys().map(move |&derived| (task, derived)));
    let copies = BTreeSet::from_iter(
        derived_puzzles.flat_map(|(task, derived)| homework.copies_with(task, derived)),
    );
    let copies = copies.into_iter().map(|&copy| &homework.copies[copy]);
    let fitting = Vec::from_iter(copies.filter_map(|copy| Some((rank(copy)?, copy))));
    let Some(&(best, copy)) = fitting.iter().rev().max_by_key(|(rank, _)| *rank) else {
        return vec![Dealt { derived: 0, holding: Holding::Unknown }; all.len()];
    };
    let rivals = fitting.iter().filter(|(rank, _)| rank.0 == best.0 && rank.2 >= best.2);
    let dealt = |(task, answers): (usize, &Answers)| {
        let derived = copy.derived_puzzles[task];
        let Some(answer) = answers.get(&derived) else {
            // Pages may have been handed out one by one.
            let unused =
                answers.iter().filter(|(_, it)| own(copy).iter().all(|own| own.grid != it.grid));
            let other = unused.max_by_key(|(_, it)| it.rank()).map(|(&derived, _)| derived);
            return Dealt { derived: other.unwrap_or(derived), holding: Holding::Found };
        };
        let fits_as_well = |other: usize| {
            other != derived && answers.get(&other).is_some_and(|it| it.grid == answer.grid)
        };
        // A solution is for its own puzzle, whatever other givens it happens to keep.
        let is_in_doubt = answer.right_cells < answer.grid.values().len()
            && rivals.clone().any(|(_, rival)| fits_as_well(rival.derived_puzzles[task]));
        Dealt { derived, holding: if is_in_doubt { Holding::FoundTwice } else { Holding::Found } }
    };
    all.iter().enumerate().map(dealt).collect()
}

/// For each task.
pub(super) fn answers<'a>(class_row: &'a ClassRow, homework: &Homework) -> Vec<Answers<'a>> {
    let sent = class_row.sent.iter().filter_map(|sent| match &sent.item.found {
        Found::Grid { grid, .. } => Some((sent.attempt, grid)),
        _ => None,
    });
    let typed = class_row.rulings.answers.iter().filter_map(|typed| match &typed.edit {
        Edit::Grid(grid) => Some((u64::MAX, &**grid)),
        _ => None,
    });
    let mut answers = vec![Answers::new(); homework.tasks.len()];
    for (attempt, grid) in sent.chain(typed) {
        for (task, derived, fit) in Fit::telling(grid, homework) {
            let right_cells =
                Nearness::of(grid, &homework.tasks[task].derived_puzzles[derived]).right;
            let answer = Answer { grid, attempt, evidence: fit.evidence(), right_cells };
            let best = answers[task].entry(derived).or_insert(answer);
            if answer.rank() > best.rank() {
                *best = answer;
            }
        }
    }
    answers
}

impl Answer<'_> {
    pub(super) fn rank(&self) -> Rank {
        (self.attempt, self.right_cells, self.evidence)
    }
}
