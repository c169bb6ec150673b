//! A ruled grid on a PDF's page with letters in it. Only cells with other ink are read as pictures.

use super::cells;
use super::contents::{Content, contents};
use super::digits::{self, Seen};
use super::find::{Lattice, Located};
use super::picture::has_only_digits;
use crate::read::{Cause, Defect, Fault, Glimpse, Miss, Notation, Reader, is_cell};
use crate::sudoku::Grid;
use crate::text::quoted;
use crate::unpack::Picture;
use crate::unpack::pdf::{Letter, Page, usual_direction};

/// `None` is a table of words.
pub(super) fn read(
    page: &Page,
    located: &Located,
    notation: Notation,
) -> Option<Result<Seen, Fault>> {
    let inside = page.letters.iter().filter(|it| located.lattice.place_of(it.middle).is_some());
    let lattice = located.lattice.facing(usual_direction(inside));
    let contents = contents(page, &lattice);
    let texts = Vec::from_iter(contents.iter().map(|content| match content {
        Content::Text(text) | Content::Unclear(text) if !text.is_empty() => text.as_str(),
        _ => ".",
    }));
    let words = Vec::from_iter(texts.iter().filter(|text| !is_cell(text, notation)));
    match words[..] {
        _ if 2 * words.len() > texts.iter().filter(|it| **it != ".").count() => return None,
        [word, ..] => return Some(Err(Cause::Broken(Defect::NotADigit(quoted(word))).fault())),
        [] => {}
    }
    let rows =
        String::from_iter(texts.chunks(notation.shape.side()).map(|row| row.join("\t") + "\n"));
    let typed = Reader::new(notation).read_all(rows.as_bytes()).0.swap_remove(0).grid;
    Some(typed.and_then(|typed| {
        with_drawn_cells(typed, &contents, &page.picture, located, lattice, notation)
    }))
}

fn with_drawn_cells(
    mut grid: Grid,
    contents: &[Content],
    picture: &Picture,
    located: &Located,
    lattice: Lattice,
    notation: Notation,
) -> Result<Seen, Fault> {
    if contents.iter().all(|it| matches!(it, Content::Text(_))) {
        return Ok(Seen { grid, glimpses: Vec::new(), lattice });
    } else if !has_only_digits(notation) {
        return Err(Cause::Picture(Miss::NotDigits).fault());
    }
    let (shape, mut glimpses) = (notation.shape, Vec::new());
    let seen = digits::read_as_it_lies(picture, located, lattice, shape, true);
    for (cell, content) in shape.cells().zip(contents) {
        match content {
            Content::Text(_) => {}
            Content::Drawn => {
                grid[cell] = seen.grid[cell];
                glimpses.extend(seen.glimpses.iter().find(|it| it.cell == cell).cloned());
            }
            Content::Unclear(_) => {
                let png = cells::portrait(picture, &seen.lattice, cell);
                glimpses.push(Glimpse { cell, chances: [0; 10], is_unsure: true, png });
            }
        }
    }
    Ok(Seen { grid, glimpses, ..seen })
}

/// A strip along a side labels the lines if it counts them, or repeats their sum.
pub(super) fn remove_grid_and_labels(letters: &mut Vec<Letter>, lattice: &Lattice) {
    letters.retain(|it| lattice.place_of(it.middle).is_none());
    for turned in lattice.turns() {
        let mut texts = vec![String::new(); turned.columns()];
        for letter in letters.iter().filter(|it| it.character.is_ascii_digit()) {
            if let Some(column) = turned.column_under(letter.middle) {
                texts[column].push(letter.character);
            }
        }
        let numbers = Vec::from_iter(texts.iter().filter_map(|it| it.parse::<i32>().ok()));
        let has_step = |step: i32| numbers.windows(2).all(|it| it[1] - it[0] == step);
        if numbers.len() == texts.len() && [-1, 0, 1].into_iter().any(has_step) {
            letters.retain(|it| turned.column_under(it.middle).is_none());
        }
    }
}
