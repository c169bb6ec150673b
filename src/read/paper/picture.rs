//! The grids in one picture, and which of them count.

use std::sync::Arc;

use super::digits::{self, Seen};
use super::find::{self, Lattice, Located, Survey};
use super::{code, portraits};
use crate::read::{Cause, Fault, Miss, Notation, OnPaper, Reading, Sought, Straightened};
use crate::sudoku::{BLANK, Grid};
use crate::unpack::Picture;
use crate::unpack::photo::Photo;

/// A grid with this much of the largest one's area is as likely to be the answer.
const ABOUT_AS_LARGE: f64 = 0.75;
const MOST_GRIDS: usize = 24;

/// There is at least one.
pub(super) fn read(
    photo: &Photo,
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Reading>, Miss> {
    let attempt = |it: &Photo| {
        read_surveyed(it, find::locate(&it.grey, notation.shape, sought), notation, sought)
    };
    // A screen may be dark, with light lines.
    let greys = &photo.grey.pixels;
    let is_dark = || greys.iter().filter(|&&grey| grey < 110).count() > greys.len() / 2;
    match attempt(photo) {
        Err(miss) if is_dark() => attempt(&photo.inverted()).map_err(|_| miss),
        result => result,
    }
}

pub(super) fn read_surveyed(
    photo: &Photo,
    survey: Survey,
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Reading>, Miss> {
    if !has_only_digits(notation) {
        return Err(Miss::NotDigits);
    }
    let counting = counting(photo, &survey, notation, sought);
    let cut_off = survey.cut_off.as_ref().filter(|_| sought.wants_codes);
    if counting.is_empty() && cut_off.is_none() {
        return Err(survey.miss);
    }
    let smallest_cell = counting.last().map_or(0.0, |it| it.lattice.cell_area());
    let is_alone = counting.len() == 1 && survey.grids.len() == 1 && survey.broken_cell == 0.0;
    let with_code = |seen: Seen| {
        // An empty grid does not show which way up it is.
        let is_empty = seen.grid.blanks() == seen.grid.values().len();
        let turns = if is_empty && sought.shares_pages { 4 } else { 1 };
        let code = seen
            .lattice
            .turns()
            .take(turns)
            .find_map(|lattice| code_of(&photo.grey, &lattice, is_alone, sought));
        let page = sought.wants_pages.then(|| portraits::straightened(photo, &seen.lattice));
        reading(seen, code, page)
    };
    let mut readings = Vec::from_iter(counting.into_iter().map(with_code));

    // Another worksheet may be partly in view, and its owner is then not missing.
    let mut codes = Vec::new();
    if sought.wants_codes && survey.broken_cell > 0.0 {
        let lacks = |on_paper: &Arc<OnPaper>, code: &str| {
            on_paper.code.as_ref().is_some_and(|it| it != code)
        };
        codes = code::all(&photo.grey);
        codes.retain(|code| readings.iter().flat_map(|it| &it.on_paper).all(|it| lacks(it, code)));
    }
    let fault = || Cause::Picture(survey.miss.clone()).fault();
    if codes.is_empty() && survey.broken_cell >= ABOUT_AS_LARGE * smallest_cell {
        let in_view = cut_off.map(|it| part_in_view(photo, it, notation));
        let on_paper = Some(Arc::new(OnPaper { in_view, ..OnPaper::default() }));
        readings.push(Reading { on_paper, ..Reading::new(None, Err(fault())) });
    }
    readings.extend(codes.into_iter().map(|code| unread(fault(), Some(code))));
    Ok(readings)
}

/// With a blank for each cell that is hidden or unsure.
fn part_in_view(photo: &Photo, located: &Located, notation: Notation) -> Grid {
    let Seen { mut grid, doubtful_cells, .. } =
        digits::read_any_way_up(photo, located, notation.shape);
    doubtful_cells.iter().filter(|it| it.is_unsure).for_each(|it| grid[it.cell] = BLANK);
    grid
}

/// The largest grids, any with a code, and a smaller one for a puzzle that no larger one is for.
fn counting(photo: &Photo, survey: &Survey, notation: Notation, sought: &Sought) -> Vec<Seen> {
    let mut all = Vec::<Seen>::new();
    for located in survey.grids.iter().take(MOST_GRIDS) {
        let is_large = is_among_largest(
            &located.lattice,
            all.first().map(|it| &it.lattice),
            survey.broken_cell,
        );
        let unanswered = Vec::from_iter(
            sought.givens.iter().filter(|givens| !all.iter().any(|it| fits(&it.grid, givens))),
        );
        if !is_large && unanswered.is_empty() && !sought.wants_codes {
            continue;
        }
        let seen = digits::read_any_way_up(photo, located, notation.shape);
        let counts = is_large
            || unanswered.iter().any(|givens| fits(&seen.grid, givens))
            || code_of(&photo.grey, &seen.lattice, false, sought).is_some();
        if counts && (!located.lacks_cell_lines || is_convincing(&seen)) {
            all.push(seen);
        }
    }
    // Beside a grid that fits, one that does not is an answer only if it is as large and is full.
    let fits_a_puzzle = |seen: &Seen| sought.givens.iter().any(|givens| fits(&seen.grid, givens));
    if let Some(least) = all.iter().rfind(|it| fits_a_puzzle(it)).map(|it| it.lattice.area()) {
        all.retain(|it| {
            fits_a_puzzle(it) || it.lattice.area() * ABOUT_AS_LARGE < least && it.grid.is_full()
        });
    }
    all
}

pub(super) fn reading(
    Seen { grid, doubtful_cells, lattice }: Seen,
    code: Option<String>,
    straightened: Option<Straightened>,
) -> Reading {
    let turn = Some(lattice.turn());
    let on_paper =
        Some(Arc::new(OnPaper { code, doubtful_cells, turn, straightened, ..OnPaper::default() }));
    Reading { on_paper, ..Reading::new(Some(1), Ok(grid)) }
}

/// A code still says whose the page is. Where a page has several, each stands for a grid.
pub(super) fn missed(miss: Miss, picture: &Picture, sought: &Sought) -> Vec<Reading> {
    let fault = || Cause::Picture(miss.clone()).fault();
    let mut codes = if sought.wants_codes { code::all(picture) } else { Vec::new() };
    codes.dedup();
    if codes.is_empty() {
        return vec![unread(fault(), None)];
    }
    codes.into_iter().map(|code| unread(fault(), Some(code))).collect()
}

pub(super) fn unread(fault: Fault, code: Option<String>) -> Reading {
    let on_paper = Some(Arc::new(OnPaper { code, ..OnPaper::default() }));
    Reading { on_paper, ..Reading::new(None, Err(fault)) }
}

/// Notes on each reading that its picture has only black and white.
pub(super) fn note_two_tones(readings: &mut [Reading]) {
    for on_paper in readings.iter_mut().flat_map(|it| &mut it.on_paper) {
        Arc::make_mut(on_paper).is_two_tone = true;
    }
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
    if !sought.wants_codes {
        return None;
    } else if sought.shares_pages {
        return code::beside(picture, lattice, &code::ABOVE_THE_GRID);
    }
    let beside = code::beside(picture, lattice, &code::IN_THE_PAGES_CORNER);
    beside.or_else(|| is_alone.then(|| code::anywhere(picture)).flatten())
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
    let unsure = seen.doubtful_cells.iter().filter(|it| it.is_unsure).count();
    seen.grid.values().len() - seen.grid.blanks() > seen.grid.shape().side() + 2 * unsure
}
