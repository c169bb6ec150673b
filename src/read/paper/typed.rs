//! A ruled grid on a PDF's page with letters in it. Only cells with other ink are read as pictures.

use kurbo::{Point, Rect};

use super::cells;
use super::digits::{self, Seen};
use super::find::{Lattice, Located};
use super::picture::has_only_digits;
use crate::read::{Cause, Defect, Fault, Glimpse, Miss, Notation, Reader, is_cell};
use crate::sudoku::Grid;
use crate::text::quoted;
use crate::unpack::Picture;
use crate::unpack::pdf::{Letter, Page, usual_direction};

/// A letter below this part of the grid's largest is a candidate, a cage's sum, or in small type.
const SMALL: f64 = 0.66;
/// Ink differs from its paper by this much grey.
const FAINTEST_INK: f32 = 22.0;

/// A letter, and how far down and across its cell it stands.
#[derive(Clone, Copy)]
struct Placed<'a> {
    letter: &'a Letter,
    down: f64,
    across: f64,
}

enum Content {
    Text(String),
    /// It has ink that no letter accounts for.
    Drawn,
    /// One small digit in a corner, where nothing shows whether it is an answer.
    Unclear(String),
}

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

fn contents(page: &Page, lattice: &Lattice) -> Vec<Content> {
    let side = lattice.rows();
    let mut cells = vec![Vec::<Placed>::new(); side * side];
    for letter in &page.letters {
        let Some((down, across)) = lattice.place_of(letter.middle) else { continue };
        let cell = &mut cells[down as usize * side + across as usize];
        if !cell.iter().rev().take(8).any(|it| letter.repeats(it.letter)) {
            cell.push(Placed { letter, down: down.fract(), across: across.fract() });
        }
    }
    let printed = cells.iter().flatten().filter(|it| !it.letter.is_entered);
    let (largest, height) =
        (printed.map(|it| it.letter.size).fold(0.0, f64::max), lattice.axes().0.hypot());
    let is_high =
        |it: &Placed| it.down < 0.34 && it.letter.size < 0.33 * height && !it.letter.is_entered;
    // Up to 9x9, only a sum or candidates put two letters at the top of a cell, or one above another.
    let crowded = cells.iter().filter(|it| it.len() > 1 && it.iter().any(is_high)).count();
    let has_notes = crowded > 1 && side <= 9;
    let is_small = |it: &Placed| {
        !it.letter.is_entered && (it.letter.size < SMALL * largest || has_notes && is_high(it))
    };
    let has_empty_cells = cells.iter().any(Vec::is_empty);

    let content = |(index, cell): (usize, &Vec<Placed>)| {
        let is_entered = cell.iter().any(|it| it.letter.is_entered);
        if !is_entered && has_other_ink(page, lattice, (index / side, index % side), cell) {
            return Content::Drawn;
        }
        let (small, mut main): (Vec<Placed>, Vec<_>) = cell.iter().partition(|it| is_small(it));
        let lower = Vec::from_iter(small.iter().copied().filter(|it| !is_high(it)));
        let has_a_sum = small.iter().all(|it| !is_high(it) || it.across < 0.45);
        match (&small[..], &lower[..]) {
            _ if !main.is_empty() => {}
            (_, [only]) if has_a_sum => main.push(*only),
            ([only], _) if !has_notes && has_empty_cells => {
                return Content::Unclear(only.letter.character.into());
            }
            ([only], _) if !has_notes => main.push(*only),
            _ if side > 9 => main = lower,
            _ => {}
        }
        main.sort_by(|a, b| a.across.total_cmp(&b.across));
        Content::Text(main.iter().map(|it| it.letter.character).collect())
    };
    cells.iter().enumerate().map(content).collect()
}

/// Looks at the cell's middle, clear of its lines, a cage's dashes and its own letters.
fn has_other_ink(
    page: &Page,
    lattice: &Lattice,
    (row, column): (usize, usize),
    letters: &[Placed],
) -> bool {
    const STEPS: usize = 48;
    let inset = (6.0 / lattice.cell_size()).clamp(0.17, 0.3);
    let part = |step: usize| inset + (1.0 - 2.0 * inset) * (step as f64 + 0.5) / STEPS as f64;
    let points = (0..STEPS * STEPS)
        .map(|it| lattice.at(row as f64 + part(it / STEPS), column as f64 + part(it % STEPS)));
    let corner = |part: f64| lattice.at(row as f64 + part, column as f64 + part);
    if !page
        .marks
        .iter()
        .any(|it| it.overlaps(Rect::from_points(corner(inset), corner(1.0 - inset))))
    {
        return false;
    }
    let is_clear = |point: &Point| {
        !letters.iter().take(20).any(|it| it.letter.bounds.inflate(2.5, 2.5).contains(*point))
    };
    let mut greys =
        Vec::from_iter(points.filter(is_clear).map(|it| page.picture.grey_at(it.x, it.y)));
    greys.sort_by(f32::total_cmp);
    greys.len() > 20 && greys[greys.len() - 8] - greys[7] > FAINTEST_INK
}
