//! Where a student stands on each puzzle, by what they sent and what the teacher says they wrote.

use std::borrow::Cow;

use super::choosing::{self, Candidate};
use super::trouble::{self, Trouble};
use crate::grade::model::{
    Assignment, CorrectionProblem, Edit, Review, RowProblem, Sent, TypedAnswer,
};

pub(super) struct Standing<'a> {
    pub best: Option<Candidate<'a>>,
    /// Why the score cannot be trusted.
    pub doubt: Option<&'a Trouble<'a>>,
    pub reviews: Vec<Review>,
    is_typed: bool,
}

pub(super) fn standings<'a>(
    sent: &'a [Sent],
    troubles: &'a [Trouble<'a>],
    assignment: &Assignment,
) -> Vec<Standing<'a>> {
    let candidates = Vec::from_iter(sent.iter().filter_map(|sent| Candidate::of(sent, assignment)));
    let standing = |puzzle| {
        let answers = choosing::latest_answers(&candidates, puzzle);
        let mut reviews = choosing::oddities(&answers, puzzle, assignment);
        // What was handed in before counts for nothing, but the teacher would want to know.
        let earlier = candidates.iter().find(|it| it.puzzle == puzzle && it.anothers.is_some());
        let earlier = earlier.filter(|_| answers.iter().all(|answer| answer.anothers.is_none()));
        reviews.extend(earlier.and_then(|it| it.review_if_anothers(assignment)));
        let best = choosing::best(&answers);
        let doubt = trouble::doubt(best.as_ref(), troubles);
        let later = best
            .as_ref()
            .filter(|_| doubt.is_none())
            .and_then(|best| trouble::after(best, troubles));
        reviews.extend(
            later.map(|it| Review::LaterAttemptUnread { file: it.sent.item.own_name().to_owned() }),
        );
        Standing { best, doubt, reviews, is_typed: false }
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
            Candidate {
                sent: read.sent,
                ..Candidate::judged(grid, read.beside, read.puzzle, assignment)
            }
        }
    };
    let (puzzle, answer) = (answer.puzzle, answer.traced(assignment));
    let reviews = choosing::oddities(&[&answer], puzzle, assignment);
    standings[puzzle] = Standing { best: Some(answer), doubt: None, reviews, is_typed: true };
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
    let answer = Candidate::judged(read.grid, read.beside, puzzle, assignment).traced(assignment);
    // Nobody has said what an unread file holds.
    let doubt = standings[from].doubt;
    let reviews = choosing::oddities(&[&answer], puzzle, assignment);
    let best = Some(Candidate { sent: read.sent, ..answer });
    standings[puzzle] = Standing { best, doubt, reviews, is_typed: false };
    Ok(())
}
