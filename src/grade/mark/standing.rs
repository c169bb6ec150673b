//! Where a student stands on each puzzle, by what they sent and what the teacher says they wrote.

use std::borrow::Cow;

use super::choosing::{self, Candidate};
use super::trouble::{self, Trouble};
use crate::grade::model::{Assignment, Code, Edit, Mishap, Review, RowProblem, Sent, TypedAnswer};
use crate::read::DoubtfulCell;

#[derive(Default)]
pub(super) struct Standing<'a> {
    pub best: Option<Candidate<'a>>,
    /// Why the score cannot be trusted.
    pub doubt: Option<&'a Trouble<'a>>,
    pub reviews: Vec<Review>,
    /// Why their program gave no grid.
    pub mishap: Option<Mishap>,
}

/// A typed answer that fits nothing is added to `unclear`, with its row.
pub(super) fn standings<'a>(
    sent: &'a [Sent],
    troubles: &'a [Trouble<'a>],
    typed: &[TypedAnswer],
    assignment: &Assignment,
    unclear: &mut Vec<(u64, RowProblem)>,
) -> Vec<Standing<'a>> {
    let for_this_homework =
        sent.iter().filter(|it| assignment.code_of(&it.item) != Some(Code::OfOtherHomework));
    let mut candidates =
        Vec::from_iter(for_this_homework.filter_map(|sent| Candidate::of(sent, assignment)));
    if assignment.is_a_list {
        candidates = choosing::for_all_that_they_solve(candidates, assignment);
    }
    // For each puzzle, the pieces of which the teacher has said what they hold.
    let mut settled = vec![Vec::<&Sent>::new(); assignment.puzzles.len()];
    for answer in typed {
        let scope = Vec::from_iter(sent.iter().filter(|sent| is_in_scope(Some(sent), answer)));
        match correct(&mut candidates, answer, &scope, assignment) {
            Ok(Some(puzzle)) => settled[puzzle].extend(scope),
            Ok(None) => {}
            Err(problem) => unclear.push((answer.row, problem)),
        }
    }
    let mut by_puzzle = vec![Vec::new(); assignment.puzzles.len()];
    candidates.iter().for_each(|candidate| by_puzzle[candidate.puzzle].push(candidate));

    let standing = |(puzzle, all): (usize, &Vec<&Candidate<'a>>)| {
        let answers = choosing::of_the_latest_attempt(all);
        let mut reviews = choosing::oddities(&answers, puzzle, assignment);
        // What was handed in before counts for nothing, but the teacher would want to know.
        let earlier = all.iter().find(|it| it.anothers.is_some());
        let earlier = earlier.filter(|_| answers.iter().all(|answer| answer.anothers.is_none()));
        reviews.extend(earlier.and_then(|it| it.review_if_anothers(assignment)));
        let best = choosing::best(&answers);
        let open = troubles.iter().filter(|trouble| {
            !settled[puzzle].iter().any(|sent| sent.item.is_beside(&trouble.sent.item))
        });
        // A page that could not be read may still say which puzzle it is for.
        let is_for_it = |it: &&Trouble| match assignment.code_of(&it.sent.item) {
            Some(Code::Own { task, .. }) => task == puzzle,
            _ => true,
        };
        let doubt = trouble::doubt(best.as_ref(), open.clone().filter(is_for_it));
        let later =
            best.as_ref().and_then(|best| { open }.find(|it| it.sent.attempt > best.attempt()));
        if let Some(later) = later.filter(|_| doubt.is_none()) {
            reviews
                .push(Review::LaterAttemptUnread { file: later.sent.item.own_name().to_owned() });
        }
        Standing { best, doubt, reviews, mishap: None }
    };
    by_puzzle.iter().enumerate().map(standing).collect()
}

/// A grid that the teacher typed for all of the work is from no one piece.
fn is_in_scope(sent: Option<&Sent>, answer: &TypedAnswer) -> bool {
    let has_it = |scope: &Vec<usize>| sent.is_some_and(|sent| scope.contains(&sent.address()));
    answer.scope.as_ref().is_none_or(has_it)
}

/// Puts what the teacher typed in place of what was read from its `scope`. Returns the puzzle that
/// it answers, if she has said what is written there.
fn correct<'a>(
    all: &mut Vec<Candidate<'a>>,
    typed: &TypedAnswer,
    scope: &[&'a Sent],
    assignment: &Assignment,
) -> Result<Option<usize>, RowProblem> {
    let read = Vec::from_iter(all.iter().filter(|it| is_in_scope(it.sent, typed)));
    let best_for = |puzzle: usize| {
        let answers = Vec::from_iter(read.iter().copied().filter(|it| it.puzzle == puzzle));
        choosing::best(&choosing::of_the_latest_attempt(&answers))
    };
    let only = read
        .first()
        .map(|first| first.puzzle)
        .filter(|&it| read.iter().all(|read| read.puzzle == it));
    let (replaced, answer) = match &typed.edit {
        Edit::Grid(grid) => {
            let grid = Cow::Owned((**grid).clone());
            let answer = match typed.puzzle {
                Some(puzzle) => Candidate::judged(grid, None, puzzle, assignment),
                None => Candidate::placed(grid, None, assignment),
            };
            let earlier = best_for(answer.puzzle);
            if earlier.as_ref().is_some_and(|it| it.is_typed && it.grid != answer.grid) {
                return Err(RowProblem::Contradicts);
            }
            let piece = scope.first().copied().filter(|_| typed.scope.is_some());
            let sent = earlier.and_then(|it| it.sent).or(piece);
            (answer.puzzle, Candidate { sent, is_typed: true, ..answer })
        }
        Edit::Cells(changes) => {
            // One piece's only grid is meant, whichever puzzle it has turned out to answer.
            let puzzle = only.filter(|_| typed.scope.is_some()).or(typed.puzzle).or(only);
            let puzzle = puzzle.ok_or(if read.is_empty() {
                RowProblem::NoGridToChange
            } else {
                RowProblem::WhichPuzzle
            })?;
            let Candidate { mut grid, sent, beside, mut doubtful_cells, .. } =
                best_for(puzzle).ok_or(RowProblem::NoGridToChange)?;
            changes.iter().for_each(|change| grid.to_mut()[change.cell] = change.number);
            // A doubtful cell that the teacher has not named is as doubtful as before.
            doubtful_cells
                .retain(|it: &&DoubtfulCell| changes.iter().all(|change| change.cell != it.cell));
            let answer = Candidate::judged(grid, beside, puzzle, assignment);
            (puzzle, Candidate { sent, doubtful_cells, is_typed: true, ..answer })
        }
        Edit::Puzzle => {
            let puzzle = typed.puzzle.unwrap_or_default();
            let Some(Candidate { grid, sent, beside, doubtful_cells, puzzle: from, .. }) =
                only.and_then(best_for)
            else {
                let is_idle = read.is_empty() || best_for(puzzle).is_some();
                return if is_idle { Ok(None) } else { Err(RowProblem::NoGridToChange) };
            };
            (
                from,
                Candidate {
                    sent,
                    doubtful_cells,
                    ..Candidate::judged(grid, beside, puzzle, assignment)
                },
            )
        }
    };
    let (settled, doubtful_cells) =
        (answer.is_typed.then_some(answer.puzzle), answer.doubtful_cells.clone());
    all.retain(|it| it.puzzle != replaced || !is_in_scope(it.sent, typed));
    all.push(answer.traced(assignment).doubted(doubtful_cells, assignment));
    Ok(settled)
}
