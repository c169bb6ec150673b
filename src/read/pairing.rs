//! Which of a record's grids is its puzzle. A line with several grids is a record too.

use smallvec::SmallVec;

use crate::sudoku::Grid;

/// One field of a record.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    /// Its grid, or the puzzle in its text.
    pub grid: Option<&'a Grid>,
    pub name: Name,
}

/// What the field's name says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Puzzle,
    Answer,
    Neither,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Alone,
    Puzzle,
    /// To the part with this index.
    Answer(usize),
    /// Several different puzzles may be its own.
    Unclear,
}

pub(super) type Links = SmallVec<[Link; 8]>;

/// The puzzle is the field that is called so, or else the grid with the most blanks that is not
/// named like an answer. Where different puzzles each stand before their own answers, they all are.
pub(super) fn pair(parts: &[Part]) -> Links {
    let is_called = parts.iter().any(|part| part.name == Name::Puzzle);
    let blanks = |part: &Part| match part.name {
        Name::Puzzle => part.grid.map(Grid::blanks),
        Name::Neither if !is_called => part.grid.map(Grid::blanks).filter(|&count| count > 0),
        _ => None,
    };
    let emptiest = (0..parts.len())
        .rev()
        .max_by_key(|&at| (blanks(&parts[at]), parts[at].name == Name::Puzzle));
    let Some(puzzle) = emptiest.filter(|&at| is_called || blanks(&parts[at]).is_some()) else {
        return parts.iter().map(|_| Link::Alone).collect();
    };
    let givens = parts[puzzle].grid;
    let most = blanks(&parts[puzzle]).unwrap_or(0);
    if let Some(links) = in_turns(parts, |part| blanks(part).is_some_and(|count| 2 * count >= most))
    {
        return links;
    }
    let tries = |part: &Part| part.grid.zip(givens).is_none_or(|(grid, it)| grid.is_a_try_at(it));
    let others = || parts.iter().enumerate().filter(|&(at, _)| at != puzzle).map(|(_, part)| part);
    // `{"easy": ..., "hard": ...}` is two puzzles, not a puzzle and a wrong answer.
    if !is_called && others().all(|part| blanks(part).is_some() && !tries(part)) {
        return parts.iter().map(|_| Link::Alone).collect();
    }
    let is_unclear = others().any(|part| part.name == Name::Puzzle && !tries(part));
    let link = |(at, part): (usize, &Part)| match part.name {
        _ if at == puzzle => Link::Puzzle,
        Name::Puzzle if is_unclear || part.grid.is_none() || part.grid == givens => Link::Puzzle,
        _ if is_unclear => Link::Unclear,
        _ => Link::Answer(puzzle),
    };
    parts.iter().enumerate().map(link).collect()
}

/// Each puzzle and the grids after it, if there are several, as in a printed list of pairs.
fn in_turns(parts: &[Part], may_be_a_puzzle: impl Fn(&Part) -> bool) -> Option<Links> {
    if parts.len() < 3 || !may_be_a_puzzle(&parts[0]) {
        return None;
    }
    let tries = |answer: usize, puzzle: usize| {
        parts[answer].grid.zip(parts[puzzle].grid).is_some_and(|(grid, it)| grid.is_a_try_at(it))
    };
    let mut starts = SmallVec::<[usize; 8]>::from_slice(&[0]);
    for (at, part) in parts.iter().enumerate().skip(1) {
        let start = starts[starts.len() - 1];
        if may_be_a_puzzle(part) && !(at == start + 1 && tries(at, start)) {
            starts.push(at);
        }
    }
    starts.push(parts.len());
    // Otherwise it is one puzzle, and answers of which some are hardly begun or far off.
    let is_another = |turn: &[usize]| {
        let is_borne_out = tries(turn[1] - 1, turn[0]) || turn[1] - turn[0] == starts[1];
        !tries(turn[0], 0) && is_borne_out
    };
    let has_no_answer =
        |turn: &[usize]| turn[1] == turn[0] + 1 && parts[turn[0]].name == Name::Puzzle;
    if !starts[1..].windows(2).any(is_another) || starts.windows(2).any(has_no_answer) {
        return None;
    }
    let link = |turn: &[usize], at: usize| match at - turn[0] {
        // A puzzle with no answer is checked itself, so that it gets a result.
        0 if turn[1] == at + 1 => Link::Alone,
        0 => Link::Puzzle,
        _ => Link::Answer(turn[0]),
    };
    Some(
        starts
            .windows(2)
            .flat_map(|turn| (turn[0]..turn[1]).map(move |at| link(turn, at)))
            .collect(),
    )
}

/// The answers on a line, each after its puzzle.
pub(super) fn on_one_line(grids: &[Grid]) -> impl Iterator<Item = (Option<&Grid>, &Grid)> {
    let parts = grids.iter().map(|grid| Part { grid: Some(grid), name: Name::Neither });
    let links = pair(&SmallVec::<[_; 8]>::from_iter(parts));
    links.into_iter().zip(grids).filter_map(|(link, grid)| match link {
        Link::Puzzle => None,
        Link::Answer(puzzle) => Some((Some(&grids[puzzle]), grid)),
        Link::Alone | Link::Unclear => Some((None, grid)),
    })
}
