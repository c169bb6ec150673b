//! What a worksheet's page says of itself, by its code or else by its printed givens.

use std::collections::{BTreeMap, BTreeSet};

use super::fit::Fit;
use super::standing::Standing;
use super::trouble::Trouble;
use crate::grade::model::{Assignment, Code, Found, Homework, Item, Review, Sent};
use crate::read::{Cause, Miss};
use crate::sudoku::Grid;

/// The copy and the task that a page was printed for, if only one could have been.
pub(crate) fn printed_for(item: &Item, homework: &Homework) -> Option<Code> {
    if let Some(code) = item.code().and_then(|text| Code::read(text, homework)) {
        return Some(code);
    }
    let copies =
        Fit::telling(grid_in(item)?, homework).into_iter().flat_map(|(task, derived, _)| {
            homework.copies_with(task, derived).iter().map(move |&copy| Code::Own { copy, task })
        });
    match Vec::from_iter(copies.take(2))[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The same for each grid or fault of one picture, where a page has several. One that has lost its
/// code goes with those beside it, since a small grid alone may fit the puzzles of many copies.
pub(crate) fn each_printed_for(picture: &[Sent], homework: &Homework) -> Vec<Option<Code>> {
    let items = || picture.iter().map(|sent| &sent.item);
    let mut known = Vec::from_iter(items().map(|item| Code::read(item.code()?, homework)));
    if known.iter().all(Option::is_none) {
        known = items().map(|item| printed_for(item, homework)).collect();
        // A page with no codes and the grids of several copies may be the key.
        let mut copies = known.iter().filter_map(|code| Some(code.as_ref()?.own()?.0));
        if copies.next().is_some_and(|first| copies.any(|other| other != first)) {
            return vec![None; picture.len()];
        }
    }
    let own = BTreeSet::from_iter(known.iter().filter_map(|code| code.as_ref()?.own()));
    let on_their_pages = BTreeSet::from_iter(
        own.iter()
            .flat_map(|&(copy, task)| homework.page_with(copy, task).map(move |it| (copy, it))),
    );
    let by_neighbours = |item: &Item| {
        let grid = grid_in(item)?;
        let mut fitting = on_their_pages.difference(&own).filter(|&&(copy, task)| {
            Fit::of(grid, &homework.derived(copy, task).puzzle).is_telling()
        });
        let &(copy, task) = fitting.next().filter(|_| fitting.next().is_none())?;
        Some(Code::Own { copy, task })
    };
    items().zip(known).map(|(item, code)| code.or_else(|| by_neighbours(item))).collect()
}

fn grid_in(item: &Item) -> Option<&Grid> {
    match &item.found {
        Found::Grid { grid, .. } => Some(grid),
        _ => item.in_view(),
    }
}

/// Each puzzle of which nothing was read, though its page came in, with the fault that says so.
/// Only a grid that was seen to be empty is unanswered.
pub(super) fn lost_grids<'a>(
    sent: &'a [Sent],
    standings: &[Standing<'a>],
    own_copy: Option<usize>,
    assignment: &Assignment,
) -> Vec<(usize, Trouble<'a>)> {
    let Some(homework) = assignment.homework.as_deref().filter(|it| it.shares_pages()) else {
        return Vec::new();
    };
    let is_untouched = |sent: &Sent, task: usize| {
        let givens = assignment.puzzles[task].puzzle().givens();
        matches!(&sent.item.found, Found::Grid { grid, .. } if grid == givens)
    };
    let coded = |sent: &Sent| assignment.code_of(&sent.item)?.own();
    let shows = |sent: &Sent, task: usize| {
        let counted = standings[task].best.as_ref().and_then(|best| best.sent);
        coded(sent).or(sent.printed_for).is_some_and(|(_, it)| it == task)
            || counted.is_some_and(|it| std::ptr::eq(it, sent))
            || is_untouched(sent, task)
    };
    let lost = |task: usize| {
        let Standing { best: None, doubt: None, .. } = standings[task] else { return None };
        let is_blank = |sent: &Sent| match coded(sent) {
            Some((_, coded)) => coded == task && matches!(sent.item.found, Found::Grid { .. }),
            // Puzzles with no givens look alike, and one empty grid must not stand for them all.
            None => {
                is_untouched(sent, task)
                    && (0..standings.len()).filter(|&it| is_untouched(sent, it)).count() == 1
            }
        };
        if sent.iter().any(is_blank) {
            return None;
        }
        let page = homework.page_with(own_copy.unwrap_or_default(), task);
        let mut on_paper = sent.iter().filter(|it| it.item.on_paper.is_some());
        let sent = on_paper.find(|sent| page.clone().any(|task| shows(sent, task)))?;
        Some((task, Trouble { sent, fault: Cause::Picture(Miss::NotAmongOthers).fault() }))
    };
    (0..standings.len()).filter_map(lost).collect()
}

/// Where students share a puzzle, only the code shows that a page is somebody else's.
pub(super) fn printed_for_others(
    standings: &[Standing],
    own: &[usize],
    assignment: &Assignment,
) -> Vec<Review> {
    let review = |standing: &Standing| {
        let (best, homework) = (standing.best.as_ref()?, assignment.homework.as_ref()?);
        let Code::Own { copy, .. } = assignment.code_of(&best.sent?.item)? else { return None };
        let holders = homework.copies[copy].holder.iter().map(|it| it.label()).collect();
        let review =
            Review::AnothersPage { page: best.sent?.item.label(), copy: copy + 1, holders };
        (!own.is_empty()
            && !own.contains(&copy)
            && best.anothers.is_none()
            && best.sent?.doubt.is_none())
        .then_some(review)
    };
    once_a_page(standings.iter().filter_map(review))
}

/// One for each page of a copy that a pile has twice.
pub(super) fn second_pages(sent: &[Sent]) -> Vec<Review> {
    let mut by_puzzle = BTreeMap::<_, Vec<String>>::new();
    // One photo may show two prints of a sheet. A pupil's rough grid beside theirs has no code.
    let are_twins = |a: &Item, b: &Item| {
        grid_in(a).and(grid_in(b)).is_some() && a.code().is_some() == b.code().is_some()
    };
    let is_one_page = |a: &Sent, b: &Sent| {
        a.item.is_beside(&b.item) && a.printed_for == b.printed_for && !are_twins(&a.item, &b.item)
    };
    for page in sent.chunk_by(is_one_page) {
        if let Some(puzzle) = page[0].printed_for {
            by_puzzle.entry(puzzle).or_default().push(page[0].item.label());
        }
    }
    let doubles = by_puzzle.into_values().filter(|pages| pages.len() > 1);
    once_a_page(doubles.map(|all| Review::SecondPage {
        pages: all.into_iter().take(Review::MOST_NAMES).collect(),
    }))
}

/// Each grid of a page would say the same.
fn once_a_page(reviews: impl Iterator<Item = Review>) -> Vec<Review> {
    let mut reviews = Vec::from_iter(reviews);
    reviews.dedup();
    reviews
}

/// There is none once the teacher has said what is on the page, or if a better page counts.
pub(super) fn lost_pencil(sent: &[Sent], standings: &[Standing]) -> Option<Review> {
    let is_short =
        |it: &Standing| it.best.as_ref().is_none_or(|it| !it.is_typed && !it.grid.is_full());
    let has_blanks = |it: &&Sent| {
        it.item.on_paper.as_ref().is_some_and(|it| it.is_two_tone)
            && matches!(&it.item.found, Found::Grid { grid, .. } if !grid.is_full())
    };
    let page = sent.iter().find(has_blanks).filter(|_| standings.iter().any(is_short))?;
    Some(Review::PencilMayBeLost { page: page.item.label() })
}
