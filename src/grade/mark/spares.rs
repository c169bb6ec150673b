//! Whether a student has worked on a spare copy in place of their own.

use super::hand::{self, Answer, Answers};
use crate::grade::model::{Assignment, ClassRow, Code, Found, Homework, Review, Sent, Student};
use crate::sudoku::Grid;

/// For each task, the copy that they worked on, if any of those is a spare.
pub(super) fn copies_used(class_row: &ClassRow, class: &Assignment) -> Option<Vec<usize>> {
    let homework = class.homework.as_deref()?;
    let spares = homework.spares();
    let is_known =
        class_row.rulings.copy.is_some() || class_row.copy.is_some_and(|it| homework.is_spare(it));
    if spares.is_empty() || is_known {
        return None;
    }
    let all = hand::answers(class_row, homework);
    let answer =
        |copy: usize, task: usize| all[task].get(&homework.copies[copy].derived_puzzles[task]);
    let spare_by_code = |sent: &Sent| match class.code_of(&sent.item)? {
        Code::Own { copy, .. } if homework.is_spare(copy) => Some(copy),
        _ => None,
    };
    let spare = class_row.sent.iter().find_map(spare_by_code).or_else(|| {
        let sure = spares.iter().map(|&it| (sure_answers(it, class_row.copy, &all, homework), it));
        sure.filter(|&(answers, _)| answers > 0).max().map(|(_, spare)| spare)
    })?;

    let tasks = 0..homework.tasks.len();
    let coded =
        class_row.sent.iter().filter(|sent| spare_by_code(sent).is_some()).filter_map(grid_in);
    let fitting = tasks.clone().filter_map(|task| Some(answer(spare, task)?.grid));
    let on_the_spare = Vec::from_iter(coded.chain(fitting));
    let own_for = |task: usize| {
        let (own, mine) = (class_row.copy?, answer(class_row.copy?, task)?);
        let is_better = match answer(spare, task) {
            Some(other) => mine.rank() > other.rank(),
            None => !on_the_spare.contains(&mine.grid),
        };
        (is_better && mine.grid != homework.derived(own, task).puzzle.givens()).then_some(own)
    };
    let copies = Vec::from_iter(tasks.map(|task| own_for(task).unwrap_or(spare)));
    copies.contains(&spare).then_some(copies)
}

/// How many grids can only be meant for this spare. A small grid may fit several puzzles by chance,
/// and nothing but a code tells a spare from a classmate's copy that has the same puzzle.
fn sure_answers(spare: usize, own: Option<usize>, all: &[Answers], homework: &Homework) -> usize {
    let is_sure = |&(task, &derived): &(usize, &usize)| {
        let Some(answer) = all[task].get(&derived) else { return false };
        let is_a_rival = |other_task: usize, other_derived: usize, other: &Answer| {
            let is_own = own
                .is_some_and(|it| homework.copies[it].derived_puzzles[other_task] == other_derived);
            let is_as_near = other.right_cells == answer.right_cells;
            other.grid == answer.grid
                && (other_task, other_derived) != (task, derived)
                && (is_own
                    || other.right_cells > answer.right_cells
                    || is_as_near && other_task == task)
        };
        let has_a_rival = |(task, answers): (usize, &Answers)| {
            answers.iter().any(|(&derived, other)| is_a_rival(task, derived, other))
        };
        homework.copies_with(task, derived).iter().all(|&copy| homework.is_spare(copy))
            && !all.iter().enumerate().any(has_a_rival)
    };
    homework.copies[spare].derived_puzzles.iter().enumerate().filter(is_sure).count()
}

/// The sheet that was printed for a student may be scanned, blank, along with their spare.
pub(super) fn drop_blank_sheet(class_row: &mut ClassRow, used: &[usize], class: &Assignment) {
    let Some((homework, own)) = class.homework.as_deref().zip(class_row.copy) else { return };
    let replaced = (0..used.len()).filter(|&task| used[task] != own);
    let blanks = Vec::from_iter(replaced.map(|task| homework.derived(own, task).puzzle.givens()));
    let is_blank = |sent: &Sent| {
        let mut doubtful_cells = sent.item.on_paper.iter().flat_map(|it| &it.doubtful_cells);
        grid_in(sent).is_some_and(|it| blanks.contains(&it))
            && !doubtful_cells.any(|it| it.is_unsure)
    };
    if !class_row.sent.iter().all(is_blank) {
        class_row.sent.retain(|sent| !is_blank(sent));
    }
}

/// Whoever hands in both their own sheet and a spare has copied from nobody. They have answered two
/// copies, which is a doubt of its own.
pub(super) fn count_both_sheets(student: &mut Student, theirs: &[usize]) {
    if student.score.is_none() {
        return;
    }
    student.reviews.retain(|review| match *review {
        Review::AnothersPuzzle { copy, .. } if theirs.contains(&(copy - 1)) => {
            student.copies.push(copy - 1);
            false
        }
        _ => true,
    });
    student.copies.sort_unstable();
    student.copies.dedup();
}

fn grid_in(sent: &Sent) -> Option<&Grid> {
    match &sent.item.found {
        Found::Grid { grid, .. } => Some(grid),
        _ => None,
    }
}
