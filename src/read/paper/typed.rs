//! A ruled grid on a PDF's page with letters in it. Only cells with other ink are read as pictures.

use super::contents::{Content, contents};
use super::digits::{self, Seen};
use super::find::{Lattice, Located};
use super::picture::has_only_digits;
use super::portraits;
use crate::read::grids::{self, Margin, grid_of_cells};
use crate::read::text::value_of;
use crate::read::{Cause, Defect, DoubtfulCell, Fault, Miss, Notation};
use crate::sudoku::{BLANK, Grid};
use crate::text::quoted;
use crate::unpack::pdf::{Letter, Page, usual_direction};
use crate::unpack::photo::Photo;

/// `None` is a table of words.
pub(super) fn read(
    page: &Page,
    located: &Located,
    notation: Notation,
) -> Option<Result<Seen, Fault>> {
    let inside = page.letters.iter().filter(|it| located.lattice.place_of(it.middle).is_some());
    let lattice = located.lattice.facing(usual_direction(inside));
    let contents = contents(page, &lattice, notation);
    let texts = Vec::from_iter(contents.iter().map(|content| match content {
        Content::Text(text) | Content::Unclear(text) if !text.is_empty() => text.as_str(),
        _ => ".",
    }));
    let words = Vec::from_iter(texts.iter().filter(|text| value_of(text, &notation).is_none()));
    match words[..] {
        _ if 2 * words.len() > texts.iter().filter(|it| **it != ".").count() => return None,
        [word, ..] => return Some(Err(Cause::Broken(Defect::NotADigit(quoted(word))).fault())),
        [] => {}
    }
    let cells =
        Grid::collect(notation.shape, texts.iter().filter_map(|it| value_of(it, &notation)));
    let typed = grid_of_cells(cells, false, &notation).map_err(|it| Cause::Broken(it).fault());
    Some(typed.and_then(|typed| {
        with_drawn_cells(typed, &contents, &page.photo, located, lattice, notation)
    }))
}

fn with_drawn_cells(
    mut grid: Grid,
    contents: &[Content],
    photo: &Photo,
    located: &Located,
    lattice: Lattice,
    notation: Notation,
) -> Result<Seen, Fault> {
    if contents.iter().all(|it| matches!(it, Content::Text(_))) {
        return Ok(Seen { grid, doubtful_cells: Vec::new(), lattice });
    } else if !has_only_digits(notation) {
        return Err(Cause::Picture(Miss::NotDigits).fault());
    }
    let (shape, mut doubtful_cells) = (notation.shape, Vec::new());
    let seen = digits::read_as_it_lies(photo, located, lattice, shape, true);
    for (cell, content) in shape.cells().zip(contents) {
        let doubtful = seen.doubtful_cells.iter().find(|it| it.cell == cell);
        let seems_blank = seen.grid[cell] == BLANK && doubtful.is_none_or(|it| !it.is_unsure);
        match (content, seems_blank) {
            (Content::Text(_), _) => {}
            (Content::Drawn, _) | (Content::Penned, false) => {
                grid[cell] = seen.grid[cell];
                doubtful_cells.extend(doubtful.cloned());
            }
            (Content::Unclear(_), _) | (Content::Penned, true) => {
                let png = portraits::cell(photo, &seen.lattice, cell);
                let likeliest = Some(grid[cell]).filter(|&it| it != BLANK);
                doubtful_cells.push(DoubtfulCell {
                    cell,
                    chances: [0; 10],
                    likeliest,
                    is_unsure: true,
                    png,
                });
            }
        }
    }
    Ok(Seen { grid, doubtful_cells, ..seen })
}

/// A full strip along a side goes too, if it is labels or sums.
pub(super) fn remove_grid_and_labels(
    letters: &mut Vec<Letter>,
    lattice: &Lattice,
    notation: Notation,
) {
    letters.retain(|it| lattice.place_of(it.middle).is_none());
    for turned in lattice.turns() {
        let mut texts = vec![String::new(); turned.columns()];
        for letter in letters.iter().filter(|it| it.character.is_ascii_digit()) {
            if let Some(column) = turned.column_under(letter.middle) {
                texts[column].push(letter.character);
            }
        }
        let content = |text: &String| {
            Some(grids::Content::of_value(notation.whole(text.parse().ok()?), &notation))
        };
        let line = texts.iter().map(content);
        // The strip may run either way.
        let margins = [
            Margin::of(line.clone(), |_| 0, &notation),
            Margin::of(line.clone().rev(), |_| 0, &notation),
        ];
        if line.flatten().count() == texts.len() && margins != [Margin::Crowded; 2] {
            letters.retain(|it| turned.column_under(it.middle).is_none());
        }
    }
}
