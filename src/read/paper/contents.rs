//! What each cell of a ruled grid holds, by the letters that stand in it. What is left out is
//! plainly a cage's sum or a candidate: anything else that is odd is asked about.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::find::Lattice;
use crate::read::Notation;
use crate::read::text::value_of;
use crate::unpack::document::SMALL_TYPE;
use crate::unpack::pdf::{Letter, Page};

/// Ink differs from its paper by this much grey.
const FAINTEST_INK: f32 = 22.0;
/// A pen's ink is darker than this, and a variant's lines are printed paler.
const PALEST_PEN: f32 = 135.0;
/// In cells, how long a stroke of a digit may be. The signs between a variant's cells are smaller.
const STROKE: Range<f64> = 0.24..1.3;
/// In pixels, how far a thick line may reach into a cell.
const HALF_A_LINE: f64 = 7.0;

pub(super) enum Content {
    Text(String),
    /// It has ink that no letter accounts for.
    Drawn,
    /// That ink is a pen's, so the cell is not blank.
    Penned,
    /// With the likeliest reading.
    Unclear(String),
}

/// A letter, and how far down and across its cell it stands.
#[derive(Clone, Copy)]
struct Placed<'a> {
    letter: &'a Letter,
    down: f64,
    across: f64,
}

/// By row.
pub(super) fn contents(page: &Page, lattice: &Lattice, notation: Notation) -> Vec<Content> {
    let (side, height) = (lattice.rows(), lattice.axes().0.hypot());
    let all = placed(page, lattice);
    let mut cells = all.clone();
    remove_sums(&mut cells, height, page.has_dashes);
    let printed = cells.iter().flatten().filter(|it| !it.letter.is_entered);
    let largest = printed.map(|it| it.letter.size).fold(0.0, f64::max);
    let has_empty_cells = cells.iter().any(Vec::is_empty);

    let is_a_blank = |it: &[Placed]| value_of(&text_of(it), &notation) == Some(notation.blank());

    let content = |(index, cell): (usize, &Vec<Placed>)| {
        let place = (index / side, index % side);
        let is_entered = cell.iter().any(|it| it.letter.is_entered);
        let has_a_stroke = has_a_stroke(page, lattice, place, &all[index]);
        if !is_entered {
            match other_ink(page, lattice, place, &all[index]) {
                _ if has_a_stroke => return Content::Penned,
                Some(grey) if grey < PALEST_PEN => return Content::Penned,
                Some(_) => return Content::Drawn,
                None => {}
            }
        }
        let standing = cell.iter().filter(|it| !it.letter.is_struck);
        let (small, large): (Vec<Placed>, Vec<_>) =
            standing.partition(|it| !it.letter.is_entered && it.letter.size < SMALL_TYPE * largest);
        let may_be_a_candidate = |it: &Placed| {
            !(0.3..0.7).contains(&it.down) && (has_empty_cells || it.letter.size < 0.14 * height)
        };
        match (&large[..], &small[..]) {
            ([], []) if !cell.is_empty() || is_reached_into(page, lattice, place, &all[index]) => {
                Content::Unclear(String::new())
            }
            ([], [only]) if may_be_a_candidate(only) => Content::Unclear(text_of(&small)),
            ([], _) if small.len() < 2 || side > 9 => Content::Text(text_of(&small)),
            ([], _) if small.iter().all(is_a_figure) && !overlap(&small) => {
                Content::Text(String::new())
            }
            _ if large.is_empty() || overlap(&large) => Content::Unclear(String::new()),
            // Two entries, such as a field and a text box, are not the two figures of one number.
            ([_, _, ..], _) if is_entered && side <= 9 => Content::Unclear(String::new()),
            // A pen may have put right what was typed, and a field with an `x` was not left empty.
            _ if is_entered && (has_a_stroke || is_a_blank(&large)) => {
                Content::Unclear(text_of(&large))
            }
            _ => Content::Text(text_of(&large)),
        }
    };
    cells.iter().enumerate().map(content).collect()
}

/// Each cell's letters, from left to right.
fn placed<'a>(page: &'a Page, lattice: &Lattice) -> Vec<Vec<Placed<'a>>> {
    let side = lattice.rows();
    let mut cells = vec![Vec::<Placed>::new(); side * side];
    for letter in &page.letters {
        let Some((down, across)) = lattice.place_of(letter.middle) else { continue };
        let cell = &mut cells[down as usize * side + across as usize];
        if !cell.iter().rev().take(8).any(|it| letter.repeats(it.letter)) {
            cell.push(Placed { letter, down: down.fract(), across: across.fract() });
        }
    }
    for cell in &mut cells {
        cell.sort_by(|a, b| a.across.total_cmp(&b.across));
    }
    cells
}

/// Sums are small, in one type, and in the top left corners of some of the cells. So are the answers
/// in a table with tall rows, unless there are cages' dashes or most have two figures.
fn remove_sums(cells: &mut [Vec<Placed>], height: f64, has_dashes: bool) {
    let is_in_corner = |it: &Placed| {
        !it.letter.is_entered && it.down < 0.28 && it.across < 0.5 && it.letter.size < 0.33 * height
    };
    let type_of = |it: &Placed| ((it.letter.size * 4.0) as u32, it.letter.grey);
    let mut types =
        Vec::from_iter(cells.iter().flatten().filter(|it| is_in_corner(it)).map(type_of));
    types.sort_unstable();
    types.dedup();
    let evidence = |style| {
        let counts = cells
            .iter()
            .map(|cell| cell.iter().filter(|it| is_in_corner(it) && type_of(it) == style).count());
        let all = counts.clone().filter(|&it| it > 0).count();
        let long = counts.filter(|&it| it == 2).count();
        let are_sums = all > 1
            && 3 * all <= 2 * cells.len()
            && (has_dashes || 2 * long > all && cells.len() <= 81);
        are_sums.then_some((long, style))
    };
    if let Some((_, style)) = types.into_iter().take(16).filter_map(evidence).max() {
        for cell in cells {
            cell.retain(|it| !is_in_corner(it) || type_of(it) != style);
        }
    }
}

fn text_of(letters: &[Placed]) -> String {
    letters.iter().map(|it| it.letter.character).collect()
}

fn is_a_figure(it: &Placed) -> bool {
    it.letter.character.is_ascii_digit() || it.letter.character == ','
}

fn overlap(letters: &[Placed]) -> bool {
    let lies_on = |a: &Letter, b: &Letter| {
        a.middle.distance(b.middle) < 0.3 * a.size.min(b.size)
            && a.character.is_alphanumeric()
            && b.character.is_alphanumeric()
    };
    letters.windows(2).any(|pair| lies_on(pair[0].letter, pair[1].letter))
}

/// A cell without this part of it all round.
fn inner(lattice: &Lattice, (row, column): (usize, usize), inset: f64) -> Rect {
    let corner = |part: f64| lattice.at(row as f64 + part, column as f64 + part);
    Rect::from_points(corner(inset), corner(1.0 - inset))
}

/// Whether a letter that is not its own lies over its edge.
fn is_reached_into(page: &Page, lattice: &Lattice, place: (usize, usize), own: &[Placed]) -> bool {
    let area = inner(lattice, place, 0.0).inflate(-3.0, -3.0);
    let is_another =
        |letter: &Letter| !letter.is_entered && own.iter().all(|it| !letter.repeats(it.letter));
    page.letters.iter().any(|it| it.bounds.overlaps(area) && is_another(it))
}

/// Looks at the cell's middle, clear of its lines and a cage's dashes.
fn other_ink(
    page: &Page,
    lattice: &Lattice,
    place: (usize, usize),
    letters: &[Placed],
) -> Option<f32> {
    let inset = (6.0 / lattice.cell_size()).clamp(0.17, 0.3);
    page.marks.iter().find(|it| it.overlaps(inner(lattice, place, inset)))?;
    darkest_ink(page, square(lattice, place, inset), letters)
}

/// Whether a pen has drawn in the cell, however near to its edge.
fn has_a_stroke(page: &Page, lattice: &Lattice, place: (usize, usize), letters: &[Placed]) -> bool {
    let inset = (HALF_A_LINE / lattice.cell_size()).min(0.3);
    let area = inner(lattice, place, inset);
    let is_a_stroke = |mark: &&Rect| {
        area.contains(mark.center())
            && STROKE.contains(&(mark.size().max_side() / lattice.cell_size()))
    };
    let Some(strokes) = page.marks.iter().filter(is_a_stroke).copied().reduce(|a, b| a.union(b))
    else {
        return false;
    };
    let points = square(lattice, place, inset).filter(|&it| strokes.inflate(3.0, 3.0).contains(it));
    darkest_ink(page, points, letters).is_some_and(|grey| grey < PALEST_PEN)
}

/// Points all over a cell, without this part of it all round.
fn square(
    lattice: &Lattice,
    (row, column): (usize, usize),
    inset: f64,
) -> impl Iterator<Item = Point> {
    const STEPS: usize = 48;
    let part = move |step: usize| inset + (1.0 - 2.0 * inset) * (step as f64 + 0.5) / STEPS as f64;
    (0..STEPS * STEPS)
        .map(move |it| lattice.at(row as f64 + part(it / STEPS), column as f64 + part(it % STEPS)))
}

/// Its grey, if there is any at those of the points that are clear of the letters.
fn darkest_ink(
    page: &Page,
    points: impl Iterator<Item = Point>,
    letters: &[Placed],
) -> Option<f32> {
    let is_clear = |point: &Point| {
        !letters.iter().take(20).any(|it| it.letter.bounds.inflate(2.5, 2.5).contains(*point))
    };
    let mut greys =
        Vec::from_iter(points.filter(is_clear).map(|it| page.photo.grey.grey_at(it.x, it.y)));
    greys.sort_by(f32::total_cmp);
    (greys.len() > 20 && greys[greys.len() - 8] - greys[7] > FAINTEST_INK).then(|| greys[7])
}
