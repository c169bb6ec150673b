//! What a page says of whose it is, of which puzzle, and of what to do.

use super::Fonts;
use crate::grade::model::Homework;
use crate::messages::say;
use crate::sudoku::Puzzle;
use crate::text::{joined, shortened};

/// In characters. More would be too small to read.
const LONGEST_LINE: usize = 120;

/// The name of a copy's holder, or else an id, where the fonts can draw it.
pub(super) fn printed_label(homework: &Homework, copy: usize, fonts: &Fonts) -> Option<String> {
    let ((holder, _), name) = homework.holder(copy).zip(homework.label(copy))?;
    first_drawable([&name].into_iter().chain(holder.ids()), fonts)
}

pub(super) fn first_drawable<'a>(
    texts: impl IntoIterator<Item = &'a String>,
    fonts: &Fonts,
) -> Option<String> {
    texts.into_iter().map(|text| one_line(text)).find(|text| fonts.shared_line(text).is_legible())
}

pub(super) fn printed_title(title: &str, fonts: &Fonts) -> String {
    first_drawable([&title.to_owned()], fonts).unwrap_or_else(|| "Sudoku".to_owned())
}

/// The teacher's words stand in place of the usual rule, but a variant's rules must still be given.
pub(crate) fn instructions(homework: &Homework, puzzle: &Puzzle) -> String {
    let ours = puzzle.instructions();
    match &homework.terms.instructions {
        None => ours.text(homework.terms.language),
        Some(own) if ours == Puzzle::blank(puzzle.shape()).instructions() => own.clone(),
        Some(own) => format!("{own}\n{}", ours.text(homework.terms.language)),
    }
}

fn one_line(text: &str) -> String {
    shortened(&joined(text.split_whitespace(), " "), LONGEST_LINE)
}

/// `Copy 7`, or `Copy 7, puzzle 2 of 3`.
pub(super) fn copy_and_puzzle(homework: &Homework, copy: usize, task: usize) -> String {
    let which = match homework.tasks.len() {
        1 => say!(copy_number { number: copy + 1 }),
        count => say!(copy_and_puzzle { count, copy: copy + 1, puzzle: task + 1 }),
    };
    which.title(homework.terms.language)
}
