//! Which copy of the homework an answer is for.

use super::fit::Fit;
use crate::grade::model::{Assignment, Dealt, Edit, Found, Holding, Homework, Review, Seat, Task};
use crate::sudoku::Grid;

/// A puzzle of the homework.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Which {
    pub task: usize,
    pub guise: usize,
}

/// The student's own puzzles, where they differ from the class's.
pub(super) fn own_assignment(seat: &Seat, class: &Assignment) -> Option<Assignment> {
    let homework = class.homework.as_deref()?;
    let dealt = |(index, task): (usize, &Task)| match seat.rulings.copy.or(seat.copy) {
        Some(copy) => Dealt { guise: homework.copies[copy].guises[index], holding: Holding::Given },
        None if task.guises.len() == 1 => Dealt { guise: 0, holding: Holding::Given },
        None if homework.is_by_name() => {
            Dealt { holding: Holding::Unknown, ..answered(seat, task) }
        }
        None => answered(seat, task),
    };
    Some(class.dealt(homework, homework.tasks.iter().enumerate().map(dealt)))
}

/// The guise that the student's latest answers fit best.
fn answered(seat: &Seat, task: &Task) -> Dealt {
    let sent = seat.sent.iter().filter_map(|sent| match &sent.item.found {
        Found::Grid { grid, .. } => Some((sent.attempt, grid)),
        _ => None,
    });
    let typed = seat.rulings.answers.iter().filter_map(|typed| match &typed.edit {
        Edit::Grid(grid) => Some((u64::MAX, &**grid)),
        _ => None,
    });
    let mut fits = Vec::new();
    for (attempt, grid) in sent.chain(typed) {
        fits.extend(telling_fits(grid, task).map(|(guise, fit)| {
            let solution = task.guises[guise].solution.iter().flat_map(Grid::values);
            let right = solution.zip(grid.values()).filter(|(a, b)| a == b).count();
            ((attempt, fit.evidence()), right, guise, grid)
        }));
    }
    let Some(&(rank, right, guise, grid)) = fits.iter().rev().max_by_key(|it| (it.0, it.1)) else {
        return Dealt { guise: 0, holding: Holding::Unknown };
    };
    // A solution is for its own puzzle, whatever other givens it happens to keep.
    let is_solution = right == grid.values().len();
    let has_rival =
        fits.iter().any(|it| it.0 == rank && it.2 != guise && (it.3 != grid || !is_solution));
    Dealt { guise, holding: if has_rival { Holding::FoundTwice } else { Holding::Found } }
}

fn telling_fits<'a>(grid: &'a Grid, task: &'a Task) -> impl Iterator<Item = (usize, Fit)> {
    let fits = task.guises.iter().map(|guise| Fit::of(grid, &guise.puzzle));
    fits.enumerate().filter(|(_, fit)| fit.is_telling())
}

/// Another's puzzle that the grid fits better than this one, which it was judged against.
pub(super) fn anothers(grid: &Grid, puzzle: usize, fit: Fit, own: &Assignment) -> Option<Which> {
    let (homework, Dealt { guise, holding }) =
        own.homework.as_deref().zip(own.puzzles[puzzle].dealt)?;
    let to_beat = match holding {
        Holding::Given if !fit.is_whole() => fit.evidence(),
        Holding::Unknown if fit.is_telling() => return Some(Which { task: puzzle, guise }),
        Holding::Unknown => isize::MIN,
        _ => return None,
    };
    let all = homework.tasks.iter().enumerate().flat_map(|(task, it)| {
        telling_fits(grid, it).map(move |(guise, fit)| (Which { task, guise }, fit.evidence()))
    });
    let is_own = |which: Which| {
        own.puzzles[which.task].dealt == Some(Dealt { guise: which.guise, holding: Holding::Given })
    };
    let better = all.filter(|&(which, evidence)| evidence > to_beat && !is_own(which));
    let best = better.max_by_key(|&(which, evidence)| (evidence, solves(grid, which, homework)));
    best.map(|(which, _)| which)
}

fn solves(grid: &Grid, which: Which, homework: &Homework) -> bool {
    homework.tasks[which.task].guises[which.guise].solution.as_ref() == Some(grid)
}

pub(super) fn review_of_anothers(grid: &Grid, which: Which, own: &Assignment) -> Option<Review> {
    let homework = own.homework.as_deref()?;
    let copies =
        Vec::from_iter(homework.copies_with(which.task, which.guise).take(Review::MOST_NAMES));
    let holders = copies.iter().filter_map(|&copy| homework.copies[copy].holder.as_ref());
    Some(Review::AnothersPuzzle {
        puzzle: own.name_among_several(which.task).map(str::to_owned),
        copy: copies.first()? + 1,
        holders: holders.map(|holder| holder.label()).collect(),
        is_solved: solves(grid, which, homework),
    })
}
