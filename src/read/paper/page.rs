//! One page of a PDF: what is typed in its ruled grids, what is typed elsewhere, and its pictures.

use std::sync::Arc;

use super::digits::Seen;
use super::find::{self, Lattice, Survey};
use super::picture::{self, Sighting};
use super::{code, prose, typed};
use crate::read::{Cause, Fault, Miss, Notation, Reading, Sight, Sought};
use crate::unpack::pdf::{Letter, Page, Pdf};
use crate::unpack::{Error, Picture};

/// There are none for a page that is blank or has only words.
pub(super) fn read(
    pdf: &Pdf,
    index: usize,
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Reading>, Error> {
    let page = pdf.page(index)?;
    let mut survey = if page.has_drawing {
        find::locate(&page.picture, notation.shape)
    } else {
        Survey::NOTHING
    };
    survey.grids.retain(|it| !it.lacks_cell_lines || !has_letters(&page, &it.lattice));
    let mut ruled =
        Vec::from_iter(survey.grids.extract_if(.., |it| has_letters(&page, &it.lattice)));
    // In reading order.
    ruled.sort_by_key(|it| {
        (
            (it.lattice.at(0.0, 0.0).y / it.lattice.cell_size() / 2.0) as u32,
            it.lattice.middle().x as u32,
        )
    });
    let (mut readings, mut lattices) = (Vec::new(), Vec::new());
    for located in &ruled {
        let Some(seen) = typed::read(&page, located, notation) else { continue };
        let code = picture::code_of(&page.picture, &located.lattice, ruled.len() == 1, sought);
        readings.push(match seen {
            Ok(seen) => reading((seen, code)),
            Err(fault) => unread(fault, code),
        });
        lattices.push(&located.lattice);
    }

    // What stands just outside a grid labels its rows and columns.
    let is_loose =
        |it: &&Letter| lattices.iter().all(|lattice| !lattice.is_within_a_cell_of(it.middle));
    let loose = Vec::from_iter(page.letters.iter().filter(is_loose).cloned());
    readings.extend(with_neighbours(pdf, index, &loose, notation));

    let has_a_broken_grid = survey.broken_cell > 0.0 && page.has_artwork;
    let is_pictured = page.has_artwork || page.letters.is_empty() || !survey.grids.is_empty();
    if is_pictured && !find::is_blank(&page.picture) {
        match picture::read_surveyed(&page.picture, survey, notation, sought) {
            Ok(all) => readings.extend(all.into_iter().map(reading)),
            Err(Miss::NoGrid | Miss::NotDigits) if !readings.is_empty() => {}
            Err(_) if !readings.is_empty() && !has_a_broken_grid => {}
            Err(miss) => readings.push(missed(miss, &page.picture, sought)),
        }
    } else if readings.is_empty()
        && matches!(survey.miss, Miss::OtherSize { rows, columns, .. } if rows == columns)
    {
        readings.push(missed(survey.miss, &page.picture, sought));
    }
    Ok(readings)
}

pub(super) fn reading((Seen { grid, glimpses, .. }, code): Sighting) -> Reading {
    Reading {
        sight: Some(Arc::new(Sight { page: None, code, glimpses })),
        ..Reading::new(Some(1), Ok(grid))
    }
}

/// A code still says whose the page is.
pub(super) fn missed(miss: Miss, picture: &Picture, sought: &Sought) -> Reading {
    unread(
        Cause::Picture(miss).fault(),
        sought.wants_codes.then(|| code::anywhere(picture)).flatten(),
    )
}

fn unread(fault: Fault, code: Option<String>) -> Reading {
    Reading {
        sight: Some(Arc::new(Sight { code, ..Sight::default() })),
        ..Reading::new(None, Err(fault))
    }
}

fn has_letters(page: &Page, lattice: &Lattice) -> bool {
    page.letters.iter().any(|it| lattice.place_of(it.middle).is_some())
}

/// A grid that a page break cuts in two counts for the first page that has a fault for it.
fn with_neighbours(
    pdf: &Pdf,
    index: usize,
    letters: &[Letter],
    notation: Notation,
) -> Vec<Reading> {
    let mut readings = prose::read(letters, notation);
    let is_broken = |reading: Option<&Reading>| reading.is_some_and(|it| it.grid.is_err());
    let letters_of = |index: Option<usize>| {
        Some(pdf.page(index.filter(|&it| it < pdf.page_count())?).ok()?.letters)
    };
    if is_broken(readings.last())
        && let Some(next) = letters_of(Some(index + 1))
        && let Some(whole) = prose::across_the_break(letters, &next, notation)
    {
        readings.pop();
        readings.push(whole);
    }
    if is_broken(readings.first())
        && let Some(before) = letters_of(index.checked_sub(1))
        && let Some(whole) = prose::across_the_break(&before, letters, notation)
    {
        let is_counted = is_broken(prose::read(&before, notation).last());
        readings.splice(..1, (!is_counted).then_some(whole));
    }
    readings
}
