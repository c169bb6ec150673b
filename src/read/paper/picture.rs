//! The grids in one picture, and which of them count.

use super::code;
use super::digits::{self, Seen};
use super::find::{self, Lattice, Located, Survey};
use crate::read::{Miss, Notation, Sought};
use crate::sudoku::{BLANK, Grid};
use crate::unpack::Picture;

/// A grid with this much of the largest one's area is as likely to be the answer.
const ABOUT_AS_LARGE: f64 = 0.75;
const MOST_GRIDS: usize = 24;

/// A grid that counts, and the code beside it.
pub(super) type Sighting = (Seen, Option<String>);

/// There is at least one.
pub(super) fn read(
    picture: &Picture,
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Sighting>, Miss> {
    read_surveyed(picture, find::locate(picture, notation.shape), notation, sought).or_else(
        |miss| {
            // A screen may be dark, with light lines.
            let is_dark = picture.pixels.iter().filter(|&&grey| grey < 110).count()
                > picture.pixels.len() / 2;
            let Some(inverted) = is_dark.then(|| picture.inverted()) else { return Err(miss) };
            read_surveyed(&inverted, find::locate(&inverted, notation.shape), notation, sought)
                .map_err(|_| miss)
        },
    )
}

pub(super) fn read_surveyed(
    picture: &Picture,
    survey: Survey,
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Sighting>, Miss> {
    if !has_only_digits(notation) {
        return Err(Miss::NotDigits);
    }
    let read = |located: &Located| {
        let seen = digits::read_any_way_up(picture, located, notation.shape);
        (!located.lacks_cell_lines || is_convincing(&seen)).then_some(seen)
    };
    let (mut all, larger) = (Vec::<Seen>::new(), survey.broken_cell);
    for located in survey.grids.iter().take(MOST_GRIDS) {
        let is_large =
            is_among_largest(&located.lattice, all.first().map(|it| &it.lattice), larger);
        // A smaller grid counts only for a puzzle that no larger one is for.
        let unanswered = Vec::from_iter(
            sought.givens.iter().filter(|givens| !all.iter().any(|it| fits(&it.grid, givens))),
        );
        if is_large || !unanswered.is_empty() {
            all.extend(
                read(located).filter(|it| {
                    is_large || unanswered.iter().any(|givens| fits(&it.grid, givens))
                }),
            );
        }
    }
    let fits_a_puzzle = |seen: &Seen| sought.givens.iter().any(|givens| fits(&seen.grid, givens));
    if all.iter().any(fits_a_puzzle) {
        let least = all
            .iter()
            .filter(|it| fits_a_puzzle(it))
            .map(|it| it.lattice.area())
            .fold(f64::MAX, f64::min);
        all.retain(|it| {
            fits_a_puzzle(it) || it.lattice.area() * ABOUT_AS_LARGE < least && it.grid.is_full()
        });
    }
    if all.is_empty() {
        return Err(survey.miss);
    }
    let is_alone = all.len() == 1;
    let with_code = |seen: Seen| {
        let code = code_of(picture, &seen.lattice, is_alone, sought);
        (seen, code)
    };
    Ok(all.into_iter().map(with_code).collect())
}

pub(super) fn has_only_digits(notation: Notation) -> bool {
    notation.shape.side() <= 9 && notation.symbols.is_none()
}

pub(super) fn code_of(
    picture: &Picture,
    lattice: &Lattice,
    is_alone: bool,
    sought: &Sought,
) -> Option<String> {
    sought.wants_codes.then_some(())?;
    code::beside(picture, lattice).or_else(|| is_alone.then(|| code::anywhere(picture)).flatten())
}

/// `broken` is the area of a cell in a grid that could not be read, which may be the answer.
fn is_among_largest(lattice: &Lattice, largest: Option<&Lattice>, broken: f64) -> bool {
    lattice.area() >= ABOUT_AS_LARGE * largest.map_or(0.0, Lattice::area)
        && lattice.cell_area() >= ABOUT_AS_LARGE * broken
}

fn fits(grid: &Grid, givens: &Grid) -> bool {
    let given = givens.values().iter().zip(grid.values()).filter(|(given, _)| **given != BLANK);
    4 * given.clone().filter(|(given, number)| given == number).count() > 3 * given.count()
}

fn is_convincing(seen: &Seen) -> bool {
    let (side, unsure) =
        (seen.grid.shape().side(), seen.glimpses.iter().filter(|it| it.is_unsure).count());
    seen.grid.values().len() - seen.grid.blanks() > side + unsure && unsure < side
}
