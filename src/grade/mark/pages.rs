//! What a worksheet's page says of itself, by its code or else by its printed givens.

use std::collections::BTreeMap;

use super::fit::Fit;
use super::standing::Standing;
use crate::grade::model::{Assignment, Code, Found, Homework, Item, Review, Sent};

/// The copy and the task that a page was printed for, if only one could have been.
pub(crate) fn printed_for(item: &Item, homework: &Homework) -> Option<Code> {
    if let Some(code) = item.code().and_then(|text| Code::read(text, homework)) {
        return Some(code);
    }
    let grid = match &item.found {
        Found::Grid { grid, .. } => grid,
        _ => item.in_view()?,
    };
    let copies = Fit::telling(grid, homework).into_iter().flat_map(|(task, guise, _)| {
        homework.copies_with(task, guise).iter().map(move |&copy| Code::Own { copy, task })
    });
    match Vec::from_iter(copies.take(2))[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Where students share a puzzle, only the code shows that a page is somebody else's.
pub(super) fn printed_for_others(
    standings: &[Standing],
    own: Option<usize>,
    assignment: &Assignment,
) -> Vec<Review> {
    let review = |standing: &Standing| {
        let (best, homework) = (standing.best.as_ref()?, assignment.homework.as_ref()?);
        let Code::Own { copy, .. } = assignment.code_of(&best.sent?.item)? else { return None };
        let holders = homework.copies[copy].holder.iter().map(|it| it.label()).collect();
        let review =
            Review::AnothersPage { page: best.sent?.item.label(), copy: copy + 1, holders };
        (copy != own? && best.anothers.is_none() && best.sent?.doubt.is_none()).then_some(review)
    };
    standings.iter().filter_map(review).collect()
}

/// One for each puzzle of a copy that a pile has twice.
pub(super) fn second_pages(sent: &[Sent]) -> Vec<Review> {
    let mut by_puzzle = BTreeMap::<_, Vec<String>>::new();
    for page in sent.chunk_by(|a, b| a.item.is_beside(&b.item) && a.printed_for == b.printed_for) {
        if let Some(puzzle) = page[0].printed_for {
            by_puzzle.entry(puzzle).or_default().push(page[0].item.label());
        }
    }
    let doubles = by_puzzle.into_values().filter(|pages| pages.len() > 1);
    doubles
        .map(|all| Review::SecondPage { pages: all.into_iter().take(Review::MOST_NAMES).collect() })
        .collect()
}

/// There is none once the teacher has said what is on the page, or if a better page counts.
pub(super) fn lost_pencil(sent: &[Sent], standings: &[Standing]) -> Option<Review> {
    let is_short =
        |it: &Standing| it.best.as_ref().is_none_or(|it| !it.is_typed && !it.grid.is_full());
    let has_blanks = |it: &&Sent| {
        it.item.sight.as_ref().is_some_and(|it| it.is_two_tone)
            && matches!(&it.item.found, Found::Grid { grid, .. } if !grid.is_full())
    };
    let page = sent.iter().find(has_blanks).filter(|_| standings.iter().any(is_short))?;
    Some(Review::PencilMayBeLost { page: page.item.label() })
}
