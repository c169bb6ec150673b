//! Where a student stands on each puzzle, by what they sent and what the teacher says they wrote.

use std::borrow::Cow;

use super::choosing::{self, Candidate};
use super::trouble::{self, Trouble};
use crate::grade::model::{
    Assignment, Code, CorrectionProblem, Edit, Mishap, Review, RowProblem, Sent, TypedAnswer,
};
use crate::read::Glimpse;

#[derive(Default)]
pub(super) struct Standing<'a> {
    pub best: Option<Candidate<'a>>,
    /// Why the score cannot be trusted.
    pub doubt: Option<&'a Trouble<'a>>,
    pub reviews: Vec<Review>,
    pub is_typed: bool,
    /// Why their program gave no grid.
    pub mishap: Option<Mishap>,
}

pub(super) fn standings<'a>(
    sent: &'a [Sent],
    troubles: &'a [Trouble<'a>],
    assignment: &Assignment,
) -> Vec<Standing<'a>> {
    let for_this_homework =
        sent.iter().filter(|it| assignment.code_of(&it.item) != Some(Code::OfOtherHomework));
    let mut candidates =
        Vec::from_iter(for_this_homework.filter_map(|sent| Candidate::of(sent, assignment)));
    if assignment.is_a_list {
        candidates = choosing::for_all_that_they_solve(candidates, assignment);
    }
    let standing = |puzzle| {
        let answers = choosing::latest_answers(&candidates, puzzle);
        let mut reviews = choosing::oddities(&answers, puzzle, assignment);
        // What was handed in before counts for nothing, but the teacher would want to know.
        let earlier = candidates.iter().find(|it| it.puzzle == puzzle && it.anothers.is_some());
        let earlier = earlier.filter(|_| answers.iter().all(|answer| answer.anothers.is_none()));
        reviews.extend(earlier.and_then(|it| it.review_if_anothers(assignment)));
        let best = choosing::best(&answers);
        // A page that could not be read may still say which puzzle it is for.
        let is_for_it = |it: &&Trouble| match assignment.code_of(&it.sent.item) {
            Some(Code::Own { task, .. }) => task == puzzle,
            _ => true,
        };
        let doubt = trouble::doubt(best.as_ref(), troubles.iter().filter(is_for_it));
        if doubt.is_none()
            && let Some(later) = best.as_ref().and_then(|best| trouble::after(best, troubles))
        {
            let file = later.sent.item.own_name().to_owned();
            reviews.push(Review::LaterAttemptUnread { file });
        }
        Standing { best, doubt, reviews, ..Standing::default() }
    };
    (0..assignment.puzzles.len()).map(standing).collect()
}

/// Puts what the teacher typed in place of what was read.
pub(super) fn correct(
    standings: &mut [Standing],
    typed: &TypedAnswer,
    assignment: &Assignment,
) -> Result<(), CorrectionProblem> {
    let answer = match &typed.edit {
        Edit::Grid(grid) => {
            let grid = Cow::Owned((**grid).clone());
            let answer = match typed.puzzle {
                Some(puzzle) => Candidate::judged(grid, None, puzzle, assignment),
                None => Candidate::placed(grid, None, assignment),
            };
            let earlier = &standings[answer.puzzle];
            if earlier.is_typed && earlier.best.as_ref().is_some_and(|it| it.grid != answer.grid) {
                return Err(RowProblem::Contradicts.at(typed.row));
            }
            Candidate { sent: earlier.best.as_ref().and_then(|it| it.sent), ..answer }
        }
        Edit::Puzzle => return move_answer(standings, typed, assignment),
        Edit::Cells(changes) => {
            let is_meant = |best: &&Candidate| typed.puzzle.is_none_or(|it| it == best.puzzle);
            let read = standings.iter().filter_map(|it| it.best.as_ref()).filter(is_meant);
            let read = match Vec::from_iter(read)[..] {
                [only] => only,
                [] => return Err(RowProblem::NoGridToChange.at(typed.row)),
                _ => return Err(RowProblem::WhichPuzzle.at(typed.row)),
            };
            let mut grid = read.grid.clone();
            changes.iter().for_each(|change| grid.to_mut()[change.cell] = change.number);
            // A doubtful cell that the teacher has not named is as doubtful as before.
            let is_unsettled = |it: &&Glimpse| changes.iter().all(|change| change.cell != it.cell);
            let glimpses = read.glimpses.iter().copied().filter(is_unsettled).collect();
            Candidate {
                sent: read.sent,
                glimpses,
                ..Candidate::judged(grid, read.beside, read.puzzle, assignment)
            }
        }
    };
    let (puzzle, glimpses) = (answer.puzzle, answer.glimpses.clone());
    let answer = answer.traced(assignment).doubted(glimpses, assignment);
    let reviews = choosing::oddities(&[&answer], puzzle, assignment);
    standings[puzzle] =
        Standing { best: Some(answer), reviews, is_typed: true, ..Standing::default() };
    Ok(())
}

/// Takes the student's only grid for an answer to the puzzle that the teacher names.
fn move_answer(
    standings: &mut [Standing],
    typed: &TypedAnswer,
    assignment: &Assignment,
) -> Result<(), CorrectionProblem> {
    let puzzle = typed.puzzle.unwrap_or_default();
    let answered = Vec::from_iter((0..standings.len()).filter(|&it| standings[it].best.is_some()));
    let from = match answered[..] {
        [only] => only,
        _ if answered.is_empty() || answered.contains(&puzzle) => return Ok(()),
        _ => return Err(RowProblem::NoGridToChange.at(typed.row)),
    };
    standings[from].reviews.clear();
    let Some(read) = standings[from].best.take() else { return Ok(()) };
    let answer = Candidate::judged(read.grid, read.beside, puzzle, assignment)
        .traced(assignment)
        .doubted(read.glimpses, assignment);
    // Nobody has said what an unread file holds.
    let doubt = standings[from].doubt;
    let reviews = choosing::oddities(&[&answer], puzzle, assignment);
    let best = Some(Candidate { sent: read.sent, ..answer });
    standings[puzzle] = Standing { best, doubt, reviews, ..Standing::default() };
    Ok(())
}
