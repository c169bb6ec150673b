//! What a page says of whose it is, of which puzzle, and of what to do.

use super::Fonts;
use crate::grade::model::Homework;
use crate::sudoku::Puzzle;
use crate::text::{counted, joined, shortened};

const MOST_NAMES_IN_A_WARNING: usize = 10;
/// In characters. More would be too small to read.
const LONGEST_LINE: usize = 120;

/// The name of a copy's holder, or else an id, where the fonts can draw it.
pub(super) fn printed_label(homework: &Homework, copy: usize, fonts: &Fonts) -> Option<String> {
    let (holder, id) = homework.holder(copy)?;
    let name = id.map_or_else(|| holder.label(), |id| format!("{} ({id})", holder.label()));
    first_drawable([&name].into_iter().chain(holder.ids()), fonts)
}

pub(super) fn first_drawable<'a>(
    texts: impl IntoIterator<Item = &'a String>,
    fonts: &Fonts,
) -> Option<String> {
    texts.into_iter().map(|text| one_line(text)).find(|text| fonts.line(text).is_whole)
}

pub(super) fn printed_title(title: &str, fonts: &Fonts) -> String {
    first_drawable([&title.to_owned()], fonts).unwrap_or_else(|| "Sudoku".to_owned())
}

/// The teacher's words stand in place of the usual rule, but a variant's rules must still be given.
pub(super) fn instructions(homework: &Homework, puzzle: &Puzzle) -> String {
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
    match homework.tasks.len() {
        1 => format!("Copy {}", copy + 1),
        count => format!("Copy {}, puzzle {} of {count}", copy + 1, task + 1),
    }
}

/// Of the texts that are left out of a PDF, since no font has their letters.
pub(crate) fn font_warnings(
    title: &str,
    names: impl Iterator<Item = String>,
    fonts: &Fonts,
) -> Vec<String> {
    let is_lacking = |text: &str| !fonts.line(&one_line(text)).is_whole;
    let lacking = Vec::from_iter(names.filter(|name| is_lacking(name)));
    let of_names = (!lacking.is_empty()).then(|| {
        let shown =
            joined(lacking.iter().take(MOST_NAMES_IN_A_WARNING).map(|it| shortened(it, 40)), "; ");
        let count = counted(lacking.len(), "name");
        format!(
            "the font lacks letters of {count} ({shown}), so an id or a line to write on stands \
             there"
        )
    });
    let of_title = is_lacking(title)
        .then(|| "the font lacks letters of the title, so it is left out".to_owned());
    of_names.into_iter().chain(of_title).collect()
}
