//! Whose puzzle a grid is from, where it is not the student's own.

use super::fit::Fit;
use crate::grade::model::{Assignment, Dealt, Holding, Homework, Review};
use crate::sudoku::{BLANK, Grid};

/// A puzzle of the homework, and how much of it a grid has.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub task: usize,
    guise: usize,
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
    let all = homework.tasks.iter().enumerate().flat_map(|(index, task)| {
        let own = own.puzzles[index].dealt.filter(|it| it.holding != Holding::Unknown);
        let others = Fit::telling(grid, task)
            .filter(move |(guise, _)| own.is_none_or(|it| it.guise != *guise));
        others.map(move |(guise, fit)| {
            let is_solved = task.guises[guise].solution.as_ref() == Some(grid);
            let likeness = if is_solved { Likeness::Solution } else { Likeness::Clues };
            (fit.evidence(), Source { task: index, guise, likeness })
        })
    });
    let better = all.filter(|&(evidence, _)| evidence > evidence_to_beat);
    better.max_by_key(|(evidence, it)| (*evidence, it.likeness)).map(|(_, source)| source)
}

/// On a printed or locked sheet the givens stay, so a copy shows only in the cells between them.
fn by_filled_cells(grid: &Grid, task: usize, own: Dealt, homework: &Homework) -> Option<Source> {
    let (guises, numbers) = (&homework.tasks[task].guises, grid.values());
    let givens = guises[own.guise].puzzle.givens().values();
    let filled = Vec::from_iter(
        (0..numbers.len()).filter(|&it| givens[it] == BLANK && numbers[it] != BLANK),
    );
    let agreeing = |guise: usize| {
        let solution = guises[guise].solution.as_ref()?.values();
        Some(filled.iter().filter(|&&cell| solution[cell] == numbers[cell]).count())
    };
    // Fewer cells might agree by chance.
    let is_telling = filled.len() + 1 >= 2 * grid.shape().side();
    (is_telling && 2 * agreeing(own.guise)? <= filled.len()).then_some(())?;
    let (count, guise) =
        (0..guises.len()).filter_map(|guise| Some((agreeing(guise)?, guise))).max()?;
    (10 * count >= 9 * filled.len()).then_some(Source {
        task,
        guise,
        likeness: Likeness::FilledCells,
    })
}

impl Source {
    pub(super) fn review(self, own: &Assignment) -> Option<Review> {
        let homework = own.homework.as_deref()?;
        let copies =
            Vec::from_iter(homework.copies_with(self.task, self.guise).take(Review::MOST_NAMES));
        let holders = copies.iter().filter_map(|&copy| homework.copies[copy].holder.as_ref());
        let (holders, copy) = (holders.map(|holder| holder.label()).collect(), copies.first()? + 1);
        let puzzle = own.name_among_several(self.task).map(str::to_owned);
        let (is_solved, has_a_copy) = (
            self.likeness == Likeness::Solution,
            !own.puzzles[self.task].is_held(Holding::Unknown),
        );
        Some(match self.likeness {
            Likeness::FilledCells => Review::AnothersNumbers { puzzle, copy, holders },
            _ => Review::AnothersPuzzle { puzzle, copy, holders, is_solved, has_a_copy },
        })
    }
}
